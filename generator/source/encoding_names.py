"""What a user may call an encoding."""

import codecs
from contextlib import suppress

from generator.diagnostics import Fault, listed, quoted

EVERYDAY_NAMES = {
    "cp1252": "western",
    "mac_roman": "mac",
    "cp1254": "turkish",
    "cp1250": "central-european",
    "cp1257": "baltic",
    "cp1251": "cyrillic",
    "cp1253": "greek",
    "cp850": "dos",
}
_PLAIN_TEXT = r"a-b +c \u0041"  # some codecs are for escapes or web addresses, and would change this


def parse_encoding(text: str) -> str:
    """Python's name for it."""
    typed = "-".join(text.lower().split())
    for codec, name in EVERYDAY_NAMES.items():
        if typed == name:
            return codec
    with suppress(LookupError, ValueError):
        codec = codecs.lookup(typed).name
        if codec.startswith(("utf-16", "utf-32")) or _PLAIN_TEXT.encode().decode(codec, "replace") == _PLAIN_TEXT:
            return codec
    names = list(EVERYDAY_NAMES.values())
    hint = f"use {listed(names)}, or a name like windows-1250"
    raise Fault("bad-value", f"{quoted(text)} is not an encoding", hint, word=typed, choices=names)


def everyday_name(codec: str) -> str:
    return EVERYDAY_NAMES.get(codec, codec)
