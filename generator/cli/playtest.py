"""`playtest`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from generator import limits
from generator.cli.options import json_option, out_option, override_options, overrides_from
from generator.cli.paths import deck_meant
from generator.playtest import BOT_STYLES

if TYPE_CHECKING:
    from generator.playtest.outcome import Outcome

_DECK = click.Path(path_type=Path, readable=False)
_BAR_WIDTH = 24
_LABEL_WIDTH = 30
_MOST_GAMES = 1_000_000
_MOST_CORES = 60  # Windows allows no more worker processes


@click.command()
@click.argument("path", metavar="DECK", type=_DECK, callback=deck_meant)
@click.option("--players", metavar="N", type=click.IntRange(1, limits.PLAYERS), help="Default: the deck's best_with.")
@click.option("--games", metavar="N", type=click.IntRange(1, _MOST_GAMES), default=5000, help="Default: 5000.")
@click.option("--seed", metavar="N", default=1, help="A shuffle number. The same one gives the same games.")
@click.option("--bots", type=click.Choice(BOT_STYLES), default=BOT_STYLES[0], help="How they play.")
@click.option("--variant", metavar="NAME", default="", help="One of the rulebook's variants.")
@click.option(
    "--compare", "other", metavar="OTHER", type=_DECK, callback=deck_meant, help="Show what differs from another deck."
)
@click.option("--narrate", is_flag=True, help="Tell one game, turn by turn.")
@click.option("--report", is_flag=True, help="Write report.pdf, with charts of the results.")
@click.option(
    "--cores", metavar="N", type=click.IntRange(1, _MOST_CORES), help="How many to use. It changes no result."
)
@out_option
@json_option
@override_options
def playtest(path: Path, other: Path | None, report: bool, out: Path, as_json: bool, **given: Any) -> None:
    """See whether the cards are fair, and let bots play a bundled game."""
    from generator.cli.problems import escape_for_terminal, show_problems
    from generator.cli.progress import progress_bar
    from generator.project.playtests import PlaytestOptions, playtest_deck
    from generator.source.discovery import locate

    if given["narrate"] and other:
        raise click.UsageError("one game cannot be compared; leave out --narrate or --compare")
    overrides = overrides_from(given)
    with progress_bar() as progress:
        outcome = playtest_deck(
            locate(path),
            PlaytestOptions(**given),
            compare_with=locate(other) if other else None,
            report_into=out if report else None,
            overrides=overrides,
            progress=progress,
        )
    show_problems(outcome.problems)
    if as_json:
        click.echo(json.dumps(outcome.as_json(), indent=2))
    elif outcome.ok:
        click.echo("\n".join(map(escape_for_terminal, _lines(outcome))))
    if not outcome.ok:
        raise SystemExit(1)


def _lines(outcome: "Outcome") -> list[str]:
    from generator.balance.summary import summarize
    from generator.cli.balance import balance_lines

    lines = [f"{outcome.deck.title}: {outcome.heading}."]
    for title, figures in outcome.charts:
        lines += ["", title]
        longest = max((each.value for each in figures if not each.unit), default=0) or 1
        for each in figures:
            bar = "" if each.unit else "█" * round(_BAR_WIDTH * each.value / longest)
            lines.append(f"  {each.label:{_LABEL_WIDTH}} {each.shown:>12}  {bar}".rstrip())
    lists = {"Findings": outcome.findings} if outcome.findings else {}
    for title, items in (lists | outcome.lists).items():
        lines += ["", title, *(f"  {item}" for item in items)]
    lines += ["", outcome.caveat]
    if summary := summarize(outcome.balance or ()):
        lines += balance_lines(summary)
    if outcome.report:
        lines.append(f"Wrote {outcome.report}")
    return lines
