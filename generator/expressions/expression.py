"""Expressions: parsed once, evaluated many times, and failing only with a Fault."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping
from contextlib import contextmanager
from copy import deepcopy
from functools import cached_property
from typing import Any

from jinja2 import TemplateError, TemplateSyntaxError, nodes
from jinja2.parser import Parser

from generator.diagnostics import Fault, quoted
from generator.dollars import safe_from_jinja
from generator.expressions.budget import bounded
from generator.expressions.data import NamePath, Namespace, Unknown
from generator.expressions.library import FILTERS, FUNCTIONS, LANGUAGE
from generator.expressions.sandbox import SANDBOX, FaultOnLine, compile_tree

Scope = Mapping[str, Any]
RUN_TIME_ERRORS = (TemplateError, ArithmeticError, TypeError, ValueError, LookupError, AttributeError, RecursionError)
_SIGNS = {"eq": "==", "ne": "!=", "gt": ">", "gteq": ">=", "lt": "<", "lteq": "<="}


class Expression:
    """A value to work out. `paths` are the names that it reads, like ("card", "name") or ("players",)."""

    def __init__(self, tree: nodes.Node, names: Collection[str]) -> None:
        self._tree = tree
        self._names = names
        self.paths = frozenset(_paths(tree))
        simple = _simple(tree, names)
        self.is_simple = simple is not None
        self._run = simple or _filtered(tree, names) or self._compile()

    def evaluate(self, scope: Scope) -> Any:
        try:
            value = self._run(scope)
            if type(value) is Unknown:
                str(value)  # raises the fault that names it
        except RUN_TIME_ERRORS as error:
            raise explain(error) from None
        return value

    __call__ = evaluate  # templates call it by name, which is quicker

    @cached_property
    def comparison(self) -> tuple["Expression", str, "Expression"] | None:
        """The two sides and the sign, if this is one plain comparison."""
        tree = self._tree
        if isinstance(tree, nodes.Compare) and len(tree.ops) == 1 and tree.ops[0].op in _SIGNS:
            left = Expression(tree.expr, self._names)
            right = Expression(tree.ops[0].expr, self._names)
            return left, _SIGNS[tree.ops[0].op], right
        return None

    def _compile(self) -> Callable[[Scope], Any]:
        tree = self._tree
        if isinstance(tree, nodes.Compare):  # compiling rewrites the tree, and `comparison` needs it as it is
            tree = deepcopy(tree)
        is_text = isinstance(tree, nodes.Template)
        if not isinstance(tree, nodes.Template):
            tree = nodes.Template([nodes.Assign(nodes.Name("result", "store"), tree, lineno=1)], lineno=1)
        template = compile_tree(tree, self._names)
        used = [name for name in {path[0] for path in self.paths} if name in self._names]

        def run(scope: Scope) -> Any:
            values = {name: scope[name] for name in used} | {LANGUAGE: scope.get(LANGUAGE, "")}
            context = template.new_context(FUNCTIONS | values, shared=True)
            text = "".join(map(bounded, template.root_render_func(context)))
            return bounded(text) if is_text else context.vars["result"]

        return run


def parse_expression(text: str, names: Collection[str]) -> Expression:
    """A bare expression, as in a check or after `if:`. Braces around it are allowed."""
    with syntax_checked():
        return Expression(parse_tree(text), names)


def parse_tree(text: str) -> nodes.Expr:
    """Of a bare expression, whose names are not checked yet."""
    bare = text.strip()
    if bare.startswith("{{") and bare.endswith("}}"):
        bare = bare[2:-2]
    with syntax_checked():
        parser = Parser(SANDBOX, bare, state="variable")
        tree = parser.parse_expression()
        if not parser.stream.eos:
            parser.fail(f"unexpected {parser.stream.current.value!r}")
        return tree


def parse_text(text: str, names: Collection[str]) -> Expression:
    """Text with {{ values }} in it. If it is one value and nothing else, the result keeps that value's kind."""
    with syntax_checked():
        tree = SANDBOX.parse(safe_from_jinja(text))
        match tree.body:
            case [nodes.Output(nodes=[only])] if not isinstance(only, nodes.TemplateData):
                return Expression(only, names)
        return Expression(tree, names)


