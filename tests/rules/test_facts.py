import json
from datetime import date
from decimal import Decimal
from fractions import Fraction

import pytest

from smg.rules.facts import Code, Unit
from smg.rules.orders import Side

EXAMPLE = Code("example", day=Unit.DATE, price=Unit.PRICE, cap=Unit.RATE, side=Unit.CHOICE)


def test_a_fact_comes_back_from_json_as_it_was():
    fact = EXAMPLE(day=date(2026, 10, 5), price=Fraction(7, 2), cap=Decimal("0.25"), side=Side.BUY)
    assert fact == {"code": "example", "figures": {"day": "2026-10-05", "price": 4, "cap": "0.25", "side": "buy"}}
    assert json.loads(json.dumps(fact)) == fact


@pytest.mark.parametrize("figures", [{}, {"symbol": "CALM", "price": 1}, {"ticker": "CALM"}])
def test_a_figure_cannot_be_left_out_added_or_misnamed(figures):
    with pytest.raises(TypeError, match=r"blocked takes the figures \['symbol'\]"):
        Code("blocked", symbol=Unit.TEXT)(**figures)
