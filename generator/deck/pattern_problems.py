"""One mistake in a pattern is one problem, however many cards the pattern makes."""

from collections.abc import Iterable
from dataclasses import replace

from generator.deck.model import Pile
from generator.diagnostics import Problem
from generator.source.nodes import Node, scalars


def once_per_pattern(problems: Iterable[Problem], piles: Iterable[Pile]) -> tuple[Problem, ...]:
    """Of the problems of one kind at one spot in a pattern or its values, the first stays and counts the others."""
    lines = {line for node in _pattern_nodes(piles) for line in _lines_of(node)}
    alike: dict[object, list[Problem]] = {}
    for problem in problems:
        spot = (problem.severity, problem.code, problem.file, problem.line, problem.column, problem.cell)
        alike.setdefault(spot if (problem.file, problem.line) in lines else problem, []).append(problem)
    return tuple(_counted(first, len(others)) for first, *others in alike.values())


def _pattern_nodes(piles: Iterable[Pile]) -> set[Node]:
    patterns = {card.pattern for pile in piles for card in pile.cards if card.pattern}
    ranges = {each.node: each for pattern in patterns for field in pattern.fields for each in field.ranges}
    brought = {node for each in ranges.values() for _, node in each.brings.values()}
    return {pattern.entries.node for pattern in patterns} | ranges.keys() | brought


def _lines_of(node: Node) -> list[tuple[str, int]]:
    last = max((text.line + text.text.count("\n") for text in scalars(node)), default=node.line)
    return [(node.source.path, line) for line in range(node.line, last + 1)]


def _counted(problem: Problem, others: int) -> Problem:
    if not others:
        return problem
    return replace(problem, message=f"{problem.message} (and {others:,} more like it, from the same pattern)")
