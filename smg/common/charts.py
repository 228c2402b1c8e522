"""Charts as inline SVG, colored by the site's stylesheet. A charting library took as long as a whole page should.

Each chart's `label` says in words what it shows, for those who cannot see it.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from datetime import date
from fractions import Fraction
from functools import lru_cache
from math import ceil, floor, log10
from typing import NamedTuple

from django.utils import dateformat
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

# The picture, and the edges of the plot within it. SVG measures down from the top.
WIDTH = 720
HEIGHT = 270
TOP = 12
BOTTOM = HEIGHT - 32
RIGHT = WIDTH - 36

LETTER_WIDTH = 12  # on a phone, where labels are largest
LETTER_HEIGHT = 18
DATE_LABELS = 4
MOST_TICKS = 6
DAYS_BEFORE_YEARS_SHOW = 330
LINE_STYLES = ("line", "line second")


class Scale(NamedTuple):
    """Places the values from `low` to `high` along the picture, from `start` to `end`."""

    low: float
    high: float
    start: float
    end: float

    def place(self, value: float) -> float:
        share = (value - self.low) / (self.high - self.low)
        return round(self.start + share * (self.end - self.start), 1)


class NamedLine(NamedTuple):
    name: str  # a letter, written where the line ends
    style: str  # a CSS class
    values: Sequence[int]


class Band(NamedTuple):
    """The area between two lines."""

    lows: Sequence[int]
    highs: Sequence[int]


class Level(NamedTuple):
    """An amount that is marked by a line across the whole chart."""

    style: str  # a CSS class
    value: float


def line_chart(
    days: Sequence[date], series: Sequence[Sequence[float]], label: str, levels: Sequence[Level] = ()
) -> SafeString:
    """Dollars by day: one series, and perhaps a second to compare it with. Empty until there are two days to join."""
    if len(days) < 2:
        return mark_safe("")

    y = _vertical_scale([*series, *([level.value] for level in levels)], least_margin=0.02)
    amounts = _in_dollars(_round_numbers(y.low, y.high))
    x = Scale(0, len(days) - 1, _room_for(amounts.values()), RIGHT)

    lines = [_line(values, style, x, y) for values, style in zip(series, LINE_STYLES, strict=False)]
    lines.reverse()  # so that the first is drawn on top
    return _svg([*_guides(amounts, x, y), *_date_labels(days, x), *_levels(levels, x, y), *lines], label)


def score_chart(
    lines: Sequence[NamedLine], write_score: Callable[[int], str], end_label: str, label: str
) -> SafeString:
    """Several whole-number scores, step by step. `end_label` goes under the last step."""
    y = _vertical_scale([line.values for line in lines], least_margin=0.5)
    scores = {tick: write_score(int(tick)) for tick in _round_numbers(y.low, y.high) if tick.is_integer()}
    last_step = len(lines[0].values) - 1
    x = Scale(0, max(last_step, 1), _room_for(scores.values()), RIGHT)

    parts = [*_guides(scores, x, y), _label_below(RIGHT - LETTER_WIDTH, end_label)]
    heights = _spaced_out([y.place(line.values[-1]) for line in lines])
    for line, height in zip(lines, heights, strict=True):
        style = escape(line.style)
        end = f'x="{RIGHT + 2 * LETTER_WIDTH}" y="{height}"'
        parts.append(_line(line.values, f"line {style}", x, y))
        parts.append(f'<text class="amount {style}" {end}>{escape(line.name)}</text>')
    return _svg(parts, label)


def growth_chart(
    lines: Mapping[str, Sequence[int]], years: int, label: str, band: Band | None = None, reaching: int = 0
) -> SafeString:
    """Dollars by year from year 0, with room for so many years. Each line is keyed by its CSS class.

    The first is drawn on top. It is shaded down to $0, unless a band is given to shade.
    The axis goes up at least to `reaching`.
    """
    first = next(iter(lines.values()))
    band = band or Band([0] * len(first), first)
    y = _vertical_scale([[0, reaching], *band, *lines.values()], least_margin=5)
    amounts = _in_dollars(_round_numbers(y.low, y.high))
    x = Scale(0, years, _room_for(amounts.values()), RIGHT)

    way_back = " ".join(reversed(_points(band.lows, x, y).split()))
    parts = [f'<polygon class="shade" points="{_points(band.highs, x, y)} {way_back}"/>', *_guides(amounts, x, y)]
    parts += [_label_below(x.place(year), f"{year:g}") for year in _round_numbers(0, years)]
    parts += [_line(values, f"line {escape(style)}", x, y) for style, values in reversed(list(lines.items()))]
    return _svg(parts, label)


def hill_chart(ranges: Sequence[tuple[Fraction, Fraction, int]], marks: Sequence[float], label: str) -> SafeString:
    """How many portfolios had each return, with a pole at each mark. Each range is its start, end and count."""
    low = min([*marks, *(float(start) for start, _, _ in ranges)])
    high = max([*marks, *(float(end) for _, end, _ in ranges)])
    tallest = max(count for _, _, count in ranges)
    x = Scale(low, high, WIDTH - RIGHT, RIGHT)
    y = Scale(0, 1.1 * tallest, BOTTOM, TOP)

    parts = []
    for start, end, count in ranges:
        left = x.place(float(start))
        right = x.place(float(end))
        parts.append(f'<path class="bar" d="M{left} {BOTTOM}V{y.place(count)}H{right}V{BOTTOM}Z"/>')
    for mark in marks:
        parts.append(f'<path class="pole" d="M{x.place(mark)} {BOTTOM}V{TOP}"/>')
    for percent in _round_numbers(100 * low, 100 * high):
        parts.append(_label_below(x.place(percent / 100), _signed_percent(percent)))
    return _svg(parts, label)


def _spaced_out(heights: list[float]) -> list[float]:
    """Labels that would overprint move down, as far as leaves room in the picture for those below them."""
    spaced = list(heights)
    highest_free = 0.0
    from_the_top = sorted(range(len(heights)), key=lambda label: heights[label])
    for place, label in enumerate(from_the_top):
        lowest_free = BOTTOM - (len(heights) - 1 - place) * LETTER_HEIGHT
        spaced[label] = min(max(heights[label], highest_free), lowest_free)
        highest_free = spaced[label] + LETTER_HEIGHT
    return spaced


def _vertical_scale(series: Sequence[Sequence[float]], least_margin: float) -> Scale:
    """It holds every value, with a margin above and below, so that even a flat line has a scale."""
    low = min(min(values) for values in series)
    high = max(max(values) for values in series)
    margin = max((high - low) * 0.05, abs(high) * 0.001, least_margin)
    return Scale(low - margin, high + margin, BOTTOM, TOP)


def _round_numbers(low: float, high: float) -> list[float]:
    """A few numbers between these two, in steps of 1, 2 or 5 times a power of ten."""
    span = high - low
    unit = 10.0 ** floor(log10(span / MOST_TICKS))
    step = next(unit * size for size in (1, 2, 5, 10, 20) if unit * size * MOST_TICKS > span)
    multiples = range(ceil(low / step), floor(high / step) + 1)
    return [round(multiple * step, 10) for multiple in multiples]


def _in_dollars(ticks: list[float]) -> dict[float, str]:
    """With cents on all of them, if any needs it."""
    places = 0 if all(tick.is_integer() for tick in ticks) else 2
    amounts = {}
    for tick in ticks:
        sign = "−" if tick < 0 else ""
        amounts[tick] = f"{sign}${abs(tick):,.{places}f}"
    return amounts


def _signed_percent(percent: float) -> str:
    if percent == 0:
        return "0%"
    return f"{percent:+g}%".replace("-", "−")


def _room_for(labels: Iterable[str]) -> int:
    """The width that these labels need, to the left of the plot."""
    return LETTER_WIDTH * max(len(label) for label in labels) + 4


def _guides(labels: Mapping[float, str], x: Scale, y: Scale) -> list[str]:
    """A level line across the plot at each value, with its label."""
    parts = []
    for value, text in labels.items():
        height = y.place(value)
        parts.append(f'<path class="guide" d="M{x.start} {height}H{x.end}"/>')
        parts.append(f'<text class="amount" x="{x.start - 8}" y="{height}">{escape(text)}</text>')
    return parts


def _levels(levels: Sequence[Level], x: Scale, y: Scale) -> list[str]:
    return [
        f'<path class="level {escape(level.style)}" d="M{x.start} {y.place(level.value)}H{x.end}"/>' for level in levels
    ]


def _date_labels(days: Sequence[date], x: Scale) -> list[str]:
    """The first day, the last, and a few evenly between."""
    is_long = (days[-1] - days[0]).days > DAYS_BEFORE_YEARS_SHOW
    date_format = "M Y" if is_long else "M j"
    last = len(days) - 1
    indexes = sorted({round(number * last / (DATE_LABELS - 1)) for number in range(DATE_LABELS)})
    return [_label_below(x.place(index), dateformat.format(days[index], date_format)) for index in indexes]


def _label_below(x: float, text: str) -> str:
    return f'<text x="{x}" y="{HEIGHT - 6}">{escape(text)}</text>'


def _line(values: Sequence[float], style: str, x: Scale, y: Scale) -> str:
    return f'<polyline class="{style}" points="{_points(values, x, y)}"/>'


def _points(values: Sequence[float], x: Scale, y: Scale) -> str:
    """Forty of a class's charts are drawn at once, and calling `place` for each point took a third of their time."""
    low, high, start, end = y
    stretch = (end - start) / (high - low)
    heights = [start + (value - low) * stretch for value in values]
    points = zip(_places_along(x, len(values)), heights, strict=True)
    return " ".join(f"{across},{height:.1f}" for across, height in points)


@lru_cache(maxsize=64)
def _places_along(x: Scale, count: int) -> tuple[str, ...]:
    return tuple(str(x.place(index)) for index in range(count))


def _svg(parts: Iterable[str], label: str) -> SafeString:
    """Each part has escaped its own text."""
    frame = '<svg class="chart" viewBox="0 0 {} {}" role="img" aria-label="{}">{}</svg>'
    return format_html(frame, WIDTH, HEIGHT, label, mark_safe("".join(parts)))
