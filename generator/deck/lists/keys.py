"""The card key or field that each heading stands for."""

from collections.abc import Mapping

from generator.deck.lists.table import CardTable
from generator.diagnostics import Problems, listed, quoted
from generator.source.spreadsheets.headings import ROLES, field_name


def name_keys(table: CardTable, columns: list[int], settled: Mapping[int, str], problems: Problems) -> dict[int, str]:
    """`settled`, and the key or field of each of these columns, which all have headings."""
    headings = table.headings
    free: dict[str, int] = {}
    for column in columns:
        if free.setdefault(field_name(headings[column]), column) != column:
            message = f"two columns have the heading {quoted(headings[column])}"
            problems.error("duplicate-key", message, "rename or remove one of them", table.top_of(column))
    names = dict(settled)
    taken = []
    for role, candidates in ROLES.items():
        found = [free[heading] for heading in candidates if heading in free]
        if role == "text" and "text" in free:  # beside it, "effects" are those for playtests
            found = [column for column in found if column != free.get("effects")]
        if role in names.values() or not found:
            continue
        if role == "count" and len(found) > 1 and "count" not in free:
            message = f"{table.labels(found)} could each be the number of copies"
            problems.error("ambiguous-column", message, 'rename the right one to "count"', table.top_of(found[1]))
        names[free.pop(field_name(headings[found[0]]))] = role
        if field_name(headings[found[0]]) != role or len(found) > 1:
            rivals = listed(map(table.label, found[1:]), "or")
            taken.append(f"{table.label(found[0])} as {role}{f' (not {rivals})' if rivals else ''}")
    if taken:
        hint = "if that is wrong, rename the headings, or say which is which with columns: in deck.yaml"
        problems.note("columns", f"took {listed(taken, 'and')}", hint, table.top_of(min(headings)))
    # A heading that lost its role to another column stays a field of the user's.
    return names | {column: f"{name}_2" if name in names.values() else name for name, column in free.items()}
