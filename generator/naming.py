"""Short names made from any text."""

import hashlib
import re
import unicodedata


def digest(*parts: str) -> str:
    """The same in every run and every release, so it can be stored."""
    return hashlib.blake2b("\0".join(parts).encode(errors="replace"), digest_size=8).hexdigest()


def slug(name: str) -> str:
    """For a file name that every system takes."""
    return "-".join(re.findall(r"[^\W_]+", unicodedata.normalize("NFC", name).lower()))[:40] or "card"