@contextmanager
def syntax_checked() -> Iterator[None]:
    try:
        yield
    except TemplateSyntaxError as error:
        reason = str(error.message)
        if "'='" in reason:
            hint = "to ask whether two things are equal, write =="
        elif "unknown tag" in reason:
            hint = "use for, if, elif, else or set, in small letters. A value goes between {{ and }}"
        elif any(quote in reason for quote in "“”‘’"):
            hint = 'use straight quotes ("), not curly ones'
        else:
            hint = "check that every bracket and quote is closed, and that names of cards are in quotes"
        fault = FaultOnLine("bad-expression", f"this expression cannot be read: {_in_plain_words(reason)}", hint)
        raise fault.on(error.lineno) from None
    except (RecursionError, SyntaxError, MemoryError, ValueError):
        message = "this expression is too long or too deeply nested to be read"
        raise FaultOnLine("limit", message, "split it into simpler ones") from None


def _in_plain_words(reason: str) -> str:
    """Jinja's reasons speak of tokens, blocks and print statements."""
    if tag := re.search(r"unknown tag '(\w+)'", reason):
        return f"{quoted(tag[1])} cannot start a tag here"
    if "end of template" in reason:
        return "it stops too soon"
    if re.search(r"(?:got|unexpected) 'end of", reason):
        return "something is missing at its end"
    if found := re.search(r"(?:got|unexpected(?: char)?) (['\"])(.+?)\1", reason):
        word = {"integer": "a number", "float": "a number", "string": "text in quotes"}.get(found[2], quoted(found[2]))
        return f"{word} is out of place"
    return "something in it is missing or out of place"


def explain(error: Exception) -> Fault:
    if isinstance(error, ZeroDivisionError):
        return Fault("bad-expression", "this divides by zero", "make sure that the number after / is never 0")
    if isinstance(error, TypeError) and "str" in str(error):
        return Fault("bad-expression", "this uses text where it needs a number", "write the value in digits")
    hint = "check that sums and comparisons use numbers, not text, and that each filter gets what it needs"
    return Fault("bad-expression", "this expression cannot be worked out", hint, detail=f"The reason given: {error}")


def _path(node: nodes.Node) -> NamePath | None:
    if isinstance(node, nodes.Name):
        return (node.name,)
    if isinstance(node, nodes.Getattr) and (start := _path(node.node)):
        return (*start, node.attr)
    if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const) and isinstance(node.arg.value, str):
        return (*start, node.arg.value) if (start := _path(node.node)) else None
    return None


def _paths(node: nodes.Node) -> Iterator[NamePath]:
    if path := _path(node):
        yield path
    else:
        for child in node.iter_child_nodes():
            yield from _paths(child)


def _simple(tree: nodes.Node, names: Collection[str]) -> Callable[[Scope], Any] | None:
    """Most expressions are like `card.name` or `not (card.icon or card.image)`, and need no compiling."""
    if path := _path(tree):
        return _lookup(path) if path[0] in names else None
    if isinstance(tree, nodes.Not) and (inner := _simple(tree.node, names)):
        return lambda scope: not inner(scope)
    if (
        isinstance(tree, nodes.And | nodes.Or)
        and (left := _simple(tree.left, names))
        and (right := _simple(tree.right, names))
    ):
        if isinstance(tree, nodes.And):
            return lambda scope: left(scope) and right(scope)
        return lambda scope: left(scope) or right(scope)
    return None


def _filtered(tree: nodes.Node, names: Collection[str]) -> Callable[[Scope], Any] | None:
    """Nor does one like `card.type.color | tint(0.9)`, unless the filter needs Jinja's context."""
    if not isinstance(tree, nodes.Filter) or not tree.node or tree.kwargs or tree.dyn_args or tree.dyn_kwargs:
        return None
    run = FILTERS.get(tree.name)
    arguments = [argument.value for argument in tree.args if isinstance(argument, nodes.Const)]
    if not run or hasattr(run, "jinja_pass_arg") or len(arguments) < len(tree.args):
        return None
    inner = _simple(tree.node, names) or _filtered(tree.node, names)
    return (lambda scope: run(inner(scope), *arguments)) if inner else None


def _lookup(path: NamePath) -> Callable[[Scope], Any]:
    first, *rest = path

    def run(scope: Scope) -> Any:
        value = scope[first]
        for name in rest:
            if type(value) is Namespace and name in value.values:  # by far the most common, so it is kept quick
                value = value.values[name]
            else:
                value = SANDBOX.getattr(value, name)
        return value

    return run
