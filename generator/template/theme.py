"""Themes: styles and parts that are laid over the bundled templates. A deck's own come before the bundled ones."""

from collections.abc import Collection, Mapping
from pathlib import Path
from typing import NamedTuple

from generator import limits
from generator.color import Color
from generator.deck.schema import ICON
from generator.diagnostics import Fault, Problems, listed, quoted
from generator.source.files import BUNDLED, Files
from generator.source.nodes import Node
from generator.source.schema import Entries, Key, KnownKeys, MapOf
from generator.source.values import COLOR, NAME, SWITCH
from generator.template.reading import read_template_yaml
from generator.template.schema import TEMPLATE_FILE

BUNDLED_THEMES = BUNDLED / "templates" / "themes"
CLASSIC = "classic"  # the templates as they are
_SHARED = BUNDLED_THEMES / "shared.yaml"
_FILE_NAME = "theme.yaml"

_LAYER_KEYS = {name: TEMPLATE_FILE.keys[name] for name in ("styles", "parts")}
_LAYER = KnownKeys('settings under "styles:" or "parts:"', _LAYER_KEYS)
DOCUMENTS = KnownKeys(
    "settings like {font: Oswald, color: navy}",
    {
        "font": Key(NAME, "The font of titles and headings."),
        "bold": Key(SWITCH, "Whether they are bold. Yes if left out."),
        "upper": Key(SWITCH, "Whether they are in capitals."),
        "color": Key(COLOR, "The colour of headings and lines. That of the deck's back if left out."),
        "band": Key(NAME, "The art behind the title."),
        "band_fill": Key(COLOR, "The colour under that art."),
        "band_color": Key(COLOR, "The art's first colour."),
        "band_color2": Key(COLOR, "Its second."),
        "band_color3": Key(COLOR, "Its third."),
        "title_color": Key(COLOR, "The colour of the title on the band."),
        "cover": Key(NAME, "The art of a rulebook's `cover()`, in the band's colours. The band's art if left out."),
        "cover_title_color": Key(COLOR, "The colour of the title on that art. `title_color` if left out."),
    },
)
THEME_FILE = KnownKeys(
    'settings like "styles:"',
    {
        "extends": Key(NAME, "Start from another theme, and replace only what is given here."),
        "about": Key(NAME, "A few words on what it looks like."),
        **_LAYER_KEYS,
        "low_ink": Key(_LAYER, "Styles and parts that replace those with `--ink low`."),
        "icons": Key(MapOf("pairs like {die: d10}", ICON), "Icons to draw in place of others."),
        "documents": Key(DOCUMENTS, "The look of the rulebook, the stat sheets and the report."),
        "stat_sheet": Key(_LAYER, "Styles and parts that replace those of the `stat-sheet` template."),
    },
)


class StylesAndParts(NamedTuple):
    styles: Mapping[str, Mapping[str, Node]] = {}
    parts: Mapping[str, Node] = {}

    @classmethod
    def of(cls, given: Entries | None) -> "StylesAndParts":
        return cls(given.get("styles", {}), given.get("parts", {})) if given else cls()

    def under(self, later: "StylesAndParts") -> "StylesAndParts":
        """A later part replaces the whole part, and a later style only the settings that it gives."""
        styles = {name: {**self.styles.get(name, {}), **style} for name, style in later.styles.items()}
        return StylesAndParts({**self.styles, **styles}, {**self.parts, **later.parts})


class DocumentLook(NamedTuple):
    """What is left out stays as in the classic look. DOCUMENTS says what each means."""

    font: str = ""
    bold: bool = True
    upper: bool = False
    color: Color | None = None
    band: str = ""
    band_fill: Color | None = None
    band_color: Color | None = None
    band_color2: Color | None = None
    band_color3: Color | None = None
    title_color: Color | None = None
    cover: str = ""
    cover_title_color: Color | None = None
    nodes: Mapping[str, Node] = {}  # as typed, because art is beside the file that names it

    def extended(self, given: Entries | None) -> "DocumentLook":
        if given is None:
            return self
        return self._replace(**given, nodes={**self.nodes, **{key: given.typed[key][1] for key in given}})

    def as_styles(self) -> StylesAndParts:
        """Its font and art, as styles of the `stat-sheet` and `box` templates. Those get the colours as values."""
        title = {key: self.nodes[key] for key in ("font", "bold", "upper") if key in self.nodes}
        art = {"background": self.nodes["band"]} if self.band else {}
        return StylesAndParts({"band_title": title, "band_art": art})


