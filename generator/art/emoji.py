"""The bundled colour pictures, which users name by an emoji or like emoji/turtle. Each is read when first used."""

import json
import re
from functools import cache

from generator.art.archive import Archive
from generator.diagnostics import Fault, quoted
from generator.source.files import BUNDLED

PREFIX = "emoji/"
GRID = 32
CREDIT = "Colour pictures: Fluent Emoji, © Microsoft Corporation, MIT licence"
FOLDER = BUNDLED / "templates" / "icons"
PICTURES_FILE = FOLDER / "fluent-emoji.zip"
WORDS_FILE = FOLDER / "emoji-words.zip"
CHARACTERS = "characters"  # the table in WORDS_FILE that gives each emoji's name
_VARIANTS = re.compile("[\ufe0e\ufe0f\U0001f3fb-\U0001f3ff]")  # text or picture style, and skin tones
_FLAG = re.compile("[\U0001f1e6-\U0001f1ff\U000e0020-\U000e007f]")  # the letters that spell a country or region
_EMOJI = "[\u00a9\u00ae\u203c-\u2bff\u3030\u303d\u3297\u3299\U0001f000-\U0001faff]"  # slow to compile
_PREFIX = re.compile(r"\s*emoji\s*[/\\]\s*", re.IGNORECASE)


@cache
def _archive() -> Archive:
    return Archive(PICTURES_FILE)


@cache
def emoji_names() -> frozenset[str]:
    return frozenset(PREFIX + name for name in _archive().names())


@cache
def _names_by_character() -> dict[str, str]:
    names: dict[str, str] = json.loads(Archive(WORDS_FILE).read(CHARACTERS))
    return names


def without_variants(text: str) -> str:
    return _VARIANTS.sub("", text)


def is_emoji(typed: str) -> bool:
    """Whether it is meant as a colour picture, which need not exist."""
    return bool(_PREFIX.match(typed) or re.search(_EMOJI, typed))


def name_of_character(typed: str) -> str | None:
    name = _names_by_character().get(without_variants(typed).strip())
    return name and PREFIX + name


def emoji_name(typed: str) -> str:
    """The proper name of a colour picture that exists."""
    rest = _PREFIX.sub("", typed)
    name = PREFIX + re.sub(r"[\s_]+", "-", rest.strip().lower())
    if name in emoji_names():
        return name
    if found := name_of_character(rest):
        return found
    if _FLAG.search(rest):
        message = f"{quoted(typed)} is a country's flag, and there are no pictures of those"
        raise Fault("unknown-icon", message, "use a picture file of the flag")
    if len(re.findall(_EMOJI, rest)) > 1 and "\u200d" not in rest:  # that joins several signs into one emoji
        raise Fault("unknown-icon", f"{quoted(typed)} is more than one picture", "keep just one emoji")
    word = max(re.findall(r"[^\W\d_]+", rest.lower()), key=len, default="animal")[:20]
    hint = f"look for one with: cardpress icons {word}"
    raise Fault("unknown-icon", f"there is no colour picture {quoted(typed)}", hint, word=name, choices=emoji_names())


def emoji_svg(name: str) -> str:
    body = _archive().read(name.removeprefix(PREFIX))
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {GRID} {GRID}">{body}</svg>'
