import pytest

from games.engine.moves import Illegal
from tests.games.rules.venture.positions import ADA, BEN, decide, shop, time_runs_out, venture, with_two_businesses
from tests.support.games import play
from tests.support.screens import news


def test_opening_prices_are_sealed_until_all_are_in():
    game = play(venture(2), ADA, "set_price", b0=40)
    assert (shop(game).price, game.waiting()) == (30, [BEN])
    play(game, BEN, "set_price", b0=20)
    assert (shop(game).price, shop(game, BEN).price) == (40, 20)
    assert (news(game), game.phase, game.round) == ("Prices are set.", "marketing", 1)


@pytest.mark.parametrize("price", [15, 22, 45])
def test_a_price_is_20_to_40_in_steps_of_5(price):
    with pytest.raises(Illegal, match="from 20 to 40, in steps of 5"):
        play(venture(), ADA, "set_price", b0=price)


def test_the_timer_keeps_the_price():
    game = venture()
    shop(game).price = 35
    assert shop(time_runs_out(game)).price == 35


def test_each_business_has_its_own_price():
    game = decide(with_two_businesses(venture()), "price", "set_price", b0=20, b1=40)
    assert [business.price for business in game.owners[ADA].businesses] == [20, 40]
