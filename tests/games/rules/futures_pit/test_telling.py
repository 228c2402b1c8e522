"""What each seat is told, and what the whole class is."""

import pytest

from tests.games.rules.futures_pit import positions as at
from tests.games.rules.futures_pit.positions import ADA, BEN, CLEO, land, pit, prices_move
from tests.support.games import play


def told(game, seat):
    return [str(line) for line in game.private_news[seat]]


def highlights(game):
    return [str(game.news[place]) for place in game.highlights]


@pytest.mark.parametrize(
    ("position", "change", "line"),
    [
        (1, 800, "Corn rose $800, so your long gains $800."),
        (2, 800, "Corn rose $800, so your 2 longs gain $1,600."),
        (-1, 800, "Corn rose $800, so your short loses $800."),
        (-2, 800, "Corn rose $800, so your 2 shorts lose $1,600."),
        (1, -800, "Corn fell $800, so your long loses $800."),
        (2, -800, "Corn fell $800, so your 2 longs lose $1,600."),
        (-1, -800, "Corn fell $800, so your short gains $800."),
        (-2, -800, "Corn fell $800, so your 2 shorts gain $1,600."),
    ],
)
def test_a_holder_is_told_what_a_price_did_to_its_side(position, change, line):
    game = prices_move(pit({"Corn": position}, {"Oil": 1}), Corn=change, Gold=100)
    assert (told(game, ADA), told(game, BEN)) == ([line], [])


def test_a_gain_and_a_loss_that_cancel_are_both_told():
    game = prices_move(pit({"Corn": 1, "Gold": 1}), Corn=800, Gold=-800)
    assert told(game, ADA) == ["Corn rose $800, so your long gains $800. Gold fell $800, so your long loses $800."]


def test_a_holder_is_told_what_came_back_at_expiry():
    game = land(at.expire_next(pit({"Rice": -2, "Gold": 1}, {"Oil": 1}), "Rice", "Corn"), CLEO, at.EXPIRY_SQUARE)
    assert (told(game, ADA), told(game, BEN)) == (["Your contracts in Rice expired, so you get $5,000 back."], [])


def test_a_margin_call_is_one_big_moment_however_many_contracts_it_takes():
    game = prices_move(pit({"Corn": 3}, cash=1000), Corn=-2000)
    play(game, ADA, "surrender", commodity="Corn")
    play(game, ADA, "surrender", commodity="Corn")
    assert highlights(game) == ["Margin call! A trader owes $6,000, and has $1,000."]
    assert (game.traders[ADA].forced_sales, str(game.remarks(ADA))) == (2, "1 margin call.")


def test_a_bankruptcy_is_a_big_moment_that_names_nobody_to_the_class():
    game = prices_move(pit({"Corn": 1}, cash=0), Corn=-3100)
    assert highlights(game) == ["Crash! A trader has lost everything."]
    assert [str(game.remarks(seat)) for seat in (ADA, BEN)] == ["Bankrupt in round 1.", ""]


def test_the_meters_are_explained_once_there_is_a_contract_to_watch():
    assert (pit().tip(ADA), pit({"Corn": 1}).tip(ADA)) == ("turn", "holding")
    assert set(pit().about.guide) == {"turn", "holding", "open", "again", "margin"}
