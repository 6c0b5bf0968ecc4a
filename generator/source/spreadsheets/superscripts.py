"""Superscripts and subscripts that a spreadsheet makes by formatting. Without them 10⁷ would print as 107."""

import re

# Unicode keeps these for a program's own use. A reader puts them around a raised or lowered stretch.
UP = "\ufdd4"
DOWN = "\ufdd5"
END = "\ufdd6"
_STRETCH = re.compile(f"([{UP}{DOWN}])([^{END}]*){END}")
_SIGNS = {
    UP: dict(zip("0123456789+-−=()n ", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ ", strict=True)),
    DOWN: dict(zip("0123456789+-−=() ", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ", strict=True)),
}


def with_small_signs(text: str) -> tuple[str, str]:
    """The text with each marked stretch in Unicode's own small signs, and a stretch that has none, if there is one."""
    flattened = ""

    def small(stretch: re.Match[str]) -> str:
        nonlocal flattened
        signs = _SIGNS[stretch[1]]
        if set(stretch[2]) <= signs.keys():
            return "".join(signs[character] for character in stretch[2])
        flattened = stretch[2]
        return stretch[2]

    return _STRETCH.sub(small, text), flattened
