"""The lines of a summary that say how much paper a deck takes, and how to print it."""

from collections.abc import Iterator

from generator.build.outputs import CHANGE_LIST, CHANGED
from generator.build.result import Printing, Reprint, Result, SizeUse
from generator.diagnostics import listed, plural
from generator.geometry import MM
from generator.options import Backs, activity_file
from generator.rules.seating import described

_SINCE = {"printed": "the build marked as printed", "built": "the last build"}
_HOW_TO_PRINT: dict[Backs, str] = {
    "none": "Print the cards one-sided, {size}.",
    "duplex": "Print the cards two-sided, flipping on the {flip} edge, {size}.",
    "fold": "Print the cards one-sided, {size}. Fold each sheet on the dashed line, glue, then cut.",
    "separate": "Print the fronts {size}. Turn the stack on its {flip} edge, and print the backs. Try one sheet first.",
}
_SIDES: dict[Backs, str] = {
    "none": "One-sided.",
    "duplex": "Two-sided, flipping on the {flip} edge.",
    "fold": "One-sided. Fold on the dashed line, glue, then cut.",
    "separate": "Turn the stack on its {flip} edge, and print the backs.",
}
_ACTUAL_SIZE = 'at 100% (actual size, not "fit to page")'
_MOST_CHANGES = 30


def paper_lines(result: Result) -> Iterator[str]:
    setup = result.setup
    printing = result.printing
    if not setup or not printing:
        return
    options = setup.options
    if setup.tables:
        yield f"A class of {options.students} makes {described(setup.tables)}, so {plural(options.sets, 'set')}."
    if counts_each_file(result):
        yield from _activity_paper(result, options.stock or f"{printing.paper.title()} paper")
        return
    if options.small or options.large_print or options.stock:
        yield f"The cards are laid out at {listed((str(use.format) for use in printing.sizes), 'and')}."
    paper = options.stock or f"{printing.paper.title()} paper"
    if printing.landscape:
        paper += ", landscape"
    sets = f" in {printing.sets} sets" if printing.sets > 1 else ""
    sheets = f"{plural(printing.sheets, 'sheet')} of {paper}"
    if result.reprint:  # the whole deck's figures would only distract
        yield from _changes(result.reprint, paper, options.again)
        if not result.reprint.in_files.printing.cards:
            return
    else:
        if len(printing.sizes) > 1:
            yield f"{plural(printing.cards, 'piece')}{sets} on {sheets}:"
            yield from map(_size_use, printing.sizes)
        else:
            yield f"{plural(printing.cards, 'card')}{sets} on {sheets}, {printing.per_sheet} to a sheet."
        yield from _spare_room(printing)
        if others := [need for need in result.needs[1:] if need.sheets]:
            named = listed((f"{need.file.removesuffix('.pdf')} {need.sheets:,}" for need in others), "and")
            yield f"With the documents ({named}), {sum(need.sheets for need in result.needs):,} sheets in all."
    backs = result.reprint.in_files.printing.backs if result.reprint else printing.backs
    yield _HOW_TO_PRINT[backs].format(flip=options.flip, size=_ACTUAL_SIZE) + _offer_of_backs(result, backs)
    if options.two_sided and any(options.offset):
        across, down = (round(length / MM, 2) for length in options.offset)
        yield f"The backs are moved by {across:g}mm,{down:g}mm."


def _size_use(use: SizeUse) -> str:
    pieces = plural(use.cards, use.format.noun)
    size = str(use.size) if use.format.is_rectangle else f"{round(use.size.width / MM, 2):g} mm"
    return f"  {pieces} of {size} on {plural(use.sheets, 'sheet')}, {use.per_sheet} to a sheet"


def _spare_room(printing: Printing) -> Iterator[str]:
    """Tokens get lost, so spare ones are worth having."""
    each_set = " in each set" if printing.sets > 1 else ""
    for use in printing.sizes:
        if use.spare and not use.format.is_rectangle:
            yield f"The sheets of {use.format}s have room for {use.spare} more{each_set}."


def _offer_of_backs(result: Result, backs: Backs) -> str:
    """An activity that needs backs has them already."""
    return " For backs, add --backs duplex." if backs == "none" and not result.activities else ""


def counts_each_file(result: Result) -> bool:
    return bool(result.activities and result.printings and not result.reprint)


def pieces_in(file: str, printing: Printing) -> str:
    pieces = plural(printing.cards, "tile" if file == activity_file("dominoes") else "card")
    sides = _SIDES[printing.backs].format(flip=printing.flip)
    return f"{pieces} on {plural(printing.sheets, 'sheet')}, {printing.per_sheet} to a sheet. {sides}"


def _activity_paper(result: Result, paper: str) -> Iterator[str]:
    written = {file.path.name for file in result.files}
    yield from (f"{file}: {pieces_in(file, each)}" for file, each in result.printings.items() if file not in written)
    total = sum(need.sheets for need in result.needs)
    others = sum(need.sheets for need in result.needs if need.file not in result.printings)
    documents = f", of which {others:,} for keys and other pages" if others else ""
    yield f"{plural(total, 'sheet')} of {paper} in all{documents}. Print {_ACTUAL_SIZE}."


def _changes(found: Reprint, paper: str, again: bool) -> Iterator[str]:
    reprint = found.in_files
    printing = reprint.printing
    if printing.cards:
        amount = f"{CHANGED.file} has {plural(printing.cards, 'card')} on {plural(printing.sheets, 'sheet')} of {paper}"
    else:
        amount = "no card to print"
    if found.kept and found.since:
        yield f"Nothing is new since {_SINCE[found.since]}, so the last reprint is kept: {amount}."
        yield "If you have printed that already, there is nothing to do."
    elif again:
        yield f"The last reprint again, with any changes since: {amount}."
    elif reprint.since:
        yield f"Since {_SINCE[reprint.since]}: {amount}."
    else:
        yield f"There is no earlier build to compare with, so {amount}."
    if reprint.reason:
        yield f"Every card looks different: {reprint.reason}."
    if reprint.since and (lines := reprint.card_lines()):
        yield "In each printed set:" if reprint.printing.sets > 1 else "In the printed deck:"
        yield from (f"  {line}" for line in lines[:_MOST_CHANGES])
        if len(lines) > _MOST_CHANGES:
            yield f"  and {len(lines) - _MOST_CHANGES:,} more, which a build lists in {CHANGE_LIST.file}"
    yield from (f"{line}." for line in reprint.other_lines())
