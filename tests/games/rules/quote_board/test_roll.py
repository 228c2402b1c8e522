import pytest

from games.engine.game import CALL_TIME
from games.rules.quote_board.content import DOORS
from games.rules.quote_board.game import QuoteBoard
from tests.games.rules.quote_board.positions import ADA, BEN, ada, investor, roll, workers
from tests.support.games import play
from tests.support.screens import news


@pytest.mark.parametrize(("dice", "place"), [((1, 2), 3), ((1, 1), 46)])
def test_from_start_an_odd_total_goes_clockwise(dice, place):
    assert ada(roll(investor(0), *dice)).place == place


def test_only_the_arrow_of_the_square_being_left_counts():
    assert ada(roll(investor(4), 3, 3)).place == 10
    assert ada(roll(investor(8), 3, 3)).place == 2


def test_the_needle_bounces_off_the_top():
    game = roll(investor(14, needle=44), 1, 3)
    assert (game.needle, game.price("4A"), game.price("4B")) == (36, 174, 86)


def test_the_needle_bounces_off_the_bottom():
    assert roll(investor(3, needle=5), 1, 2).needle == 15


def test_a_stock_square_pays_its_dividend():
    game = roll(investor(1, shares={"3A": 10}), 1, 2)
    assert (game.needle, game.cash[ADA]) == (21, 1230)
    assert news(game) == "Ada lands on Zoom Bikes, for a dividend of $30."


def test_a_seat_with_nothing_to_buy_or_sell_is_not_asked():
    assert roll(investor(1, cash=51), 1, 2).waiting() == [BEN]


def test_a_sell_square_pays_only_the_floor():
    game = investor(26, cash=0, needle=36, shares={"4A": 40})
    assert game.wealth(ADA) == 6960
    assert (roll(game, 1, 2).wealth(ADA), news(game)) == (1200, "Ada must sell 40 Robo Pets at $30.")


def test_a_sell_square_leaves_other_stocks_alone():
    game = roll(investor(26, shares={"4B": 5}), 1, 2)
    assert (ada(game).shares["4B"], game.cash[ADA], news(game)) == (5, 1200, "Ada rolls 3.")


def test_start_charges_100():
    game = roll(investor(10, cash=100), 1, 1)
    assert (game.cash[ADA], game.waiting(), news(game)) == (0, [BEN], "Ada owes $100 at Start.")


def test_the_broker_charges_10_a_share_of_every_stock():
    game = roll(investor(3, shares={"1A": 5, "2A": 7}), 1, 2)
    assert (game.cash[ADA], news(game)) == (1080, "Ada owes $120 to the broker.")


def test_each_square_of_a_meeting_gives_free_shares_and_leaves_the_needle():
    game = investor(DOORS["2A"], shares={"2A": 6}, meeting="2A")
    assert ada(roll(game, 1, 2)).shares["2A"] == 24
    assert ada(roll(game, 1, 4)).shares["2A"] == 72
    assert (game.needle, news(game)) == (25, "Ada gets 48 free Sunny Hats at the meeting.")


@pytest.mark.parametrize(("dice", "past_the_door"), [((1, 1), 0), ((1, 3), 2)])
def test_the_tenth_step_of_a_meeting_is_the_far_door(dice, past_the_door):
    game = roll(investor(DOORS["2A"], shares={"2A": 6}, meeting="2A"), 4, 4)
    assert ada(roll(game, *dice)).place == DOORS["2B"] + past_the_door


def test_a_landing_in_a_meeting_ends_the_turn():
    assert roll(investor(DOORS["2A"], shares={"2A": 6}, meeting="2A"), 1, 2).waiting() == [BEN]


def test_the_square_beyond_a_meeting_is_an_ordinary_landing():
    game = roll(investor(DOORS["2A"], shares={"2A": 6}, meeting="2A"), 6, 6)
    assert (game.needle, ada(game).meeting, game.waiting()) == (30, "", [BEN])


def test_turns_go_up_the_seats_and_a_double_earns_nothing():
    game = QuoteBoard(3, {"start": "quick"}, "seed")
    game.active = BEN
    assert play(play(game, BEN, "enter", 1, 1, start=0), BEN, "pass").waiting() == [2]


def test_the_target_wins_only_when_ones_own_turn_comes():
    game = play(roll(investor(1, cash=2000, target=2000), 1, 2), ADA, "pass")
    assert not game.over
    play(play(game, BEN, "enter", 1, 2, start=0), BEN, "pass")
    assert (game.over, game.places()) == (True, [1, 2])


def test_whoever_reaches_the_target_first_beats_a_richer_seat():
    game = workers(cash=900)
    game.options["target"] = 200
    play(game, ADA, "roll", 4, 6)
    assert (game.over, game.places()) == (True, [2, 1])


def test_when_time_is_called_the_round_is_finished_and_the_richest_wins():
    game = workers(100, 200)
    game.play(None, CALL_TIME)
    assert not roll(game, 1, 1).over
    assert (play(game, BEN, "roll", 4, 6).over, game.places()) == (True, [2, 1])


def test_equal_net_worth_goes_to_whoever_has_more_cash():
    assert investor(1, cash=1140, shares={"3A": 1}).places() == [2, 1]
