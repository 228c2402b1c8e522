import pytest

from games.engine.moves import Illegal, move
from tests.games.rules.futures_pit.positions import ADA, BEN, GOLD, MILK, held, land, pit
from tests.support.games import play
from tests.support.screens import news


def test_a_deposit_leaves_cash_and_still_counts_as_wealth():
    game = play(land(pit(), ADA, MILK), ADA, "open", side="long", n=1)
    assert (game.cash[ADA], game.wealth(ADA), game.waiting()) == (96_000, 100_000, [BEN])
    assert news(game) == "Ada goes long 1 Milk."


def test_new_shorts_join_those_already_held():
    game = land(pit({"Milk": -1}, contracts_per_landing=3), ADA, MILK)
    play(game, ADA, "open", side="short", n=3)
    assert (held(game, ADA), game.cash[ADA], news(game)) == ({"Milk": -4}, 84_000, "Ada goes short 3 Milk.")


def test_one_contract_a_landing_is_the_usual_limit():
    with pytest.raises(Illegal, match="from 1 to 1"):
        play(land(pit(), ADA, MILK), ADA, "open", side="long", n=2)


def test_nobody_is_long_and_short_at_once():
    with pytest.raises(Illegal, match="long and short"):
        play(land(pit({"Gold": 1}), ADA, GOLD), ADA, "open", side="short", n=1)


def test_the_deposit_must_be_afforded():
    with pytest.raises(Illegal, match="cannot afford the deposit"):
        play(land(pit(cash=9900), ADA, GOLD), ADA, "open", side="long", n=1)


def test_the_last_dollar_may_go_on_a_deposit():
    assert play(land(pit(cash=10_000), ADA, GOLD), ADA, "open", side="long", n=1).cash[ADA] == 0


def test_the_broker_has_five_contracts_on_each_side():
    game = land(pit({}, {"Milk": 3}, {"Milk": 2}), ADA, MILK)
    with pytest.raises(Illegal, match="none of those left"):
        play(game, ADA, "open", side="long", n=1)
    assert held(play(game, ADA, "open", side="short", n=1), ADA) == {"Milk": -1}


def test_a_contract_is_opened_only_on_landing():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(pit(), ADA, "open", side="long", n=1)


def test_a_seat_that_is_out_of_time_passes():
    game = land(pit(), ADA, MILK)
    assert game.default(ADA) == move("pass")
    assert (held(play(game, ADA, "pass"), ADA), game.waiting()) == ({}, [BEN])
