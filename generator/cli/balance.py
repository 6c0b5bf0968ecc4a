"""A deck's balance, drawn with letters."""

from collections.abc import Iterator

from generator.balance.charts import Bars, Scatter
from generator.balance.summary import Summary

_BAR_WIDTH = 24
_COLUMNS = 50
_ROWS_PER_TICK = 2


def balance_lines(summary: Summary) -> Iterator[str]:
    yield from ("", "Balance")
    yield from (f"  {line}" for line in (*summary.findings, summary.caveat))
    for scatter in summary.scatters:
        yield from ("", scatter.title, f"  {scatter.note}", *_scatter(scatter))
    for bars in summary.bars:
        yield from ("", bars.title, f"  {bars.note}", *_bars(bars))


def _bars(chart: Bars) -> Iterator[str]:
    longest = max(row.value for row in chart.rows) or 1
    width = max(len(row.label) for row in chart.rows)
    for row in chart.rows:
        yield f"  {row.label:{width}} {row.shown:>12}  {'█' * round(_BAR_WIDTH * row.value / longest)}".rstrip()


def _scatter(chart: Scatter) -> Iterator[str]:
    top = (len(chart.y_ticks) - 1) * _ROWS_PER_TICK
    cells = [[" "] * (_COLUMNS + 1) for _ in range(top + 1)]
    names: list[list[str]] = [[] for _ in cells]
    for dot in sorted(chart.dots, key=lambda dot: dot.is_outlier):
        row = round(dot.y * top)
        cells[row][round(dot.x * _COLUMNS)] = "!" if dot.is_outlier else "o"
        if dot.name:
            names[row].append(f"! {dot.name}")
    labels = {round(tick.along * top): tick.label for tick in chart.y_ticks}
    margin = max(map(len, [chart.y_label, *labels.values()]))
    yield f"  {chart.y_label:>{margin}}"
    for row in reversed(range(top + 1)):
        yield f"  {labels.get(row, ''):>{margin}} |{''.join(cells[row])}  {', '.join(names[row])}".rstrip()
    yield f"  {'':{margin}} +{'-' * (_COLUMNS + 1)}"
    numbers = ""
    for tick in chart.x_ticks:
        numbers = f"{numbers.ljust(round(tick.along * _COLUMNS))}{tick.label} "
    yield f"  {'':{margin}}  {numbers} {chart.x_label}"
