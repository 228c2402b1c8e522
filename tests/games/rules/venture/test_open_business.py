import pytest

from games.engine.moves import Illegal
from tests.games.rules.venture import positions
from tests.games.rules.venture.positions import ADA, earn, step, venture, with_two_businesses
from tests.support.games import play
from tests.support.screens import news


def test_a_second_business_costs_65000_of_equity():
    assert venture().equity(ADA) == 35_000
    game = with_two_businesses(venture())
    second = game.owners[ADA].businesses[1]
    assert (game.equity(ADA), game.cash[ADA], second.units, second.price) == (135_000 - 65_000, 50_000, 2000, 25)
    assert news(game) == "Ada opens another business."


@pytest.mark.parametrize(("earned", "asked"), [(74_999, []), (75_000, [ADA])])
def test_only_a_seat_with_100000_is_asked(earned, asked):
    assert step(earn(venture(), ADA, earned), "expand").waiting() == asked


def test_the_cash_must_still_be_there():
    game = positions.spend(step(earn(venture(), ADA, 75_000), "expand"), ADA, 1)
    with pytest.raises(Illegal, match=r"takes \$100,000"):
        play(game, ADA, "open_business", price=25)


def test_a_seat_may_decline():
    game = positions.decide(earn(venture(), ADA, 75_000), "expand", "pass")
    assert (len(game.owners[ADA].businesses), game.cash[ADA]) == (1, 100_000)


def test_three_businesses_are_the_most():
    game = with_two_businesses(with_two_businesses(venture()))
    assert step(earn(game, ADA, 100_000), "expand").waiting() == []


def test_new_businesses_can_be_turned_off():
    assert step(earn(venture(new_businesses=False), ADA, 100_000), "expand").waiting() == []
