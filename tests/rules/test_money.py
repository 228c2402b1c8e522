from datetime import date
from decimal import ROUND_HALF_UP, Decimal

import pytest
from hypothesis import given
from hypothesis import strategies as st

from smg.rules.fees import fees_for, sec_fee_rate
from smg.rules.money import money_text, price_text, value_of
from smg.rules.settings import InvalidSetting, Rules
from smg.rules.valuation import Valuation
from tests.support.paper import Paper, rules_with


@given(st.integers(-(10**9), 10**9), st.integers(1, 10**11))
def test_values_round_halves_away_from_zero(quantity, price):
    assert value_of(quantity, price) == (Decimal(quantity * price) / 100).quantize(1, ROUND_HALF_UP)


def test_money_and_prices_in_words():
    assert [money_text(-123456), money_text(5)] == ["−$1,234.56", "$0.05"]
    assert [price_text(500000), price_text(1234), price_text(12345670)] == ["$50.00", "$0.1234", "$1,234.567"]


def test_the_published_account_summary_of_2002():
    value = Valuation(rules_with(leverage="2"), -1984563, 15761297, 0, 13776734, 15761297, 0)
    assert (float(value.requirement), value.buying_power, value.maintenance) == (7880648.5, 11792171, 4728389)


def test_buying_and_selling_pay_their_fees():
    game = Paper().go("10-01 10:00")
    game.order("buy", 10, "CALM")
    assert (game.cash, game.equity, game.value.buying_power) == ("99,495.00", "99,995.00", 14949250)
    game.order("sell", 10, "CALM")
    assert game.cash == "99,989.98"  # $500 × 20.60 per million is 1.03 cents, rounded up


@pytest.mark.parametrize(
    ("day", "rate"),
    [
        ("2008-09-15", "23.10"),
        ("2020-02-17", "20.70"),
        ("2020-02-18", "22.10"),
        ("2025-05-14", "0"),
        ("2027-01-04", "20.60"),
    ],
)
def test_the_sec_fee_follows_the_date(day, rate):
    assert sec_fee_rate(date.fromisoformat(day), Rules()) == Decimal(rate)


def test_a_percentage_commission_is_added_to_the_flat_one():
    assert fees_for(12525, date(2026, 10, 1), rules_with(commission_rate="0.02"), selling=False) == (500 + 251, 0)


def test_the_basis_is_average_cost_and_ends_at_zero():
    game = Paper().go("10-05 10:00")
    game.order("buy", 10, "RISE")
    game.go("10-06 10:00").order("buy", 20, "RISE")
    game.order("sell", 10, "RISE")
    assert game.portfolio.position(game.ids["RISE"]).basis == 227333  # two thirds of $3,410.00
    game.order("sell", 20, "RISE")
    assert sum(entry.basis for entry in game.ledger) == 0
    assert sum(entry.gain for entry in game.ledger) == game.portfolio.cash - 10_000_000


@pytest.mark.parametrize(
    ("name", "value"),
    [("leverage", "0.9"), ("leverage", "4"), ("starting_cash", "0"), ("commission", "1.005"), ("debit_rate", "NaN")],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(InvalidSetting) as error:
        rules_with(**{name: value})
    assert error.value.name == name
