"""Row numbers as a message words them."""

from collections.abc import Iterable

from generator.diagnostics import listed


def named_rows(numbers: Iterable[int], noun: str = "row") -> str:
    """Like "rows 2 to 9 and 12"."""
    ordered = sorted(set(numbers))
    runs: list[list[int]] = []
    for number in ordered:
        if runs and runs[-1][-1] == number - 1:
            runs[-1].append(number)
        else:
            runs.append([number])
    parts = [part for run in runs for part in ([f"{run[0]} to {run[-1]}"] if len(run) > 2 else map(str, run))]
    return f"{noun if len(ordered) == 1 else noun + 's'} {listed(parts, 'and')}"
