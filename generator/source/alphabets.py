"""The letters of the languages that old encodings were made for, and where in a word they never stand."""

import re
from functools import cached_property

_VOWELS = "aeiouyáàâãäåăąæéèêëěęėēíìîïįīıóòôõöőøœúùûüůűųūýāÿ"
_V = f"[{_VOWELS}]"
_C = f"[^\\W\\d{_VOWELS}]"
_MACS_O = f"{_C}(?<!r)(?<!^v)(?<!áv)(?<!op)š{_C}"  # a Mac's ö looks like š, with no vowel beside it


class Language:
    """`letters` are its small letters beyond a to z. `never` matches what no word of it has."""

    def __init__(self, letters: str, never: str = "(?!)") -> None:
        self._letters = frozenset(letters)
        self._pattern = never

    @cached_property
    def _never(self) -> re.Pattern[str]:
        return re.compile(self._pattern)

    def spells(self, word: str) -> bool:
        """The word is in small letters."""
        return all(letter.isascii() or letter in self._letters for letter in word) and not self._never.search(word)


_GERMAN = Language("äöüßé", f"^ß|{_C}ß")
MOST_TAUGHT = (
    _GERMAN,
    Language(  # French
        "àâæçéèêëîïôœùûüÿ",
        f"è(?!{_C})|è[jk]|^è(?![rvs])|à.|ù.|ç(?![aouâô])|œ(?![uidnlst])|æ[^stcv]|[aeiouy]æ|[îâ]$",
    ),
    Language("áéíñóúü", f"ñ(?!{_V})|{_C}ñ|[áéíóú].*[áéíóú]"),  # Spanish
    Language("áàâãçéêíóôõúü", "õ(?!e)|ã(?![oeisz]|$)|ç(?![aouãõáóúâô])|à[^sq]"),  # Portuguese
    Language("àèéìíòóù", "[àèìòù]."),  # Italian
)
WESTERN = (
    *MOST_TAUGHT,
    Language("àçèéíïòóúü", f"[kw]|è[aeoj]|èi[^aecx]|èu$|ò[aeo]|[àèéíòóú].*[àèéíòóú]|ç[ei]|{_C}ç{_C}"),  # Catalan
    Language("áéèëíïóöúü", f"^è|è{_V}|è[jk]"),  # Dutch
    Language("æøåé", "[æø][æøåé]|[aeiouy]æ$"),  # Danish and Norwegian
    Language("åäöé"),  # Swedish and Finnish
    Language("äöõüšž", f"õ$|{_C}[šž]{_C}"),  # Estonian
    Language("áéíóú"),  # Irish
    Language("àèìòù", f"[èìòù]{_V}(?<![iao])|[àèìòù].*[àèìòù]|(?<![cdlmnrstbh])[èì]$|[jkvwyz]"),  # Scottish Gaelic
    Language("çë"),  # Albanian
    Language(
        "áðéíóúýþæöø", f"^ð|þ(?![{_VOWELS}rjv])|ý[aeouý]|(?<!n)ýi|[çqwcz]|ý.*ý|{_V}.*ý$|[aeiouy]æ$"
    ),  # Icelandic and Faroese
)
TURKISH = (
    Language("çğıöşüâîû", f"^ğ|{_C}ğ|[eoö]ğ$|[aou]ği|[ei]ğ[auı]|ğ[fjknpv]|{_C}(?<![nrl])ç(?!{_V})|[qwx]"),
    _GERMAN,
)
CENTRAL_EUROPEAN = (
    Language("ąćęłńóśźż", f"^[ąęń]|[ćńśź][{_VOWELS}]|[ąę]{_V}|[aeouy][ąę]|[vxq]"),  # Polish
    Language(  # Czech
        "áčďéěíňóřšťúůýž",
        f"{_MACS_O}|(?<![bdfmnptv])ě|^ů|{_V}ů|ů{_V}|(?<={_C})(?<![rlkj])[čřň](?!{_V})|[ňďť][eiíě]|[áéíý][áéý]",
    ),
    Language(  # Slovak
        "áäčďéíĺľňóôŕšťúýž", f"{_MACS_O}|(?<={_C})(?<![rlkĺŕ])[čň](?!{_V})|[ňďťľ][eií]|^[ĺŕ]|{_V}[ĺŕ]|[ĺŕ]$"
    ),
    Language("áéíóöőúüű"),  # Hungarian
    Language(
        "čćđšž", f"{_MACS_O}|(?<={_C})(?<!r)[čć](?!{_V})|đ[^aeioužsbn]|([klnst])\\1|[qwxy]"
    ),  # Croatian, Bosnian, Serbian and Slovene
    Language("ăâîşţ", "ăo|[qwy]"),  # Romanian
    _GERMAN,
)
BALTIC = (
    Language("ąčęėįšųūž", f"(?<={_C})(?<![rlnkšs])č|č$|[qwx]"),  # Lithuanian
    Language("āčēģīķļņšūž", "[qwxy]"),  # Latvian
)
