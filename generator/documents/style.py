"""How a deck's documents look: the colour and symbol of its back, dressed by its theme."""

from dataclasses import dataclass

from generator.art.folders import ArtFolders
from generator.color import BLACK, WHITE, Color
from generator.deck.model import Deck
from generator.diagnostics import Problems
from generator.frame import Drawing
from generator.template.theme import DocumentLook
from generator.text.catalog import Catalog

_CLASSIC_FONT = "Oswald"
# Art stays this close to the band's own colour, so that the title reads on all of it.
_LIGHTER = 0.16
_DARKER = 0.2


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


def document_style(deck: Deck, theme: DocumentLook, catalog: Catalog, problems: Problems) -> DocumentStyle:
    """A font or art that is missing is reported at its line in the theme, and left out."""
    font = _CLASSIC_FONT
    if theme.font:
        with problems.at(theme.nodes["font"].position):
            catalog.family(theme.font)
            font = theme.font
    color = theme.color.readable() if theme.color else deck.look.color
    band = _band(deck, theme, theme.band_fill or color, problems)
    return DocumentStyle(color, deck.look.icon, band, font, theme.bold, theme.upper)


def _band(deck: Deck, theme: DocumentLook, fill: Color, problems: Problems) -> Band:
    art = None
    if theme.band:
        at = theme.nodes["band"].position
        with problems.at(at):
            art = ArtFolders(deck.files).open(theme.band, at)
    art_colors = (
        theme.band_color or fill.mixed(WHITE, _LIGHTER),
        theme.band_color2 or fill.mixed(BLACK, _DARKER),
        theme.band_color3 or WHITE,
    )
    return Band(fill, theme.title_color or fill.lettering(), art, art_colors)
