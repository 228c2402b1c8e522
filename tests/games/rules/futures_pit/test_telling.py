"""What each seat is told, and what the whole class is."""

import pytest

from games.engine.game import CALL_TIME
from tests.games.rules.futures_pit import positions as at
from tests.games.rules.futures_pit.positions import ADA, BEN, CLEO, land, pit, prices_move
from tests.support.games import play
from tests.support.screens import Screen, news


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
    assert highlights(game) == ["Margin call! @0 owes $6,000, and has $1,000."]
    assert (game.traders[ADA].forced_sales, str(game.remarks(ADA))) == (2, "1 margin call.")


def test_a_bankruptcy_is_a_big_moment_that_names_nobody_to_the_class():
    game = prices_move(pit({"Corn": 1}, cash=0), Corn=-3100)
    assert highlights(game) == ["Crash! A trader has lost everything."]
    assert [str(game.remarks(seat)) for seat in (ADA, BEN)] == ["Bankrupt in round 1.", ""]


def test_the_meters_are_explained_once_there_is_a_contract_to_watch():
    assert (pit().tip(ADA), pit({"Corn": 1}).tip(ADA)) == ("turn", "holding")
    assert set(pit().about.guide) == {"turn", "holding", "open", "again", "margin"}


@pytest.mark.parametrize(
    ("kind", "headline", "die", "ending"),
    [
        ("fundamental", "A new field starts producing", 2, "More supply chases the same buyers."),
        ("fundamental", "A new field starts producing", 6, "same buyers. But this time the die sent Oil up."),
        ("technical", "Through the ceiling", 2, "But this time the die sent Milk, Gold down."),
    ],
)
def test_a_card_says_when_the_die_went_against_it(kind, headline, die, ending):
    square = at.NEWS if kind == "fundamental" else at.CHART
    game = land(at.put_on_top(pit(), kind, headline), ADA, square, die)
    assert Screen(game, BEN).text(".why").endswith(ending)


def test_a_seat_with_no_contracts_is_not_said_to_owe_a_fee():
    game = land(pit(), ADA, at.FEE_OF_100)
    assert (news(game), game.waiting()) == ("Ada has no contracts, so pays no fee.", [BEN])


def test_the_end_of_the_last_round_is_announced():
    game = pit()
    game.play(None, CALL_TIME)
    assert news(land(game, CLEO, at.REBATE)) == "That was the last round, so the game is over."


def test_an_end_by_vote_is_announced():
    game = pit()
    for seat in game.seats:
        play(game, seat, "vote_end", vote="yes")
    assert news(game) == "Everyone voted to stop, so the game is over."


def test_an_end_by_bankruptcies_is_announced():
    game = prices_move(pit({"Corn": 1}, {"Corn": 1}), Corn=-200_000)
    assert (game.over, news(game)) == (True, "Nobody is left to trade against, so the game is over.")
