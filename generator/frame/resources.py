"""What items are drawn with: fonts and shaped text, pictures, and icons. Many items share each one."""

from dataclasses import dataclass
from typing import NamedTuple, Protocol

from generator.frame.outline import Outline

ICON_GRID = 512
GLYPH_GRID = 1000


class Font(Protocol):
    """What the painter needs of a font. Measures are in ems."""

    name: str
    """Its PostScript name."""
    ascent: float
    """How far it reaches above the baseline."""
    descent: float
    """How far it reaches below the baseline, as a negative number."""
    cap_height: float
    """The height of a capital letter."""

    def __hash__(self) -> int:
        """Fonts are looked up by identity."""

    def advance(self, glyph: int) -> float:
        """The glyph's width before any kerning."""

    def outline(self, glyph: int) -> Outline:
        """The glyph's edge, in GLYPH_GRID units to the em, with y running up."""

    def subset(self, glyphs: set[int]) -> tuple[bytes, dict[int, int]]:
        """A TrueType file with just these glyphs, and the number that each has in it."""


class Glyph(NamedTuple):
    """One shape of a font, as shaping placed it. Measures are in ems."""

    number: int
    """Its number in the font."""
    text: str
    """The characters that it stands for. Empty if an earlier glyph of the same letter carries them."""
    advance: float
    """How far the next glyph starts from this one."""
    right: float = 0
    """How far it is moved sideways, as an accent is. This does not move the next glyph."""
    up: float = 0
    """How far it is raised."""


@dataclass(slots=True, eq=False)
class Run:
    """Shaped text in one font. Runs are shared and never changed."""

    text: str
    """Its characters, in reading order."""
    font: Font
    """The font that the glyphs' numbers belong to."""
    glyphs: tuple[Glyph, ...]
    """From left to right."""
    width: float
    """In ems."""
    level: int = 0
    """Its level in Unicode's bidirectional algorithm. Odd means right to left."""
    plain: bool = True
    """Whether the glyphs, read in order, spell the text. If not, the PDF must give the text too."""
    slanted: bool = False
    """Whether it is slanted, in place of an italic that the font lacks."""
    thickened: bool = False
    """Whether it is thickened, in place of a bold that the font lacks."""
    link: str = ""
    """The web or mail address that it leads to."""


class Bitmap(NamedTuple):
    """Pixels ready to embed."""

    width: int
    """In pixels."""
    height: int
    """In pixels."""
    data: bytes
    """A JPEG file, or else three bytes of RGB for each pixel."""
    is_jpeg: bool
    """Which of the two `data` is."""
    alpha: bytes | None
    """One byte of opacity for each pixel, or None if nothing shows through."""


class Picture(Protocol):
    """A photo or drawing from a deck's folder."""

    name: str
    """Its file's name, as typed."""
    digest: str
    """Changes when its file does."""
    width: int
    """In pixels, once it is upright."""
    height: int
    """In pixels, once it is upright."""

    def bitmap(self, printed_width: float) -> Bitmap:
        """No more pixels than a printer can show at this width in points."""

    def sketched(self) -> "Picture":
        """The same picture as dark lines on white."""

    def cleaned(self) -> "Picture":
        """The same photo of a drawing, with its paper made white."""


@dataclass(frozen=True, eq=False)
class Icon:
    """A shape with no colour of its own."""

    name: str
    """What users type to get it."""
    outline: Outline
    """On a square of ICON_GRID units."""
