"""A Jinja environment that allows only known syntax, reaches only plain data, and pays for all its work."""

from collections.abc import Collection
from typing import Any

from jinja2 import Template, Undefined, nodes, pass_context
from jinja2.runtime import LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.visitor import NodeTransformer

from generator.diagnostics import Fault, listed, quoted
from generator.expressions.budget import bounded, check_size, metered, size_of, spend, too_large
from generator.expressions.data import Function, Items, Namespace, Unknown
from generator.expressions.library import FILTERS, FUNCTIONS, TESTS

_LOOP_PARTS = ("index", "index0", "first", "last", "length", "revindex")
_LARGEST_POWER = 64
_NODES_PER_STEP = 20  # each turn of a loop costs more if its body is long
_ALLOWED = (
    *(nodes.Template, nodes.Output, nodes.TemplateData, nodes.If, nodes.For, nodes.Assign),
    *(nodes.Name, nodes.Const, nodes.List, nodes.Tuple, nodes.Dict, nodes.Pair, nodes.Keyword),
    *(nodes.Getattr, nodes.Getitem, nodes.Slice, nodes.Call, nodes.Filter, nodes.Test),
    *(nodes.BinExpr, nodes.UnaryExpr, nodes.Concat, nodes.Compare, nodes.Operand, nodes.CondExpr),
)


class FaultOnLine(Fault):
    """A fault in an expression's own text, with the line of that text."""

    line = 1

    def on(self, line: int) -> "FaultOnLine":
        self.line = line
        return self


class _Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset(("+", "*", "**", "%"))

    def __deepcopy__(self, memo: Any) -> "_Sandbox":
        return self  # every node of a tree points to the sandbox, and a copy of the tree shares it

    def getattr(self, obj: Any, attribute: str) -> Any:
        if type(obj) is Namespace:
            return obj.get(attribute)
        if isinstance(obj, Undefined):
            obj._fail_with_undefined_error()
        if isinstance(obj, LoopContext) and attribute in _LOOP_PARTS:
            return getattr(obj, attribute)
        return Unknown(obj=obj, name=attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        if isinstance(obj, str | tuple) and isinstance(argument, int) and -len(obj) <= argument < len(obj):
            return obj[argument]
        return self.getattr(obj, str(argument))

    def call(self, context: Any, function: Any, /, *arguments: Any, **named: Any) -> Any:
        if not isinstance(function, Function):
            raise Fault("bad-expression", f"{quoted(function)} is not a function", "remove the brackets after it")
        spend(1)
        named = {name: value for name, value in named.items() if name not in ("_loop_vars", "_block_vars")}
        try:
            return function.run(*arguments, **named)
        except TypeError:
            message = f"{function.name} cannot use what is in its brackets"
            raise Fault("bad-expression", message, f"write it like {function.example}") from None

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        numbers = [side for side in (left, right) if isinstance(side, int | float)]
        if operator == "**" and len(numbers) == 2 and abs(right) > _LARGEST_POWER:
            raise too_large()
        if operator == "*" and len(numbers) == 1:
            check_size(numbers[0] * size_of(right if left is numbers[0] else left))
        if operator == "%" and isinstance(left, str):
            raise Fault("bad-expression", "% works only between numbers", 'join text with ~, like "Level " ~ 3')
        result = self.binop_table[operator](left, right)
        if isinstance(result, complex):
            raise ValueError("a negative number has no such root")
        return bounded(Items(result) if isinstance(result, tuple) else result)


class _Guard(NodeTransformer):
    """Refuses what is not allowed, and routes every loop and every new value through the budget."""

    def __init__(self, names: Collection[str]) -> None:
        self._names = {*names, *FUNCTIONS}

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        self._check(node)
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            weight = 1 + sum(1 for _ in node.find_all(nodes.Node)) / _NODES_PER_STEP
            node.iter = _through("_metered", node.iter, nodes.Const(weight))
        if isinstance(node, nodes.Compare | nodes.Operand):
            node.expr = _through("_bounded", node.expr)
        if isinstance(node, nodes.Concat):
            return _through("join", nodes.List(node.nodes, lineno=node.lineno))
        if isinstance(node, nodes.Dict):
            return _through("_group", node)
        if isinstance(node, nodes.List | nodes.Tuple) and getattr(node, "ctx", "load") == "load":
            return _through("_items", node)
        if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Slice):
            return _through("_bounded", node)
        if isinstance(node, nodes.CondExpr) and node.expr2 is None:
            node.expr2 = nodes.Const("")
        return node

    def _check(self, node: nodes.Node) -> None:
        if not isinstance(node, _ALLOWED) or getattr(node, "recursive", False):
            message = f"Jinja's {type(node).__name__.lower()} cannot be used here"
            raise FaultOnLine("bad-expression", message, "use only values, if, for and set").on(node.lineno)
        if isinstance(node, nodes.Filter):
            _require(node, "filter", FILTERS)
        elif isinstance(node, nodes.Test):
            _require(node, "test", TESTS)
        elif isinstance(node, nodes.Name) and node.ctx == "load":
            _require(node, "name", self._names)


def _require(node: nodes.Filter | nodes.Test | nodes.Name, kind: str, known: Collection[str]) -> None:
    if node.name not in known:
        message = f"there is no {kind} {quoted(node.name)} here"
        known = [name for name in known if name.isidentifier() and not name.startswith("_")]  # the rest are our own
        hint = f"use {listed(sorted(known), most=40)}" + ("; text needs quotes around it" if kind == "name" else "")
        raise FaultOnLine("unknown-name", message, hint, word=node.name, choices=known).on(node.lineno)


def _through(name: str, value: Any, *arguments: nodes.Expr) -> nodes.Filter:
    return nodes.Filter(value, name, list(arguments), [], None, None, lineno=value.lineno)


def _at_run_time(run: Any) -> Any:
    """A filter that asks for the context is never run while compiling, when there is no budget to pay from."""
    wants = getattr(run, "jinja_pass_arg", None)

    @pass_context
    def filter_(context: Any, *arguments: Any, **named: Any) -> Any:
        if wants is not None:
            first = {"context": context, "eval_context": context.eval_ctx, "environment": context.environment}
            arguments = (first[wants.name], *arguments)
        return run(*arguments, **named)

    return filter_


SANDBOX = _Sandbox(undefined=Unknown, optimized=False, keep_trailing_newline=True, trim_blocks=True)
SANDBOX.globals.clear()
SANDBOX.tests = {name: SANDBOX.tests[name] for name in TESTS}
_INTERNAL = {
    "_metered": metered,
    "_bounded": bounded,
    "_items": lambda items: bounded(Items(items)),
    "_group": lambda pairs: bounded(Namespace("this group", {str(name): value for name, value in pairs.items()})),
}
SANDBOX.filters = {name: _at_run_time(run) for name, run in (FILTERS | _INTERNAL).items()}


def compile_tree(tree: nodes.Template, names: Collection[str]) -> Template:
    """Compile a parsed template that may use `names`, and those that it sets for itself."""
    own = {node.name for node in tree.find_all(nodes.Name) if node.ctx != "load"}
    loop = {"loop"} if tree.find(nodes.For) else set()
    guarded = _Guard({*names, *own, *loop}).visit(tree)
    guarded.set_environment(SANDBOX)
    return SANDBOX.from_string(guarded)
