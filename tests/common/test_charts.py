import re
from datetime import date, timedelta
from fractions import Fraction
from itertools import pairwise

import pytest

from smg.common.charts import BOTTOM, TOP, Band, NamedLine, growth_chart, hill_chart, line_chart, score_chart


@pytest.mark.parametrize(
    ("values", "labels"),
    [
        ([100_000, 104_200, 98_100], ["$98,000", "$100,000", "$102,000", "$104,000"]),
        ([100_000, 100_000], ["$99,900", "$99,950", "$100,000", "$100,050", "$100,100"]),
        ([3.1, 3.5], ["$3.10", "$3.20", "$3.30", "$3.40", "$3.50"]),
        ([0, 0], ["−$0.02", "−$0.01", "$0.00", "$0.01", "$0.02"]),
        ([100_000, -60_000], ["−$50,000", "$0", "$50,000", "$100,000"]),
    ],
)
def test_a_line_fits_its_frame_beside_round_amounts(values, labels):
    svg = line_chart([date(2026, 10, 1) + timedelta(days=n) for n in range(len(values))], [values], "A <b> chart")
    assert re.findall(r'class="amount".*?>(.*?)<', svg) == labels
    heights = [float(y) for y in re.findall(r"[\d.]+,([\d.]+)", svg.partition("points=")[2])]
    assert all(TOP <= y <= BOTTOM for y in heights)
    assert sorted(range(len(values)), key=lambda n: -heights[n]) == sorted(range(len(values)), key=values.__getitem__)
    assert "<b>" not in svg


def labels_of(svg):
    return re.findall(r"<text.*?>(.*?)<", svg)


def days_apart(step):
    return [date(2026, 10, 1) + timedelta(days=step * number) for number in range(4)]


def test_one_day_makes_no_chart():
    assert line_chart([date(2026, 10, 1)], [[100]], "A chart") == ""


def test_a_short_chart_names_days_and_a_long_one_names_years():
    assert labels_of(line_chart(days_apart(7), [[1, 2, 3, 4]], ""))[-4:] == ["Oct 1", "Oct 8", "Oct 15", "Oct 22"]
    assert labels_of(line_chart(days_apart(122), [[1, 2, 3, 4]], ""))[-4:] == [
        "Oct 2026",
        "Jan 2027",
        "Jun 2027",
        "Oct 2027",
    ]


def test_the_first_series_is_drawn_over_the_second():
    svg = line_chart(days_apart(1), [[1, 2, 3, 4], [4, 3, 2, 1]], "")
    assert re.findall(r'<polyline class="(.*?)"', svg) == ["line second", "line"]


def test_scores_are_written_in_their_own_unit_and_each_line_is_named():
    lines = [NamedLine("A", "seat-0", [0, 6, 12]), NamedLine("B", "seat-1", [0, 0, 4])]
    svg = score_chart(lines, "{} <pts>".format, "Move 2", "Scores")
    assert labels_of(svg) == ["0 &lt;pts&gt;", "5 &lt;pts&gt;", "10 &lt;pts&gt;", "Move 2", "A", "B"]


def test_scores_before_any_move_have_a_scale_with_no_fractions():
    svg = score_chart([NamedLine("A", "seat-0", [0])], str, "Move 0", "Scores")
    assert labels_of(svg) == ["0", "Move 0", "A"]


@pytest.mark.parametrize("score", [0, 9])
def test_the_names_of_lines_that_end_together_do_not_overprint(score):
    svg = score_chart([NamedLine(name, "seat-0", [0, 9, score]) for name in "ABCD"], str, "Move 2", "Scores")
    heights = [float(height) for height in re.findall(r'class="amount seat-0" x="\d+" y="([\d.]+)"', svg)]
    assert [round(below - above) for above, below in pairwise(heights)] == [18, 18, 18]
    assert heights[0] >= TOP
    assert heights[-1] <= BOTTOM


def test_a_hill_is_wide_enough_for_a_mark_beyond_its_bars():
    ranges = [(Fraction(-1, 10), Fraction(0), 1), (Fraction(0), Fraction(1, 10), 3)]
    svg = hill_chart(ranges, [0.3], "Returns")
    assert labels_of(svg) == ["−10%", "0%", "+10%", "+20%", "+30%"]
    assert svg.count('class="bar"') == 2
    assert 'class="pole" d="M684.0 ' in svg


@pytest.mark.parametrize("values", [[0, 4000, 9000], [0, 0, 0], [0, -3000, -8000]])
def test_growth_is_drawn_from_zero_in_whole_dollars_with_room_for_the_years_to_come(values):
    svg = growth_chart({"you": values}, 10, "A chart")
    amounts = re.findall(r'class="amount".*?>(.*?)<', svg)
    assert "$0" in amounts
    assert re.findall(r"<text x.*?>(.*?)<", svg) == ["0", "2", "4", "6", "8", "10"]
    heights = [float(y) for y in re.findall(r"[\d.]+,([\d.]+)", svg.partition("<polyline")[2])]
    assert len(heights) == 3
    assert all(TOP <= y <= BOTTOM for y in heights)


def test_a_band_is_shaded_between_its_two_lines():
    chart = growth_chart({"low": [0, 10], "high": [0, 90]}, 1, "Spread", Band([0, 10], [0, 90]))
    shade, highs, lows = (points.split() for points in re.findall(r'points="([^"]+)"', chart))
    assert shade == highs + lows[::-1]
