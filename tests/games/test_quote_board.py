from collections import Counter
from itertools import pairwise, product

import pytest

from games.engine.money import BANK
from games.engine.moves import Illegal
from games.rules.quote_board.board import COMPANIES, DOORS, FLOORS, JOBS, LOOP, price
from games.rules.quote_board.game import Pawn, QuoteBoard
from tests.support.games import play


def investor(place, cash=1200, row=25, options=None, **pawn):
    game = QuoteBoard(2, {"start": "quick"} | (options or {}), "seed")
    game.first = game.active = 0
    game.row = row
    game.pawns[0] = Pawn(place=place, shares=Counter(pawn.pop("shares", {})), **pawn)
    game.cash.pay(0, BANK, 1200 - cash)
    return game


def again(game):
    game.active = 0
    return game


def test_example_1_what_each_job_pays_on_average():
    def earned(job, first, second):
        game = QuoteBoard(2, {}, "seed")
        play(play(game, 0, "set_job", job=job), 1, "set_job", job=job)
        return play(game, game.active, "roll", first, second).cash[game.active]

    averages = {job: sum(earned(job, *dice) for dice in product(range(1, 7), repeat=2)) / 36 for job in JOBS}
    assert averages == pytest.approx({100: 22.22, 200: 33.33, 300: 33.33, 400: 22.22}, abs=0.01)


def test_example_2_the_indicator_bounces():
    game = play(investor(14, row=44), 0, "roll", 1, 3)
    assert (game.row, price("4A", game.row), price("4B", game.row)) == (36, 174, 86)


def test_example_3_a_dividend_and_then_a_purchase_at_the_new_price():
    game = play(investor(1, shares={"3A": 10}), 0, "roll", 1, 2)
    assert (game.row, game.cash[0]) == (21, 1230)
    assert play(game, 0, "buy", n=15).cash[0] == 1230 - 780


def test_example_4_a_meeting():
    game = investor(DOORS["2A"], shares={"2A": 6}, meeting="2A")
    assert play(game, 0, "roll", 1, 2).pawns[0].shares["2A"] == 24
    assert play(again(game), 0, "roll", 1, 4).pawns[0].shares["2A"] == 72
    assert play(again(game), 0, "roll", 1, 3).pawns[0].place == DOORS["2B"] + 2


def test_example_5_a_fee_is_fixed_before_selling_to_pay_it():
    game = play(investor(3, cash=200, shares={"2A": 72}), 0, "roll", 1, 2)
    assert game.fee == 720
    game.play(0, game.default(0))
    assert (game.cash[0], game.pawns[0].shares["2A"], game.active) == (5, 37, 1)


def test_example_6_a_sell_square_pays_the_floor():
    place = next(place for place, square in enumerate(LOOP) if (square["kind"], square["stock"]) == ("sell", "4A"))
    game = investor(place - 3 if place % 12 == 5 else place - 4, cash=0, row=36, shares={"4A": 40})
    assert game.wealth(0) == 6960
    assert play(game, 0, "roll", 1, 2 if place % 12 == 5 else 3).wealth(0) == 1200


def test_a_door_sells_one_share_and_may_be_turned_in_at_by_option():
    game = play(investor(0), 0, "roll", 1, 2)
    with pytest.raises(Illegal, match="from 1 to 1"):
        play(game, 0, "buy", n=2)
    assert play(game, 0, "buy", n=1).pawns[0].meeting == "4B"
    game = play(investor(1, options={"meeting_on_pass": True}, shares={"4B": 1}), 0, "roll", 1, 3)
    assert (play(game, 0, "turn_in").pawns[0].along, game.pawns[0].shares["4B"]) == (2, 3)


def test_start_goes_by_parity_and_an_unpayable_fee_sends_a_seat_back_to_work():
    assert play(investor(0), 0, "roll", 1, 1).pawns[0].place == 46
    game = play(investor(10, cash=99), 0, "roll", 1, 1)
    assert (game.pawns[0].place, game.cash[0], game.pawns[0].job) == (None, 0, 200)


def test_a_saver_must_enter_and_the_target_wins_only_at_ones_own_turn():
    game = investor(1, cash=2000, options={"target": 2000})
    play(play(game, 0, "roll", 1, 2), 0, "pass")
    with pytest.raises(Illegal, match="must enter"):
        play(game, 1, "roll")
    assert play(play(game, 1, "enter", 1, 2, start=0), 1, "pass").places() == [1, 2]
    assert game.over


def test_the_board_is_built_to_its_specification():
    assert [(FLOORS[s], price(s, 25), price(s, 50)) for s in COMPANIES if "A" in s] == [
        (18, 30, 42),
        (15, 45, 75),
        (10, 60, 110),
        (30, 130, 230),
    ]
    counts = Counter((square["stock"], square["kind"]) for square in LOOP if square["stock"])
    assert counts == {(stock, kind): n for stock in COMPANIES for kind, n in (("stock", 3), ("door", 1), ("sell", 1))}
    assert [(DOORS[f"{n}A"], DOORS[f"{n}B"]) for n in "1234"] == [(9, 15), (21, 27), (33, 39), (45, 3)]
    assert all(one["stock"] != other["stock"] for one, other in pairwise(LOOP))
    assert all(len({square["stock"] for square in LOOP[run : run + 12]} - {""}) >= 6 for run in range(0, 48, 12))
