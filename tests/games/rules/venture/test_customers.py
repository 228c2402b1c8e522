import pytest

from games.rules.venture.accounts import Account
from tests.games.rules.venture import positions
from tests.games.rules.venture.positions import ADA, BEN, HIGH, LOW, journal, shop, short_of_stock, step, venture
from tests.support.games import play
from tests.support.screens import news


def units_sold(game):
    return [2000 - shop(game, seat).units for seat in game.seats]


@pytest.mark.parametrize("spins", [(10, 7, 2), (7, 7, 2, 9, 1)], ids=["no tie", "a tie spins again"])
def test_the_businesses_that_suit_the_customer_race_for_orders(spins):
    game = venture()
    for seat in range(3):
        shop(game, seat).quality = HIGH
        shop(game, seat).price = 40
    step(game, "customers", positions.WANTS_HIGH_QUALITY, *spins)
    assert (units_sold(game), game.cash[ADA]) == ([1000, 500, 300, 0], 25_000 + 40_000)


def test_everyone_after_third_place_sells_100():
    game = step(venture(5), "customers", positions.WANTS_30_DOLLARS, 1, 2, 3, 4, 5)
    assert (units_sold(game), game.supply) == ([100, 100, 300, 500, 1000], 2000)


def test_a_customer_takes_any_price_up_to_their_limit():
    game = venture(3)
    shop(game, ADA).price = 35
    shop(game, BEN).price = 20
    step(game, "customers", positions.WANTS_30_DOLLARS, 9, 1)
    assert news(game) == "Sensible Sue ($30 or less): Ben sells 1,000 for $20,000, Cleo sells 500 for $15,000."


def test_a_customer_takes_better_quality_than_they_asked_for():
    game = venture(2)
    shop(game, ADA).quality = LOW
    shop(game, BEN).quality = HIGH
    step(game, "customers", positions.WANTS_MEDIUM_QUALITY)
    assert news(game) == "Careful Carmen (medium quality+): Ben sells 1,000 for $30,000."


def test_a_customer_whom_nobody_suits_buys_nothing():
    game = step(venture(), "customers", positions.WANTS_A_BRAND)
    assert news(game) == "Trendy Trent (brand 1+): nobody sells anything."


def test_a_business_that_is_short_may_buy_from_a_rival_first():
    game = short_of_stock()
    assert game.waiting() == [ADA]
    positions.deal(game, "buy", "units", 300, price=3000)
    assert journal(play(game, ADA, "pass"), ADA, Account.SALES) == [30_000]


def test_otherwise_it_sells_what_it_has():
    assert journal(play(short_of_stock(), ADA, "pass"), ADA, Account.SALES) == [21_000]


def test_it_is_not_asked_when_deals_are_off():
    game = short_of_stock(deals=False)
    assert (game.waiting(), shop(game).units) == ([], 0)


def test_it_is_not_asked_when_no_rival_has_stock():
    game = positions.lose_stock(positions.lose_stock(venture(2), ADA, 1300), BEN, 2000)
    shop(game).quality = HIGH
    assert step(game, "customers", positions.WANTS_HIGH_QUALITY).waiting() == []
