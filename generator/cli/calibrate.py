"""`calibrate`."""

from pathlib import Path

import click

from generator.cli.options import out_option


@click.command()
@click.option("--save", is_flag=True, help="Keep --flip, --offset and --paper for every build on this computer.")
@click.option("--flip", metavar="long|short", help="As read from the test sheet.")
@click.option("--offset", metavar="1mm,-1mm", help="As read from the test sheet.")
@click.option("--paper", metavar="SIZE", help="letter, a4, legal, a3 or tabloid.")
@out_option
def calibrate(save: bool, out: Path, **typed: str | None) -> None:
    """Write a test sheet that lines backs up with fronts, or save what it showed.

    --save with nothing else forgets what was saved.
    """
    from generator.build.handouts import calibration_pdf
    from generator.cli.problems import ending_on_faults, escape_for_terminal
    from generator.options import parse_options
    from generator.safe_write import write_all
    from generator.settings import regional_paper, saved_options, settings_bytes, settings_file

    given = {name: value for name, value in typed.items() if value is not None}
    if not save and given.keys() - {"paper"}:
        raise click.UsageError("add --save to keep these; the test sheet itself needs neither")
    with ending_on_faults():
        try:
            options = parse_options(given if save else saved_options() | given)
        except (ValueError, TypeError) as error:
            raise click.UsageError(f"--{error}") from None
        if save:
            given = (_earlier() | given) if given else {}
            write_all([(settings_file(), settings_bytes(given))])
            kept = " ".join(f"--{name} {value}" for name, value in given.items()) or "no settings"
            click.echo(escape_for_terminal(f"Saved {kept} in {settings_file()}."))
        else:
            write_all([(out / "calibration.pdf", calibration_pdf(options.get("paper") or regional_paper()))])
            click.echo(
                escape_for_terminal(f"Wrote {out / 'calibration.pdf'}. Print it two-sided at 100%, and do as it says.")
            )


def _earlier() -> dict[str, str]:
    """Saving is also the cure for a damaged file."""
    from generator.diagnostics import Fault
    from generator.settings import saved_options

    try:
        return {name: value for name, value in saved_options().items() if name in ("flip", "offset", "paper")}
    except Fault:
        return {}
