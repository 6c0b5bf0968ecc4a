"""Which row of a sheet holds the headings, and what each column is."""

from collections.abc import Mapping
from itertools import islice

from generator.diagnostics import Fault, Problems, listed, quoted
from generator.source.schema import Entries
from generator.source.spreadsheets.cells import Worksheet
from generator.source.spreadsheets.headings import ROLES, field_name, known_in

_ROWS_SEARCHED = 25


def heading_row(sheet: Worksheet, chosen: Mapping[str, str]) -> tuple[int, bool]:
    """The row, and whether any of its headings is known. Rows above it are a title."""
    rows = dict(islice(sheet.rows.items(), _ROWS_SEARCHED))
    named = {field_name(heading) for heading in chosen.values()}
    widest = max(map(len, rows.values()))
    scores = {}
    above = 0
    for number, row in rows.items():
        score = known_in(list(row.values())) + 2 * len(named & set(map(field_name, row.values())))
        # One known word may be a title, or a card's name. It counts only in a row that is shaped like a heading.
        if score > 1 or (score and (len(row) > above or above == 1 == widest) and len(row) >= min(widest, 2)):
            scores[number] = score
        above = max(above, len(row))
    if scores:
        return min(scores, key=lambda number: (scores[number] < 2, number)), True
    return next(number for number, row in rows.items() if len(row) >= min(widest, 2)), False


def name_columns(sheet: Worksheet, row: int, chosen: Entries | None, problems: Problems) -> dict[int, str]:
    """The key or field of each column that has a heading."""
    headings = sheet.rows[row]
    free: dict[str, int] = {}
    for column, heading in headings.items():
        if free.setdefault(field_name(heading), column) != column:
            message = f"two columns have the heading {quoted(heading)}"
            problems.error("duplicate-key", message, "rename or remove one of them", sheet.at(row, column))
    names = _chosen(chosen, free, list(headings.values()), problems) if chosen else {}
    taken = []
    for role, candidates in ROLES.items():
        found = [free[heading] for heading in candidates if heading in free]
        if role == "text" and "text" in free:  # beside it, "effects" are those for playtests
            found = [column for column in found if column != free.get("effects")]
        if role in names.values() or not found:
            continue
        if role == "count" and len(found) > 1 and "count" not in free:
            message = (
                f"{listed((quoted(headings[column]) for column in found), 'and')} could each be the number of copies"
            )
            problems.error("ambiguous-column", message, 'rename the right one to "count"', sheet.at(row, found[1]))
        names[free.pop(field_name(headings[found[0]]))] = role
        if field_name(headings[found[0]]) != role or len(found) > 1:
            rivals = listed((quoted(headings[column]) for column in found[1:]), "or")
            taken.append(f"{quoted(headings[found[0]])} as {role}{f' (not {rivals})' if rivals else ''}")
    if taken:
        hint = "if that is wrong, rename the headings, or say which is which with columns: in deck.yaml"
        problems.note("columns", f"took {listed(taken, 'and')}", hint, sheet.at(row, min(headings)))
    # A heading that lost its role to another column stays a field of the user's.
    return names | {column: f"{name}_2" if name in names.values() else name for name, column in free.items()}


def _chosen(chosen: Entries, free: dict[str, int], headings: list[str], problems: Problems) -> dict[int, str]:
    names = {}
    for key, heading in chosen.items():
        if field_name(heading) in free:
            names[free.pop(field_name(heading))] = field_name(key)
        else:
            message = f"the sheet has no column {quoted(heading)}"
            hint = f"use {listed(headings)}, like name: Title"
            problems.add(Fault("unknown-name", message, hint, word=heading, choices=headings), chosen.at(key))
    return names
