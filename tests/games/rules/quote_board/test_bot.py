from random import Random

from games.engine import simulation
from games.engine.moves import move
from tests.games.rules.quote_board.positions import ADA, investor, owing_the_broker, passing_a_door, roll, workers


def choice(game):
    return simulation.bot(game, ADA, Random(1))


def test_it_works_until_it_must_enter():
    assert [choice(workers(cash=cash)).name for cash in (999, 1000)] == ["roll", "enter"]


def test_it_spends_four_fifths_of_its_cash_on_a_stock_at_its_starting_price():
    assert choice(roll(investor(1, needle=29), 1, 2)) == move("buy", n=16)


def test_it_passes_at_a_higher_price():
    assert choice(roll(investor(1, needle=30), 1, 2)) == move("pass")


def test_it_buys_its_way_into_a_meeting_at_any_price():
    assert choice(roll(investor(0, needle=0), 1, 2)) == move("buy", n=1)
    assert choice(passing_a_door()) == move("turn_in")


def test_it_sells_above_the_starting_price_but_not_before_a_meeting():
    assert choice(investor(33, needle=26, shares={"3A": 7})) == move("sell", stock="3A", n=7)
    assert choice(investor(33, needle=26, shares={"3A": 7}, meeting="3A")) == move("roll")


def test_it_sells_just_enough_for_a_fee():
    assert choice(owing_the_broker()) == move("sell_at_floor", stock="2A", n=35)


def test_it_goes_back_to_work_when_it_is_broke():
    assert choice(investor(1, cash=99)) == move("restart")
