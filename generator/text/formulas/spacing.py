"""The gaps between the parts of a row, by TeX's rules. They are in ems."""

from generator.maths.tree import Arrow, Brackets, Node, Scripts, Space, Spacing, Symbol

_THIN = 0.16
_AROUND_BINARY = 0.2
_AROUND_RELATION = 0.26


def spacing_of(node: Node) -> Spacing:
    if isinstance(node, Scripts):
        return spacing_of(node.base)
    if isinstance(node, Arrow):
        return "relation"
    return node.spacing if isinstance(node, Symbol) else "ordinary"


def gap_between(before: Node, after: Node, in_script: bool) -> float:
    left = spacing_of(before)
    right = spacing_of(after)
    if left == "open" or right in ("close", "punctuation") or left == right == "relation":
        return 0
    if "relation" in (left, right):
        return 0 if in_script else _AROUND_RELATION
    if "binary" in (left, right):
        return 0 if in_script else _AROUND_BINARY
    if isinstance(before, Space) or isinstance(after, Space):
        return 0
    if left == "operator":
        return 0 if right == "open" or isinstance(after, Brackets) else _THIN
    return _THIN if right == "operator" or (left == "punctuation" and not in_script) else 0
