"""The parts of a check in everyday words: count("Rope") is "the number of Rope cards"."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple

from jinja2 import nodes

from generator.diagnostics import listed, quoted


class Tangled(Exception):
    """No sentence would be clearer than the check as it was typed."""


class Relation(NamedTuple):
    """What follows "is", if it is true and if it is not."""

    true: str
    false: str


class Condition(NamedTuple):
    """One comparison or test."""

    subject: nodes.Node
    relation: Relation
    other: nodes.Node | None
    question: nodes.Node  # works out whether it is true


# By Jinja's names for the comparisons and the tests.
RELATIONS = {
    "eq": Relation("exactly", "not"),
    "ne": Relation("different from", "exactly"),
    "gt": Relation("more than", "not more than"),
    "lt": Relation("less than", "not less than"),
    "ge": Relation("at least", "less than"),
    "le": Relation("at most", "more than"),
    "in": Relation("in", "not in"),
    "notin": Relation("missing from", "in"),
    "even": Relation("even", "not even"),
    "odd": Relation("odd", "not odd"),
    "divisibleby": Relation("a multiple of", "not a multiple of"),
    "defined": Relation("there", "missing"),
    "undefined": Relation("missing", "there"),
    "number": Relation("a number", "not a number"),
    "string": Relation("text", "not text"),
}
RELATIONS |= {"gteq": RELATIONS["ge"], "lteq": RELATIONS["le"]}
_IS_TRUE = Relation("true or filled in", "false or empty")

_OPERATORS = {
    "+": "{} plus {}",
    "-": "{} minus {}",
    "*": "{} times {}",
    "/": "{} divided by {}",
    "//": "the number of whole times that {1} fits into {0}",
    "%": "what is left over when {} is divided by {}",
    "**": "{} to the power of {}",
}
# {0} is what goes into the filter, and the rest are its arguments. A wording for each number of arguments, or "".
FILTERS = {
    "abs": ["{0} without any minus sign"],
    "capitalize": ["{0} with a capital first letter"],
    "default": ["{0}, if there is one,", "{0} (or {1} if there is none)"],
    "first": ["the first of {0}"],
    "int": ["the whole part of {0}"],
    "items": ["the entries of {0}"],
    "join": ["{0} joined together", "{0} joined with {1}"],
    "last": ["the last of {0}"],
    "length": ["the length of {0}"],
    "lettering": ["the colour for writing on {0}"],
    "lines": ["the lines of {0}"],
    "list": ["{0}"],
    "lower": ["{0} in small letters"],
    "max": ["the highest of {0}"],
    "min": ["the lowest of {0}"],
    "printed_length": ["the printed length of {0}"],
    "readable": ["{0} made dark enough to read"],
    "replace": ["", "", "{0} with {1} changed to {2}"],
    "reverse": ["{0} backwards"],
    "round": ["{0} rounded", "{0} rounded to decimal place {1}"],
    "shade": ["a darker {0}", "{0} with a share of {1} black"],
    "sort": ["{0} in order"],
    "string": ["{0} as text"],
    "sum": ["the total of {0}"],
    "tint": ["a lighter {0}", "{0} with a share of {1} white"],
    "title": ["{0} with a capital for each word"],
    "trim": ["{0} without spaces at its ends"],
    "unique": ["{0} without repeats"],
    "upper": ["{0} in capitals"],
}
PICKING_FILTERS = ("select", "reject", "selectattr", "rejectattr")
_MAKE_LISTS = (*PICKING_FILTERS, "items", "lines", "map", "sort", "unique")
_RANGES = [
    "",
    "the whole numbers below {0}",
    "the whole numbers from {0} to just below {1}",
    "the whole numbers from {0} to just below {1} in steps of {2}",
]
_OF_THE_DECK = {
    "total": "the number of cards",
    "designs": "the number of different cards",
    "max_players": "the most players",
    "min_players": "the fewest players",
    "best_with": "the best number of players",
    "deal": "the number of cards dealt",
    "piles": "the piles",
}


def conditions(node: nodes.Node) -> Iterator[Condition]:
    """1 < a < 5 is two."""
    if isinstance(node, nodes.Compare):
        left = node.expr
        for step in node.ops:
            yield Condition(left, RELATIONS[step.op], step.expr, nodes.Compare(left, [step], lineno=1))
            left = step.expr
    elif isinstance(node, nodes.Test):
        if node.name not in RELATIONS or len(node.args) > 1 or node.kwargs or node.dyn_args or node.dyn_kwargs:
            raise Tangled
        yield Condition(node.node, RELATIONS[node.name], next(iter(node.args), None), node)
    elif isinstance(node, nodes.CondExpr):
        raise Tangled
    elif is_call(node, "count"):
        yield Condition(node, RELATIONS["gt"], nodes.Const(0), node)
    else:
        yield Condition(node, _IS_TRUE, None, node)


def shown(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value) if isinstance(value, int) else quoted(value)


def is_call(node: nodes.Node, function: str) -> bool:
    return isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name) and node.node.name == function


def wanted_by(call: nodes.Node) -> dict[str, nodes.Node]:
    """The fields that count, find_card or find_cards asks for."""
    if not isinstance(call, nodes.Call) or len(call.args) > 1 or call.dyn_args or call.dyn_kwargs:
        raise Tangled
    name: dict[str, nodes.Node] = {"name": call.args[0]} if call.args else {}
    return name | {keyword.key: keyword.value for keyword in call.kwargs}


def cards_of(call: nodes.Node, noun: str = "cards") -> str:
    """Like "Food cards in the items pile with cost 2"."""
    wanted = wanted_by(call)
    kinds = [wanted.pop(key) for key in ("name", "type") if key in wanted and isinstance(wanted[key], nodes.Const)]
    words = [_bare(kinds[0]), noun] if kinds else [noun]
    words += [f"of the type {_bare(kind)}" for kind in kinds[1:]]
    if "pile" in wanted:
        words.append(f"in the {_bare(wanted.pop('pile'))} pile")
    if wanted:
        fields = (f"{_spaced(key)} {_bare(value)}" for key, value in wanted.items())
        words.append(f"with {listed(fields, 'and')}")
    return " ".join(words)


def phrase(node: nodes.Node) -> str:
    """Raises Tangled."""
    match node:
        case nodes.Const(value=value):
            return shown(value)
        case nodes.Name(name=name):
            return "the number of players" if name == "players" else f"the {name}"
        case nodes.Getattr(node=owner, attr=name) | nodes.Getitem(node=owner, arg=nodes.Const(value=str(name))):
            return _part_of(owner, name)
        case nodes.Getitem(node=owner, arg=place):
            return f"{_place(place)} of {_operand(owner)}"
        case nodes.Call():
            return _call(node)
        case nodes.Filter():
            return _filter(node)
        case nodes.List(items=items) | nodes.Tuple(items=items):
            return _list_of(items)
        case nodes.Concat(nodes=parts):
            return " followed by ".join(map(_operand, parts))
        case nodes.CondExpr(test=test, expr1=then, expr2=otherwise) if otherwise:
            return f"{_operand(then)} if {statement(test, 'is')}, or else {_operand(otherwise)}"
    return arithmetic(node, phrase)


def arithmetic(node: nodes.Node, words_for: Callable[[nodes.Node], str]) -> str:
    if isinstance(node, nodes.Neg | nodes.Pos):
        if isinstance(node.node, nodes.Const):
            return node.operator + phrase(node.node)
        return ("minus " if isinstance(node, nodes.Neg) else "") + _operand(node.node, words_for)
    if not isinstance(node, nodes.BinExpr) or node.operator not in _OPERATORS:
        raise Tangled
    is_sum = isinstance(node, nodes.Add | nodes.Sub)
    reads_on = is_sum and isinstance(node.left, nodes.Add | nodes.Sub)
    left = words_for(node.left) if reads_on else _operand(node.left, words_for)
    return _OPERATORS[node.operator].format(left, _operand(node.right, words_for))


def statement(node: nodes.Node, verb: str, *, negated: bool = False) -> str:
    """What a check asks for. `verb` is "is" or "must be"."""
    if isinstance(node, nodes.Not):
        return statement(node.node, verb, negated=not negated)
    if isinstance(node, nodes.And | nodes.Or):
        sides = (node.left, node.right)
        if any(isinstance(part, nodes.And | nodes.Or) and type(part) is not type(node) for part in sides):
            raise Tangled  # words have no brackets to show which goes first
        if any(isinstance(part, nodes.Not) and isinstance(part.node, nodes.And | nodes.Or) for part in sides):
            raise Tangled
        needs_both = isinstance(node, nodes.And) != negated
        return (", and " if needs_both else ", or ").join(statement(side, verb, negated=negated) for side in sides)
    parts = list(conditions(node))
    if negated:
        if len(parts) > 1:
            raise Tangled
        verb = {"is": "is not", "must be": "must not be"}[verb]
    return ", and ".join(f"{phrase(each.subject)} {verb} {_compared(each.relation.true, each.other)}" for each in parts)


def _compared(relation: str, other: nodes.Node | None) -> str:
    return f"{relation} {phrase(other)}" if other else relation


def _operand(node: nodes.Node, words_for: Callable[[nodes.Node], str] = phrase) -> str:
    """Brackets show what is worked out first."""
    words = words_for(node)
    return f"({words})" if isinstance(node, nodes.BinExpr | nodes.Concat | nodes.CondExpr) else words


def _bare(node: nodes.Node) -> str:
    """A name needs no quotes."""
    return quoted(node.value)[1:-1] if isinstance(node, nodes.Const) else _operand(node)


def _list_of(items: Sequence[nodes.Node]) -> str:
    if not items:
        return "an empty list"
    start = "the list" if isinstance(items[0], nodes.Const | nodes.Neg) else "the list of"
    return f"{start} {listed(map(_operand, items), 'and')}"


def _spaced(name: str) -> str:
    return name.replace("_", " ").replace(".", " ")


def _part_of(owner: nodes.Node, name: str) -> str:
    if isinstance(owner, nodes.Name) and owner.name == "values":
        return f"the {_spaced(name)}"
    if isinstance(owner, nodes.Name) and owner.name == "deck":
        return _OF_THE_DECK.get(name, f"the deck's {_spaced(name)}")
    if isinstance(owner, nodes.Getattr) and phrase(owner) == _OF_THE_DECK["deal"]:
        return f"the number of cards dealt from the {name} pile"
    return f"the {_spaced(name)} of {_operand(owner)}"


def _place(place: nodes.Node) -> str:
    """Expressions count from 0, and people from 1."""
    match place:
        case nodes.Const(value=int(index)):
            return f"item {index + 1}"
        case nodes.Neg(node=nodes.Const(value=int(index))) if index:
            return "the last" if index == 1 else f"item {index} from the end"
        case nodes.Slice(start=None, stop=nodes.Const(value=int(stop)), step=None):
            return f"the first {stop}"
        case nodes.Slice(start=nodes.Const(value=int(start)), stop=nodes.Const(value=int(stop)), step=None):
            return f"items {start + 1} to {stop}"
        case nodes.Slice(start=nodes.Const(value=int(start)), stop=None, step=None):
            return f"all but the first {start}"
    raise Tangled


def _call(call: nodes.Call) -> str:
    if is_call(call, "count"):
        return f"the number of {cards_of(call)}"
    if is_call(call, "find_card"):
        return f"the {cards_of(call, 'card')}"
    if is_call(call, "find_cards"):
        return f"the different {cards_of(call)}"  # it gives each once, however many copies there are
    if is_call(call, "range") and not call.dyn_args:
        return _filled(_RANGES, call.args)
    raise Tangled


def _filter(node: nodes.Filter) -> str:
    if not node.node or node.dyn_args or node.dyn_kwargs:
        raise Tangled
    source = _operand(node.node)
    match node.name, node.args, node.kwargs:
        case "map", [], [_] if node.kwargs[0].key == "attribute":
            return f"the {_spaced(_bare(node.kwargs[0].value))} values of {source}"
        case "length", [], [] if _is_list(node.node) and source.startswith("the "):
            return f"the number of {source.removeprefix('the ')}"
        case name, _, [] if name in PICKING_FILTERS:
            return f"{source} {_picked(node)}"
        case name, arguments, [] if name in FILTERS:
            return _filled(FILTERS[name], arguments, source)
    raise Tangled


def _picked(node: nodes.Filter) -> str:
    """Like "whose cost is more than 2"."""
    arguments = list(node.args)
    start = "that are"
    if node.name.endswith("attr") and arguments:
        start = f"whose {_spaced(_bare(arguments.pop(0)))} is"
    relation = RELATIONS.get(_bare(arguments.pop(0))) if arguments else Relation("set", "empty or 0")
    if not relation or len(arguments) > 1:
        raise Tangled
    words = relation.true if node.name.startswith("select") else relation.false
    return f"{start} {_compared(words, next(iter(arguments), None))}"


def _is_list(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Filter) and node.node:
        return node.name in _MAKE_LISTS or (node.name == "list" and _is_list(node.node))
    if isinstance(node, nodes.Getattr):
        return node.attr == "piles"
    return is_call(node, "find_cards") or is_call(node, "range")


def _filled(wordings: Sequence[str], arguments: Sequence[nodes.Node], *before: str) -> str:
    if len(arguments) >= len(wordings) or not wordings[len(arguments)]:
        raise Tangled
    return wordings[len(arguments)].format(*before, *map(_operand, arguments))
