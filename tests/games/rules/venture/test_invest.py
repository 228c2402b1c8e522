"""Paying for brand at Marketing, and for quality at Quality."""

import pytest

from games.engine.moves import Illegal
from tests.games.rules.venture.positions import ADA, BEN, HIGH, decide, shop, spend, venture, with_two_businesses


def test_brand_costs_5000_a_level():
    game = decide(venture(), "marketing", "invest", b0=2)
    assert (shop(game).brand, game.cash[ADA]) == (2, 15_000)
    assert (shop(game, BEN).brand, game.cash[BEN]) == (0, 25_000)


def test_quality_costs_6000_a_level():
    game = decide(venture(), "quality", "invest", b0=1)
    assert (shop(game).quality, game.cash[ADA]) == (HIGH, 19_000)


@pytest.mark.parametrize(("name", "most"), [("marketing", 2), ("quality", 1)])
def test_neither_goes_above_its_top_level(name, most):
    with pytest.raises(Illegal, match=f"from 0 to {most}"):
        decide(venture(), name, "invest", b0=most + 1)


def test_an_overdrawn_seat_cannot_invest_but_can_still_answer():
    game = spend(venture(), ADA, 61_000)
    with pytest.raises(Illegal, match=r"takes \$5,000"):
        decide(game, "marketing", "invest", b0=1)
    assert decide(game, "marketing", "invest", b0=0).cash[ADA] == -1000


def test_the_cash_must_cover_every_business():
    game = spend(with_two_businesses(venture()), ADA, 36_000)
    with pytest.raises(Illegal, match=r"takes \$15,000, and @0 has \$14,000"):
        decide(game, "marketing", "invest", b0=1, b1=2)
