"""Characters to glyphs, with another font standing in for each character that the chosen one lacks."""

import re
import unicodedata
from collections.abc import Iterator
from itertools import chain, groupby, pairwise
from typing import NamedTuple

import uharfbuzz as hb

from generator.diagnostics import Fault
from generator.frame import Glyph, Run
from generator.text.catalog import EMOJI_FAMILY, TEXT_FAMILY, Catalog
from generator.text.fonts import Font
from generator.text.latin import is_plain_latin

_JOINING = ("Arab", "Syrc", "Deva", "Beng", "Guru", "Gujr", "Orya", "Taml", "Telu", "Knda", "Mlym", "Sinh", "Khmr",
            "Mymr", "Tibt")  # fmt: skip
_ONLY_IN_ARABIC = "\u0640\u200d"  # the stretching stroke and a leading joiner, which Unicode gives no script
_CONTROL = re.compile("[\x00-\x1f\x7f-\x9f]")
_NO_LIGATURES = {"liga": False, "clig": False}


class Typeface(NamedTuple):
    family: str = TEXT_FAMILY
    bold: bool = False
    italic: bool = False
    tracking: float = 0  # extra space after each letter, in ems
    link: str = ""


class _Segment(NamedTuple):
    letters: str
    script: str
    font: Font


def shape(text: str, typeface: Typeface, level: int, catalog: Catalog) -> tuple[Run, ...]:
    """The runs of `text` in reading order. Raises a Fault whose `word` is the first character that no font has."""
    if control := _CONTROL.search(text):
        message = f"there is an invisible control character (U+{ord(control[0]):04X}) here"
        raise Fault("control-character", message, "delete it, or type this text again", word=control[0])
    first = catalog.best(typeface.family, typeface.bold, typeface.italic)
    if is_plain_latin(text) and (run := _run(text, first, typeface, level, catalog.language)):
        return (run,)
    segments: list[_Segment] = []
    for letters, script in _segments(text):
        # A sign that scripts share, like the Indian full stop, stays in the font of its word.
        is_shared = segments and unicodedata.category(letters[0]) == "Po" and ord(letters[0]) not in first.characters
        preferred = segments[-1].font if is_shared else first
        segments.append(_Segment(letters, script, _font_for(letters, script, preferred, typeface, catalog)))
    runs = []
    for (_, font), group in groupby(segments, key=lambda segment: (segment.script, segment.font)):
        joined = "".join(segment.letters for segment in group)
        if not (run := _run(joined, font, typeface, level, catalog.language)):
            raise _missing(joined[0])
        runs.append(run)
    return tuple(runs)


def _segments(text: str) -> Iterator[tuple[str, str]]:
    """The stretches that must each come from one font, with their script.

    That is one letter with its accents, or in a script whose letters join, all the letters that touch.
    """
    import regex
    from fontTools.unicodedata import script

    for name, group in groupby(
        regex.findall(r"\u200d?\X", text),
        key=lambda letter: "Arab" if letter[0] in _ONLY_IN_ARABIC else script(letter[0]),
    ):
        if name in ("Latn", "Grek", "Cyrl", "Zyyy", "Zinh", "Zzzz"):
            yield from ((letter, "Latn" if name[0] == "Z" else name) for letter in group)
        else:
            yield "".join(group), name


def _font_for(letters: str, script: str, first: Font, typeface: Typeface, catalog: Catalog) -> Font:
    import regex

    is_emoji = regex.search(r"[\p{Emoji_Presentation}\ufe0f\u20e3]", letters)
    preferred = [catalog.best(EMOJI_FAMILY, False, False), first] if is_emoji else [first]
    tried = []
    for font in chain(preferred, catalog.fallbacks(typeface.bold, typeface.italic)):
        if _can_set(letters, script, font, typeface):
            if font is not first:
                catalog.mention(font, letters)
            return font
        tried.append(font)
    lacking = (character for character in letters if not any(ord(character) in font.characters for font in tried))
    raise _missing(next(lacking, letters[0]))


def _can_set(letters: str, script: str, font: Font, typeface: Typeface) -> bool:
    run = _run(letters, font, typeface, 0, "")
    if not run or (script in _JOINING and not font.can_join(script)):
        return False
    return not letters.isalnum() or any(font.draws(glyph.number) for glyph in run.glyphs)


def _is_blank(glyph: Glyph, font: Font) -> bool:
    """A whole font may leave a glyph empty as part of a ligature, but then it can draw that character alone."""
    return not font.draws(glyph.number) and any(map(font.leaves_blank, glyph.text))


def _missing(character: str) -> Fault:
    name = unicodedata.name(character, "no name").lower()
    shown = f'"{character}" ' if character.isprintable() else ""
    message = f"no font can draw the character {shown}(U+{ord(character):04X}, {name})"
    hint = "use another character, or put a font that has it in a fonts folder beside deck.yaml"
    return Fault("missing-character", message, hint, word=character)


def _run(text: str, font: Font, typeface: Typeface, level: int, language: str) -> Run | None:
    """None if the font lacks a glyph, or would leave a letter blank."""
    backwards = level % 2 == 1
    buffer = hb.Buffer()
    buffer.add_codepoints(list(map(ord, text)))
    buffer.direction = "rtl" if backwards else "ltr"
    buffer.cluster_level = hb.BufferClusterLevel.MONOTONE_CHARACTERS
    buffer.language = language or "und"  # or else the computer's locale would change the bytes
    buffer.guess_segment_properties()
    script = buffer.script
    separate_letters = script in ("Latn", "Grek", "Cyrl")
    hb.shape(font.shaper, buffer, _NO_LIGATURES if separate_letters else None)
    infos = buffer.glyph_infos
    units = font.units
    starts = sorted({info.cluster for info in infos})
    if len(starts) == len(text):  # as in most words, each character has glyphs of its own
        texts = dict(enumerate(text))
    else:
        texts = {start: text[start:end] for start, end in pairwise([*starts, len(text)])}
    tracking = typeface.tracking if separate_letters or text.isascii() else 0
    glyphs = []
    width = 0.0
    for info, place in zip(infos, buffer.glyph_positions or (), strict=True):
        if not info.codepoint:
            return None
        advance = place.x_advance / units + (tracking if place.x_advance else 0)
        glyphs.append(
            Glyph(info.codepoint, texts.pop(info.cluster, ""), advance, place.x_offset / units, place.y_offset / units)
        )
        width += advance
    if font.origin and any(_is_blank(glyph, font) for glyph in glyphs):
        return None
    return Run(
        text,
        font,
        tuple(glyphs),
        width,
        level,
        plain=backwards or (len(starts) == len(infos) and script not in _JOINING),
        slanted=typeface.italic and not font.italic and font.family != EMOJI_FAMILY,
        thickened=typeface.bold and not font.bold and font.family != EMOJI_FAMILY,
        link=typeface.link,
    )
