"""What became of each column of a list, for someone who may want it otherwise."""

from typing import NamedTuple

LEFT_OUT = "-"  # no field has this name


class ColumnUse(NamedTuple):
    number: int
    heading: str
    first_cell: str
    key: str  # the card's key or field that it fills, or LEFT_OUT


class ColumnUses(NamedTuple):
    columns: tuple[ColumnUse, ...]
    top_row: int  # the row of headings, or else the first card's
    has_headings: bool
