from decimal import Decimal
from fractions import Fraction

import pytest

from smg.reports.calculation import dollars, money, number, percent, price_each


@pytest.mark.parametrize(
    ("calculation", "text", "value"),
    [
        (number(1200), "1,200", 1200),
        (money(-123_450), "−$1,234.50", Fraction(-2469, 2)),
        (dollars(Decimal("0.123456")), "$0.123456", Fraction("0.123456")),
        (percent(Decimal("0.0075")), "0.75%", Fraction(3, 400)),
        (number(10) * dollars(50) + dollars(5), "10 × $50.00 + $5.00", 505),
        (number(2) * (dollars(3) + dollars(4)), "2 × ($3.00 + $4.00)", 14),
        (dollars(9) - (dollars(3) - dollars(1)), "$9.00 − ($3.00 − $1.00)", 7),
        ((dollars(3) + dollars(5)) / number(4), "($3.00 + $5.00) ÷ 4", 2),
    ],
)
def test_its_text_is_what_was_worked_out(calculation, text, value):
    assert (calculation.text, calculation.value) == (text, value)


@pytest.mark.parametrize(("shares", "cents", "text"), [(3, 10_000, "$33.3333"), (3000, 10_000_000, "$33.333333")])
def test_a_price_gets_only_the_decimals_that_its_value_needs(shares, cents, text):
    assert price_each(shares, Fraction(1_000_000, 3), cents).text == text


def test_a_price_is_never_bent_to_fit_a_wrong_value():
    assert price_each(10, 500_000, 50_001).text == "$50.00"
