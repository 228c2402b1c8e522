"""Charts as inline SVG. They carry no styles or scripts: the site's stylesheet colours them."""

from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from typing import Any
from xml.etree import ElementTree

import pygal
from django.utils import dateformat
from django.utils.safestring import SafeString, mark_safe
from pygal.style import Style

pygal.etree.etree.to_etree()  # the standard library's trees, whether or not lxml is installed
DATE_LABELS = 4
FRAME = {
    "width": 720,
    "height": 270,
    "margin": 4,
    "margin_right": 24,
    "margin_top": 10,
    "css": [],
    "js": [],
    "style": Style(label_font_size=17, major_label_font_size=17),
    "show_legend": False,
    "truncate_label": -1,
}


def line_chart(days: Sequence[date], series: Sequence[Sequence[float]], label: str, unit: str = "$") -> SafeString:
    """Empty until there are two days to join."""
    if len(days) < 2:
        return mark_safe("")
    low, high = min(map(min, series)), max(map(max, series))
    places = 2 if high - low < 10 and high < 1000 else 0
    padding = max((high - low) * 0.05, abs(high) * 0.001, 0.01)
    chart = pygal.Line(
        **FRAME,
        show_dots=False,
        show_minor_x_labels=False,
        range=(low - padding, high + padding),
        min_scale=3,
        max_scale=6,
        value_formatter=lambda value: f"{'−' if value < 0 else ''}{unit}{abs(value):,.{places}f}",
    )
    chart.x_labels = [dateformat.format(day, "M Y" if (days[-1] - days[0]).days > 330 else "M j") for day in days]
    chart.config.x_labels_major_count = min(DATE_LABELS, len(days))
    for values in series:
        chart.add("", values)
    return _inline(chart, label, "chart")


def hill_chart(ranges: Sequence[tuple[Fraction, Fraction, int]], marks: Sequence[float], label: str) -> SafeString:
    """How many portfolios had each return, with a pole at each mark."""
    bars = [(count, 100 * float(low), 100 * float(high)) for low, high, count in ranges]
    tallest, pole = max(bar[0] for bar in bars), (bars[-1][2] - bars[0][1]) / 400
    chart = pygal.Histogram(
        **FRAME,
        show_y_labels=False,
        margin_left=24,
        x_value_formatter=lambda value: f"{value:+g}%".replace("+0%", "0%").replace("-", "−"),
    )
    chart.add("", bars)
    chart.add("", [(tallest * 1.1, 100 * mark - pole, 100 * mark + pole) for mark in marks])
    return _inline(chart, label, "chart hill")


def _inline(chart: Any, label: str, style: str) -> SafeString:
    svg = chart.render_tree()
    for parent in list(svg.iter()):
        parent[:] = [child for child in parent if child.tag not in ("defs", "title", "desc", ElementTree.Comment)]
        parent.attrib.pop("id", None)
        parent.attrib.pop("style", None)
    svg.attrib = {"viewBox": svg.attrib["viewBox"], "class": style, "role": "img", "aria-label": label}
    return mark_safe(ElementTree.tostring(svg, encoding="unicode"))
