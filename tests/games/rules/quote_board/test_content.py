"""The prices and the loop."""

from collections import Counter
from itertools import pairwise

import pytest

from games.rules.quote_board.content import DOORS, LOOP, STOCKS


@pytest.mark.parametrize(
    ("pair", "floor", "start", "top"), [(1, 18, 30, 42), (2, 15, 45, 75), (3, 10, 60, 110), (4, 30, 130, 230)]
)
def test_a_pairs_prices_run_in_opposite_directions(pair, floor, start, top):
    assert [STOCKS[f"{pair}A"].prices[row] for row in (0, 25, 50)] == [floor, start, top]
    assert [STOCKS[f"{pair}B"].prices[row] for row in (0, 25, 50)] == [top, start, floor]
    assert (STOCKS[f"{pair}A"].floor, STOCKS[f"{pair}B"].floor) == (floor, floor)


def test_the_first_pair_moves_a_dollar_every_other_row():
    assert [STOCKS["1A"].prices[row] for row in range(22, 29)] == [29, 29, 30, 30, 30, 31, 31]


def test_the_second_pair_moves_twice_as_fast_in_the_middle():
    assert [STOCKS["2A"].prices[row] for row in (19, 20, 21, 29, 30, 31)] == [34, 35, 37, 53, 55, 56]


def test_each_stock_has_three_squares_a_door_and_a_sell_square():
    counts = Counter((square.stock, square.kind) for square in LOOP if square.stock)
    assert counts == {(stock, kind): n for stock in STOCKS for kind, n in (("stock", 3), ("door", 1), ("sell", 1))}


def test_a_meeting_joins_the_two_doors_of_a_pair():
    assert [(DOORS[f"{n}A"], DOORS[f"{n}B"]) for n in "1234"] == [(9, 15), (21, 27), (33, 39), (45, 3)]


def test_stocks_are_spread_around_the_loop():
    assert all(one.stock != other.stock for one, other in pairwise(LOOP))
    assert all(len({square.stock for square in LOOP[run : run + 12]} - {""}) >= 6 for run in range(0, 48, 12))
