"""What a student is told when an order is refused as it is entered."""

from dataclasses import replace

import pytest

from smg.rules.orders import Order
from smg.rules.securities import Barred
from smg.wording import words
from tests.support.markets import at
from tests.support.paper import Paper


def game_with(symbol, **facts):
    """In which one security's listing is changed."""
    game = Paper(bonds=True).go("10-06 10:00")
    security = game.ids[symbol]
    game.tape.listings[security] = replace(game.tape.listings[security], **facts)
    return game


def told(refusal):
    return refusal.reason, words(refusal.fact)


def test_before_the_first_day():
    game = Paper()
    game.now = at("09-30 12:00")
    assert told(game.order("buy", 10, "CALM")) == (
        "competition_closed",
        "The competition has not begun. You can trade from October 01, 2026.",
    )


def test_after_the_last_close():
    assert told(Paper().go("11-30 16:00").order("buy", 10, "CALM")) == (
        "competition_closed",
        "The competition is over, so there is no more trading. You can still see your results.",
    )


def test_a_company_that_was_bought_out():
    assert told(Paper().go("10-08 10:00").order("buy", 10, "GONE")) == (
        "unknown_security",
        "GONE was bought out or closed down and no longer trades. Choose something else.",
    )


def test_a_bond_on_the_day_that_it_matures():
    assert told(game_with("TBOND", maturity=at("10-06 10:00").date()).order("buy", 100, "TBOND")) == (
        "unknown_security",
        "TBOND has matured and no longer trades. Choose something else.",
    )


@pytest.mark.parametrize(("exchange", "where"), [("otc", "over the counter"), ("LSE", "on LSE")])
def test_another_exchange_is_named(exchange, where):
    assert told(game_with("CALM", exchange=exchange).order("buy", 10, "CALM")) == (
        "not_listed",
        f"CALM trades {where}. Choose something listed on Nasdaq or the New York Stock Exchange.",
    )


@pytest.mark.parametrize(
    ("barred", "because"),
    [
        (Barred.LEVERAGED, "it is a leveraged or inverse ETF, which swings far more than the market"),
        (Barred.THIN, "fewer than 10,000 of its shares trade on an average day"),
    ],
)
def test_a_barred_security_says_why(barred, because):
    assert told(game_with("CALM", barred=barred).order("short", 10, "CALM")) == (
        "blocked",
        f"CALM is not allowed, because {because}. Choose something else.",
    )


@pytest.mark.parametrize("facts", [{"barred": Barred.THIN}, {"exchange": "OTC"}])
def test_what_may_not_be_bought_can_still_be_sold(facts):
    assert game_with("CALM", **facts).order("sell", 10, "CALM").reason == "not_enough_held"


@pytest.mark.parametrize(("rating", "said"), [("BB+", "is rated BB+"), ("", "has no rating")])
def test_a_bond_needs_a_good_rating(rating, said):
    assert told(game_with("JUNK", rating=rating).order("buy", 1000, "JUNK")) == (
        "low_rating",
        f"JUNK {said}. Choose a Treasury, or a bond rated BBB or better.",
    )


def test_bbb_is_good_enough():
    assert isinstance(game_with("JUNK", rating="BBB").order("buy", 1000, "JUNK"), Order)


@pytest.mark.parametrize(("face", "nearest"), [(2999, "$2,000"), (1, "$1,000")])
def test_a_bond_trades_in_whole_steps(face, nearest):
    assert told(game_with("JUNK", rating="AA").order("buy", face, "JUNK")) == (
        "bad_quantity",
        f"JUNK trades in steps of $1,000 of face value. Try {nearest}.",
    )


def test_the_smallest_short_sale():
    assert told(Paper(min_shares=1000).go("10-06 10:00").order("short", 999, "CALM")) == (
        "bad_quantity",
        "The smallest order to short is 1,000 shares. Try 1,000 or more.",
    )
