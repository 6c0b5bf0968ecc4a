"""How a deck's documents look: the colour and symbol of its back, with its theme's font and art."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from generator.art.folders import ArtFolders
from generator.color import BLACK, WHITE, Color
from generator.deck.model import Deck
from generator.diagnostics import Position, Problems
from generator.frame import Drawing, Frame, Group, Item, Rectangle, roles
from generator.geometry import Rect, Size
from generator.layout.art import ArtFitter
from generator.template.boxes import Style
from generator.template.theme import DocumentLook
from generator.text.catalog import Catalog

_CLASSIC_FONT = "Oswald"
# Art stays this close to the band's own colour, so that the title reads on all of it.
_LIGHTER = 0.16
_DARKER = 0.2
_BAND_RADIUS = 5


@dataclass(frozen=True)
class Band:
    """What a title stands on."""

    fill: Color
    title_color: Color = WHITE
    art: Drawing | None = None
    art_colors: tuple[Color, ...] = ()


@dataclass(frozen=True)
class DocumentStyle:
    color: Color  # of headings, lines and bars
    icon: str
    band: Band
    font: str = _CLASSIC_FONT  # of titles and headings, like the next two
    bold: bool = True
    upper: bool = False
    cover: Band | None = None  # if the theme has art for it


def document_style(deck: Deck, theme: DocumentLook, catalog: Catalog, problems: Problems) -> DocumentStyle:
    """A font or art that is missing is reported at its line in the theme, and left out."""
    font = _CLASSIC_FONT
    if theme.font:
        with problems.at(theme.nodes["font"].position):
            catalog.family(theme.font)
            font = theme.font
    color = theme.color.readable() if theme.color else deck.look.color
    band = _band(deck, theme, theme.band_fill or color, problems)
    cover = None
    if art := theme.cover and _art(deck, theme.cover, theme.nodes["cover"].position, problems):
        cover = replace(band, art=art, title_color=theme.cover_title_color or band.title_color)
    return DocumentStyle(color, deck.look.icon, band, font, theme.bold, theme.upper, cover)


def band_items(band: Band, size: Size) -> Iterator[Item]:
    whole = Rect(0, 0, *size)
    shape = Rectangle(whole, band.fill, radius=_BAND_RADIUS)
    yield shape
    if band.art:
        color, color2, color3 = band.art_colors
        art = ArtFitter().item(band.art, whole, "cover", Style(color=color, color2=color2, color3=color3))
        yield Group(0, 0, Frame(size, (art,), role=roles.Decoration()), clip=shape)


def _art(deck: Deck, name: str, at: Position, problems: Problems) -> Drawing | None:
    with problems.at(at):
        return ArtFolders(deck.files).open(name, at)
    return None


def _band(deck: Deck, theme: DocumentLook, fill: Color, problems: Problems) -> Band:
    art = _art(deck, theme.band, theme.nodes["band"].position, problems) if theme.band else None
    art_colors = (
        theme.band_color or fill.mixed(WHITE, _LIGHTER),
        theme.band_color2 or fill.mixed(BLACK, _DARKER),
        theme.band_color3 or WHITE,
    )
    return Band(fill, theme.title_color or fill.lettering(), art, art_colors)
