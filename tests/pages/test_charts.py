import re
from datetime import date, timedelta

import pytest

from smg.common.charts import BOTTOM, TOP, line_chart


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
