"""The short codes that students type to join, like KMT4-XRD7."""

import secrets
import unicodedata

# No two of these look alike, in print or on a whiteboard. Without vowels, no code spells a word.
_LETTERS = "CDFHJKMNPRTWXY3479"
_HALF = 4  # 18 ** 8 is over ten thousand million codes


def new_code() -> str:
    return as_code("".join(secrets.choice(_LETTERS) for _ in range(2 * _HALF)))


def as_code(typed: str) -> str:
    """Spelled as codes are stored, whatever capitals, spaces and dashes were typed."""
    letters = "".join(letter for letter in unicodedata.normalize("NFKC", typed).upper() if letter.isalnum())
    return f"{letters[:_HALF]}-{letters[_HALF:]}"


def could_be_code(code: str) -> bool:
    letters = code.replace("-", "")
    return len(letters) == 2 * _HALF and set(letters) <= set(_LETTERS)