class Theme(NamedTuple):
    name: str = CLASSIC
    about: str = "A band of colour on a rounded frame"
    cards: StylesAndParts = StylesAndParts()
    low_ink: StylesAndParts = StylesAndParts()
    stat_sheet: StylesAndParts = StylesAndParts()
    icons: Mapping[str, str] = {}
    documents: DocumentLook = DocumentLook()

    def extended(self, name: str, given: Entries) -> "Theme":
        return Theme(
            name=name,
            about=given.get("about", ""),
            cards=self.cards.under(StylesAndParts.of(given)),
            low_ink=self.low_ink.under(StylesAndParts.of(given.get("low_ink"))),
            stat_sheet=self.stat_sheet.under(StylesAndParts.of(given.get("stat_sheet"))),
            icons={**self.icons, **given.get("icons", {})},
            documents=self.documents.extended(given.get("documents")),
        )

    def layer_for(self, sides: Collection[str]) -> StylesAndParts:
        """What it lays over a template with these sides."""
        if "sheet" in sides:
            return self.documents.as_styles().under(self.stat_sheet)
        return self.documents.as_styles().under(self.cards) if "box" in sides else self.cards

    def in_low_ink(self) -> "Theme":
        return self._replace(cards=self.cards.under(self.low_ink), documents=self.documents._replace(band="", cover=""))


def theme_names(files: Files | None = None) -> list[str]:
    """Classic first, then the other bundled themes, then those in the deck's folder."""
    return list(dict.fromkeys([CLASSIC, *_bundled(), *(_own(files) if files else ())]))


def load_theme(name: str, files: Files, problems: Problems, chain: tuple[Path, ...] = ()) -> Theme:
    """A Fault if there is none of that name. `chain` holds the files that extend it."""
    key = name.strip().lower()
    path = _find(key, files, chain) if key else None
    if path is None:
        return Theme()
    if path in chain or len(chain) > limits.NESTING:
        raise Fault("bad-template", f"extending {quoted(name)} leads round in a circle", "extend a bundled theme")
    given = _read(path, files, problems)
    if given is None:
        return Theme()
    parent = Theme()
    if "extends" in given:
        with problems.at(given.at("extends")):
            parent = load_theme(given["extends"], files, problems, (*chain, path))
    elif shared := _read(_SHARED, files, problems):
        parent = parent.extended(key, shared)
    return parent.extended(key, given)


def _find(key: str, files: Files, chain: tuple[Path, ...]) -> Path | None:
    """None for the classic look, which has no file."""
    if key == CLASSIC:
        return None
    bundled = _bundled()
    own = _own(files)
    if key in own and not (files.loose and key in bundled):
        path = files.find(f"{own[key]}/{_FILE_NAME}")
        if path not in chain or key not in bundled:  # a deck's own "ash" may extend the bundled "ash"
            return path
    if key in bundled:
        return bundled[key]
    names = theme_names(files)
    hint = f"use {listed(names, most=len(names))}, or put your own in a themes folder beside deck.yaml"
    raise Fault("unknown-theme", f"there is no theme called {quoted(key)}", hint, word=key, choices=names)


def _bundled() -> dict[str, Path]:
    return {path.parent.name: path for path in sorted(BUNDLED_THEMES.glob(f"*/{_FILE_NAME}"))}


def _own(files: Files) -> dict[str, str]:
    folders = (name for name in files.names_in("themes") if (files.folder / name).is_dir())
    return {Path(folder).name.lower(): folder for folder in folders}


def _read(path: Path, files: Files, problems: Problems) -> Entries | None:
    root = read_template_yaml(path, files, problems)
    given: Entries | None = THEME_FILE.read(root, "a theme", problems) if root else None
    return given
