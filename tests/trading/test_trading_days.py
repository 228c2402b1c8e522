"""Which dates a competition can have."""

from datetime import date

import pytest
from django.core.exceptions import ValidationError

from smg.market.models import Market
from smg.trading.competitions import check_covered, trading_days

UPLOADED = Market(first_day=date(2026, 9, 30), last_day=date(2026, 11, 30))


def refusal_of(check, *arguments):
    with pytest.raises(ValidationError) as raised:
        check(*arguments)
    return raised.value.message_dict


def test_weekends_and_holidays_are_left_out():
    sessions = trading_days(date(2026, 11, 25), date(2026, 11, 29))
    assert [session.day.day for session in sessions] == [25, 27]


def test_one_day_is_enough():
    assert len(trading_days(date(2026, 10, 1), date(2026, 10, 1))) == 1


@pytest.mark.parametrize(
    ("starts_on", "ends_on", "refusal"),
    [
        (date(2026, 10, 2), date(2026, 10, 1), "The last day must not be before the first day."),
        (date(2020, 1, 2), date(2025, 2, 3), "A competition can last at most 5 years."),
        (
            date(2026, 10, 3),
            date(2026, 10, 4),
            "The stock market is closed on all of these days. Choose a later last day.",
        ),
    ],
)
def test_a_last_day_that_cannot_be(starts_on, ends_on, refusal):
    assert refusal_of(trading_days, starts_on, ends_on) == {"ends_on": [refusal]}


def test_a_date_beyond_the_calendar_is_blamed_on_its_own_field():
    assert list(refusal_of(trading_days, date(1066, 10, 14), date(2026, 10, 1))) == ["starts_on"]
    assert list(refusal_of(trading_days, date(2026, 10, 1), date(9999, 1, 1))) == ["ends_on"]


@pytest.mark.parametrize("starts_on", [date(2026, 9, 30), date(2026, 12, 1)])
def test_an_uploaded_market_needs_a_close_before_the_first_day(starts_on):
    assert refusal_of(check_covered, UPLOADED, starts_on, date(2026, 12, 1)) == {
        "starts_on": [
            "This market has prices from 2026-09-30 to 2026-11-30. Start after its first day, and by its last."
        ]
    }


def test_an_uploaded_market_needs_prices_to_the_end():
    assert refusal_of(check_covered, UPLOADED, date(2026, 10, 1), date(2026, 12, 1)) == {
        "ends_on": ["This market has prices from 2026-09-30 to 2026-11-30. End on or before its last day."]
    }
