import pytest

from games.engine.moves import Illegal
from tests.games.rules.futures_pit.positions import ADA, BEN, held, pit
from tests.support.games import play
from tests.support.screens import news


def test_longs_become_shorts_for_no_cash_and_the_turn_is_used():
    game = play(pit({"Corn": 3}, {"Corn": -2}), ADA, "reverse", commodity="Corn")
    assert (held(game, ADA), game.cash[ADA], game.active) == ({"Corn": -3}, 91_000, BEN)
    assert news(game) == "Ada reverses Corn, and is now short."


def test_shorts_become_longs():
    game = play(pit({"Corn": -1}), ADA, "reverse", commodity="Corn")
    assert (held(game, ADA), news(game)) == ({"Corn": 1}, "Ada reverses Corn, and is now long.")


@pytest.mark.parametrize("own", [3, -3])
def test_the_broker_needs_enough_contracts_on_the_other_side(own):
    with pytest.raises(Illegal, match="too few contracts"):
        play(pit({"Corn": own}, {"Corn": -own}), ADA, "reverse", commodity="Corn")


def test_only_a_commodity_that_is_held_can_be_reversed():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(pit({"Corn": 1}), ADA, "reverse", commodity="Gold")
