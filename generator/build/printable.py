"""A PDF that has been laid out but not painted yet."""

from dataclasses import dataclass, replace
from typing import Literal

from generator.build.record import PrintedDocument
from generator.frame import Frame
from generator.options import Flip


@dataclass(frozen=True, kw_only=True)
class Pages:
    """The pages of one file, and how they go through the printer."""

    frames: list[Frame]
    sheets: int  # of paper, for all the copies that the sets need
    copies: int = 1  # how many times the whole file is printed
    is_folded: bool = False  # each sheet has fronts and backs, across a fold
    flip: Flip | Literal[""] | None = None  # for the print dialog: "" is one-sided, and None leaves it to the user
    navigable: bool = False  # with bookmarks, links, and tags for screen readers
    advice: str = ""  # how to print it, for the summary
    contents: PrintedDocument | None = None  # of a document, for the print record


@dataclass(frozen=True)
class Printable:
    name: str  # of the file
    title: str  # for the PDF viewer's title bar
    pages: Pages

    def excerpt(self, pages: slice) -> "Printable":
        """For a preview. It has no links, since they could lead to a page that is left out."""
        return replace(self, pages=replace(self.pages, frames=self.pages.frames[pages], navigable=False))
