import pytest

from games.engine.moves import Illegal
from tests.games.rules.futures_pit.positions import ADA, BEN, MILK, held, land, pit
from tests.support.games import play
from tests.support.screens import news


def test_closing_returns_the_deposits_and_uses_the_turn():
    game = play(pit({"Corn": 2}), ADA, "close", commodity="Corn", n=2)
    assert (held(game, ADA), game.cash[ADA], game.waiting()) == ({}, 100_000, [BEN])
    assert news(game) == "Ada closes 2 Corn."


@pytest.mark.parametrize(("before", "after"), [(3, 2), (-3, -2)])
def test_some_contracts_may_be_kept(before, after):
    game = play(pit({"Corn": before}), ADA, "close", commodity="Corn", n=1)
    assert (held(game, ADA), game.cash[ADA]) == ({"Corn": after}, 94_000)


def test_no_more_can_be_closed_than_are_held():
    with pytest.raises(Illegal, match="from 1 to 2"):
        play(pit({"Corn": -2}), ADA, "close", commodity="Corn", n=3)


def test_it_is_too_late_after_rolling():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(land(pit({"Corn": 1}), ADA, MILK), ADA, "close", commodity="Corn", n=1)
