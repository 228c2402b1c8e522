"""Charts as inline SVG, colored by the site's stylesheet. A charting library took as long as a whole page should."""

from collections.abc import Callable, Iterable, Sequence
from datetime import date
from fractions import Fraction
from math import ceil, floor, log10

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

WIDTH = 720
HEIGHT = 270
TOP = 12
BOTTOM = HEIGHT - 32
RIGHT = WIDTH - 36
LETTER_WIDTH = 12  # on a phone, where labels are largest
DATE_LABELS = 4
MOST_TICKS = 6


def line_chart(days: Sequence[date], series: Sequence[Sequence[float]], label: str) -> SafeString:
    """Of dollars. Empty until there are two days to join."""
    if len(days) < 2:
        return mark_safe("")
    low = min(map(min, series))
    high = max(map(max, series))
    padding = max((high - low) * 0.05, abs(high) * 0.001, 0.02)
    ticks = _round_numbers(low - padding, high + padding)
    places = 0 if all(tick == int(tick) for tick in ticks) else 2
    amounts = {tick: f"{'−' if tick < 0 else ''}${abs(tick):,.{places}f}" for tick in ticks}
    left = LETTER_WIDTH * max(map(len, amounts.values())) + 4
    x = _scale(0, len(days) - 1, left, RIGHT)
    y = _scale(low - padding, high + padding, BOTTOM, TOP)
    parts = []
    for tick, text in amounts.items():
        parts.append(f'<path class="guide" d="M{left} {y(tick)}H{RIGHT}"/>')
        parts.append(f'<text class="amount" x="{left - 8}" y="{y(tick)}">{text}</text>')
    for index in sorted({round(n * (len(days) - 1) / (DATE_LABELS - 1)) for n in range(DATE_LABELS)}):
        day = days[index]
        parts.append(_below(x(index), f"{day:%b} {day.year if (days[-1] - days[0]).days > 330 else day.day}"))
    for values, style in reversed(list(zip(series, ("line", "line second"), strict=False))):
        points = " ".join(f"{x(index)},{y(value)}" for index, value in enumerate(values))
        parts.append(f'<polyline class="{style}" points="{points}"/>')
    return _svg(parts, label)


def hill_chart(ranges: Sequence[tuple[Fraction, Fraction, int]], marks: Sequence[float], label: str) -> SafeString:
    """How many portfolios had each return, with a pole at each mark."""
    low = min([float(ranges[0][0]), *marks])
    high = max([float(ranges[-1][1]), *marks])
    x = _scale(low, high, WIDTH - RIGHT, RIGHT)
    y = _scale(0, 1.1 * max(count for _, _, count in ranges), BOTTOM, TOP)
    parts = [
        f'<path class="bar" d="M{x(float(start))} {BOTTOM}V{y(count)}H{x(float(end))}V{BOTTOM}Z"/>'
        for start, end, count in ranges
    ]
    parts += [f'<path class="pole" d="M{x(mark)} {BOTTOM}V{TOP}"/>' for mark in marks]
    for percent in _round_numbers(100 * low, 100 * high):
        parts.append(_below(x(percent / 100), f"{percent:+g}%".replace("-", "−") if percent else "0%"))
    return _svg(parts, label)


def _scale(low: float, high: float, start: float, end: float) -> Callable[[float], float]:
    return lambda value: round(start + (value - low) / (high - low) * (end - start), 1)


def _round_numbers(low: float, high: float) -> list[float]:
    unit = 10.0 ** floor(log10((high - low) / MOST_TICKS))
    step = next(unit * size for size in (1, 2, 5, 10, 20) if unit * size * MOST_TICKS > high - low)
    return [round(number * step, 10) for number in range(ceil(low / step), floor(high / step) + 1)]


def _below(x: float, text: str) -> str:
    return f'<text x="{x}" y="{HEIGHT - 6}">{text}</text>'


def _svg(parts: Iterable[str], label: str) -> SafeString:
    """The parts hold only numbers and dates."""
    frame = '<svg class="chart" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>'
    return format_html(frame, WIDTH, HEIGHT, label, mark_safe("".join(parts)))
