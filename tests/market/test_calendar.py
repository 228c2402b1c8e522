from datetime import date

import pytest

from smg.market import calendar


@pytest.mark.parametrize("day", [date.min, date(1600, 3, 1), date(2262, 4, 14), date.max])
def test_a_day_that_no_calendar_reaches_is_not_a_trading_day(day):
    assert calendar.session_on(day) is None
