"""Rewrites an SVG's colours as plain codes. The renderer knows only older CSS, and draws any other colour black."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from xml.etree.ElementTree import Element

import tinycss2
from tinycss2.ast import Declaration, FunctionBlock, Node, QualifiedRule

_COLOR_PROPERTIES = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color")
_COLOR_FUNCTIONS = ("rgb", "rgba", "hsl", "hsla", "hwb", "lab", "lch", "oklab", "oklch", "color")
_UNDERSTOOD = re.compile(r"#([0-9a-fA-F]{3,4}|[0-9a-fA-F]{6}|[0-9a-fA-F]{8})|url\(.*", re.DOTALL)
_KEYWORDS = {word.lower(): word for word in ("none", "currentColor", "inherit", "context-fill", "context-stroke")}
_NOT_SET = ("", "null", "undefined", "unset", "initial", "revert")  # some editors write the first three
_PRINT_COLOR = re.compile(r"(?<=\S)\s+(icc-color|icc-named-color|device-cmyk)\(.*")  # follows a plain one
_NOT_DRAWN = ("foreignObject", "metadata", "namedview")
_MOST_VARIABLES_IN_A_VALUE = 50  # variables may name each other without end

# None for one whose value depends on which rule applies.
Variables = Mapping[str, Sequence[Node] | None]


class UnknownColor(Exception):
    """Its argument is the colour as the file has it."""


def simplify_colors(root: Element) -> None:
    sheets = {style: tinycss2.parse_stylesheet(style.text or "") for style in root.iterfind(".//{*}style")}
    classes = {name for element in root.iter() for name in element.get("class", "").split()}
    rules = [rule for sheet in sheets.values() for rule in sheet if _may_apply(rule, classes)]
    variables = _shared_variables(rules) | _variables_in(_declarations(root.get("style", "")))
    for rule in rules:
        rule.content = tinycss2.parse_component_value_list(_plain_style(_declarations(rule.content), variables))
    for style, sheet in sheets.items():
        style.text = tinycss2.serialize(rule for rule in sheet if rule.type != "error")
    _simplify_element(root, variables)


def _may_apply(rule: Node, classes: set[str]) -> bool:
    """Rules inside @media and the like are for screens, and the renderer skips them."""
    if not isinstance(rule, QualifiedRule):
        return False
    selectors = tinycss2.serialize(rule.prelude).split(",")
    return any(classes.issuperset(re.findall(r"\.([\w-]+)", selector)) for selector in selectors)


def _shared_variables(rules: Iterable[QualifiedRule]) -> dict[str, Sequence[Node] | None]:
    found: dict[str, Sequence[Node] | None] = {}
    for rule in rules:
        for name, value in _variables_in(_declarations(rule.content)).items():
            earlier = found.get(name, value)
            found[name] = value if earlier is not None and _text(earlier) == _text(value) else None
    return found


def _simplify_element(element: Element, inherited: Variables) -> None:
    if element.tag.rpartition("}")[2] in _NOT_DRAWN:
        return
    style = _declarations(element.get("style", ""))
    variables = {**inherited, **_variables_in(style)}
    if style:
        element.set("style", _plain_style(style, variables))
    overridden = {declaration.lower_name for declaration in style}
    for name, typed in element.items():
        if name not in overridden and (name in _COLOR_PROPERTIES or typed.startswith("var(")):
            del element.attrib[name]
            if plain := _plain_value(name, tinycss2.parse_component_value_list(typed), variables):
                element.set(name, plain)
    for child in element:
        _simplify_element(child, variables)


def _declarations(style: str | Sequence[Node]) -> list[Declaration]:
    return [each for each in tinycss2.parse_blocks_contents(style) if isinstance(each, Declaration)]


def _variables_in(style: Iterable[Declaration]) -> dict[str, Sequence[Node]]:
    return {declaration.name: declaration.value for declaration in style if declaration.name.startswith("--")}


def _plain_style(style: Iterable[Declaration], variables: Variables) -> str:
    """As in a browser, a colour that is not understood gives way to an earlier one for the same property."""
    written = []
    known = set()
    for declaration in style:
        name = declaration.lower_name
        if name.startswith("--"):
            continue
        try:
            value = _plain_value(name, declaration.value, variables)
        except UnknownColor:
            if name in _COLOR_PROPERTIES and name not in known:
                raise
            continue
        if value:
            known.add(name)
            written.append(f"{name}:{value}{' !important' if declaration.important else ''}")
    return ";".join(written)


def _plain_value(name: str, typed: Sequence[Node], variables: Variables) -> str:
    """Empty if it sets nothing."""
    try:
        value = _text(_resolved(typed, variables, iter(range(_MOST_VARIABLES_IN_A_VALUE))))
        return _plain_color(value) if name in _COLOR_PROPERTIES else value
    except ValueError:
        raise UnknownColor(_text(typed)) from None


def _resolved(tokens: Iterable[Node], variables: Variables, budget: Iterator[int]) -> Iterator[Node]:
    """With variables filled in, the light colour of each pair, and a code for each colour function."""
    for token in tokens:
        if not isinstance(token, FunctionBlock):
            yield token
        elif token.lower_name == "light-dark":
            yield from _resolved(_split_at_comma(token.arguments)[0], variables, budget)
        elif token.lower_name == "var":
            name, fallback = _split_at_comma(token.arguments)
            value = variables.get(_text(name), fallback)
            if not value or next(budget, None) is None:
                raise ValueError
            yield from _resolved(value, variables, budget)
        else:
            call = f"{token.name}({_text(_resolved(token.arguments, variables, budget))})"
            yield tinycss2.parse_one_component_value(_code(call) if token.lower_name in _COLOR_FUNCTIONS else call)


def _split_at_comma(tokens: Sequence[Node]) -> tuple[Sequence[Node], Sequence[Node]]:
    comma = next((place for place, token in enumerate(tokens) if token == ","), len(tokens))
    return tokens[:comma], tokens[comma + 1 :]


def _text(tokens: Iterable[Node]) -> str:
    return str(tinycss2.serialize(token for token in tokens if token.type not in ("comment", "error"))).strip()


def _plain_color(value: str) -> str:
    value = _PRINT_COLOR.sub("", value)
    if value.lower() in _NOT_SET:
        return ""
    if _UNDERSTOOD.fullmatch(value):
        return value
    return _KEYWORDS.get(value.lower()) or _code(value)


def _code(color: str) -> str:
    """A ValueError if it is no colour. One that sRGB lacks is clipped, as browsers do."""
    from coloraide import Color  # slow to import, and most files have only codes

    return Color(color).convert("srgb").to_string(hex=True, fit="clip")
