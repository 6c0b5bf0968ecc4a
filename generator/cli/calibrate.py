"""`calibrate`."""

from pathlib import Path

import click

from generator.cli.options import out_option, printer_options
from generator.diagnostics import listed
from generator.options import SAVED, flag_of


@click.command()
@click.option(
    "--save", is_flag=True, help=f"Keep {listed(map(flag_of, SAVED), 'and')} for every build on this computer."
)
@printer_options
@out_option
def calibrate(save: bool, out: Path, **options: str | None) -> None:
    """Write a test sheet that lines backs up with fronts, or save what it showed.

    --save with nothing else forgets what was saved.
    """
    from generator.cli.problems import ending_on_faults, escape_for_terminal
    from generator.project.calibration import save_settings, write_test_sheet

    typed = {name: value for name, value in options.items() if value is not None}
    if not save and typed.keys() - {"paper"}:
        raise click.UsageError("add --save to keep these; the test sheet itself needs neither")
    try:
        with ending_on_faults():
            if save:
                saved = save_settings(typed)
                kept = " ".join(f"{flag_of(name)} {value}" for name, value in saved.options.items())
                message = f"Saved {kept or 'no settings'} in {saved.file}."
            else:
                message = f"Wrote {write_test_sheet(out, typed)}. Print it two-sided at 100%, and do as it says."
    except (ValueError, TypeError) as error:
        raise click.UsageError(f"--{error}") from None
    click.echo(escape_for_terminal(message))
