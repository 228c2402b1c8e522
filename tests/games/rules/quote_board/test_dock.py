"""What the dock asks, and what its buttons do."""

import pytest

from tests.games.rules.quote_board import positions
from tests.games.rules.quote_board.positions import ADA, BEN, ada, investor, roll, workers
from tests.support.screens import Screen

STARTS = ["Start 1", "Start 2", "Start 3", "Start 4"]


def test_a_first_job_is_chosen_from_four():
    screen = Screen(positions.choosing_jobs(), ADA)
    assert screen.buttons(".dock")[1] == "Baker $200 on 4 or 10"
    assert ada(screen.press("Baker")).job == 200


def test_a_job_can_be_changed_out_of_turn():
    screen = Screen(workers(), BEN)
    assert screen.text(".dock") == "Ada is about to roll. You get $200 when anyone rolls 4 or 10. Change job"
    assert screen.press("Treasure diver", within="#job-sheet").players[BEN].job == 400


def test_entering_early_is_on_a_sheet_that_says_what_it_costs():
    screen = Screen(workers(cash=999), ADA)
    assert (screen.buttons(".dock"), screen.buttons("#enter-sheet")) == (["Roll"], STARTS)
    assert "Your pay stops" in screen.text("#enter-sheet")


def test_a_worker_with_1000_is_offered_only_the_start_squares():
    screen = Screen(workers(cash=1000), ADA)
    assert screen.buttons(".dock") == STARTS
    assert ada(screen.press("Start 3", 1, 2)).place == 27


def test_a_seat_that_is_not_to_move_is_told_what_play_waits_for():
    screen = Screen(positions.owing_the_broker(), BEN)
    assert (screen.text(".prompt b"), screen.buttons()) == ("Ada must raise $720.", [])


@pytest.mark.parametrize(("needle", "price"), [(0, "low: $15 each"), (25, "$45 each"), (50, "high: $75 each")])
def test_a_holder_is_invited_to_sell_before_rolling(needle, price):
    screen = Screen(investor(1, needle=needle, shares={"2A": 10}), ADA)
    assert screen.texts(".dock button") == ["Roll", f"Sell Hats {price}"]


@pytest.mark.parametrize(
    ("position", "line"),
    [
        ({}, "The loop shows where each roll lands."),
        ({"cash": 99}, "If you roll 11, Start charges you $100."),
        ({"shares": {"4A": 10}}, "If you roll 5, the broker charges you $100."),
        ({"shares": {"2A": 10}}, "If you roll 6, you must sell your Hats at $15 each."),
        ({"shares": {"2A": 10}, "needle": 0}, "If you roll 5, the broker charges you $100."),
    ],
)
def test_the_costliest_roll_is_named_beside_the_button(position, line):
    assert Screen(investor(1, **position), ADA).text(".prompt small") == line


@pytest.mark.parametrize(
    ("step", "line"),
    [
        (0, "Roll 9 or less to land in the meeting, for free shares."),
        (7, "Roll 2 or less to land in the meeting, for free shares."),
        (8, "Any roll takes you out of the meeting."),
    ],
)
def test_in_a_meeting_it_says_which_rolls_stay_inside(step, line):
    game = investor(21, shares={"2A": 1}, meeting="2A")
    ada(game).meeting_step = step
    assert Screen(game, ADA).text(".prompt small") == line


@pytest.mark.parametrize(
    ("button", "bought"), [("Buy $52 each", 5), ("Buy 11 $572", 11), ("Buy 23 $1,196", 23), ("Buy none", 0)]
)
def test_a_stock_square_offers_a_typed_number_half_or_all(button, bought):
    screen = Screen(roll(investor(1), 1, 2), ADA)
    assert screen.text(".prompt") == "Zoom Bikes is low, at $52. It is usually $60. You can afford 23."
    assert ada(screen.press(button, n=5)).shares["3A"] == bought


def test_with_too_little_cash_the_main_button_buys_none():
    screen = Screen(roll(investor(1, cash=0, shares={"2A": 10}), 1, 2), ADA)
    assert screen.buttons(".dock") == screen.texts(".dock .primary") == ["Buy none"]


def test_a_door_offers_one_share():
    screen = Screen(roll(investor(0), 1, 2), ADA)
    assert screen.text(".prompt small") == "Its door sells one share, which gets you into its meeting."
    assert ada(screen.press("Buy 1 $118")).meeting == "4B"


def test_a_holder_at_a_door_is_told_that_it_goes_in_either_way():
    screen = Screen(roll(investor(0, shares={"4B": 1}), 1, 2), ADA)
    assert screen.text(".prompt small") == "You hold some, so you go to its meeting either way."


def test_passing_a_door_each_button_says_where_it_leads():
    screen = Screen(positions.passing_a_door(), ADA)
    assert screen.buttons() == ["Go to the meeting 2 free shares", "Walk past to Sell Bread"]
    assert ada(screen.press("Go to the meeting")).shares["4B"] == 3


def test_a_roll_that_would_go_right_through_the_meeting_says_so():
    screen = Screen(roll(investor(1, shares={"4B": 1}, meeting_on_pass=True), 6, 6), ADA)
    assert ada(screen.press("Go to the meeting right through: no free shares")).shares["4B"] == 1


def test_a_fee_offers_to_sell_just_enough():
    screen = Screen(positions.owing_the_broker(), ADA)
    assert screen.text(".prompt b") == "You owe $720, and have $200."
    assert screen.press("Sell 35 Sunny Hats at the floor, $15 each").cash[ADA] == 5


@pytest.mark.parametrize("position", [positions.owing_the_broker, lambda: investor(1, cash=99)], ids=["fee", "poor"])
def test_going_back_to_work_asks_first(position):
    screen = Screen(position(), ADA)
    assert screen.page.select_one(".dock .danger")["data-confirm"].startswith("Give up all your cash and shares")
    assert screen.press("Go back to work").wealth(ADA) == 0


def test_each_kind_of_decision_has_its_own_tip():
    games = {
        "jobs": positions.choosing_jobs(),
        "work": workers(),
        "enter": workers(cash=1000),
        "roll": investor(1),
        "sell": investor(1, shares={"2A": 1}),
        "meeting": investor(21, shares={"2A": 1}, meeting="2A"),
        "buy": roll(investor(1), 1, 2),
        "buy_at_door": roll(investor(0), 1, 2),
        "door": positions.passing_a_door(),
        "fee": positions.owing_the_broker(),
    }
    assert [game.tip(ADA) for game in games.values()] == list(games)
    assert set(games) == set(workers().about.guide)
