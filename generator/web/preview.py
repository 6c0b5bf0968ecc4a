"""One card's faces as pictures."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from generator.edit.outline import tools_version
from generator.edit.snapshot import KeyedDeck, Snapshot
from generator.edit.versions import digest_of
from generator.geometry import Rect
from generator.project.card_preview import CardDrawer, DrawnCard, FieldProblem
from generator.render.raster import page_jpegs
from generator.web.workers import WorkerPool

_KEPT_PICTURES = 128
# Python runs one thread at a time, so drawing for several decks at once is no quicker, and it holds up every save.
_DRAWING = threading.Lock()
_LONGEST_WAIT_SECONDS = 0.5  # so that one slow card cannot stop the other decks' previews


class Picture(NamedTuple):
    jpeg: bytes
    code: str  # equal for equal pictures


class Preview(NamedTuple):
    pictures: list[Picture]  # none, if the template fails
    problems: list[FieldProblem]


class Previewer:
    """It owns all that one deck's previews keep, for as long as the deck is open in the editor.

    The drawer lasts until the deck's templates, fonts, pictures or print options change. The latest pictures are kept
    by the PDF that they show, so they are never out of date.
    """

    def __init__(self, painters: WorkerPool) -> None:
        self._painters = painters
        self._cached_picture = lru_cache(maxsize=_KEPT_PICTURES)(self._picture)
        self._lock = threading.Lock()
        self._drawer: CardDrawer | None = None
        self._snapshot: Snapshot | None = None  # the last one that the drawer was found to suit
        self._tools_version = ""

    def preview(self, snapshot: Snapshot, key: str, changes: Mapping[str, str], width: int, with_back: bool) -> Preview:
        drawn = self._draw(snapshot, snapshot.unplaced, key, changes, with_back)
        if snapshot.late_read and any(
            problem.file == str(snapshot.unplaced.deck.location.file) for _, problem in drawn.problems
        ):
            drawn = self._draw(snapshot, snapshot.placed, key, changes, with_back)  # its line may have moved
        return Preview([self._cached_picture(pdf, width) for pdf in drawn.pdfs], drawn.problems)

    def shown_part(self, snapshot: Snapshot, key: str, picture: str) -> Rect | None:
        """The part of a picture that this card prints, as shares of its width and height."""
        images = self._draw(snapshot, snapshot.placed, key, {}, with_back=False).images
        digest = snapshot.deck.pictures.open(picture).digest
        for whole, window, shown in images:
            if shown.digest == digest:
                across = (window.x - whole.x) / whole.width
                down = (window.y - whole.y) / whole.height
                return Rect(across, down, window.width / whole.width, window.height / whole.height)
        return None

    def _draw(
        self, snapshot: Snapshot, keyed: KeyedDeck, key: str, changes: Mapping[str, str], with_back: bool
    ) -> DrawnCard:
        pile, card = keyed.card(key)
        with self._lock, _turn_to_draw():
            return self._drawer_for(snapshot).draw(keyed.deck, pile, card, changes, with_back=with_back)

    def _drawer_for(self, snapshot: Snapshot) -> CardDrawer:
        if snapshot is not self._snapshot:
            version = tools_version(snapshot)
            if version != self._tools_version:
                self._drawer = None
            self._snapshot = snapshot
            self._tools_version = version
        if self._drawer is None:
            self._drawer = CardDrawer(snapshot.deck)
        return self._drawer

    def _picture(self, pdf: bytes, width: int) -> Picture:
        (jpeg,) = self._painters.start(page_jpegs, pdf, width).result()
        return Picture(jpeg, digest_of(jpeg))


@contextmanager
def _turn_to_draw() -> Iterator[None]:
    has_turn = _DRAWING.acquire(timeout=_LONGEST_WAIT_SECONDS)
    try:
        yield
    finally:
        if has_turn:
            _DRAWING.release()
