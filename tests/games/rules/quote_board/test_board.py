"""What the board shows, and what its buttons do."""

import pytest

from tests.games.rules.quote_board import positions
from tests.games.rules.quote_board.positions import ADA, BEN, ada, investor, roll, workers
from tests.support.screens import Screen

STARTS = ["Start 1", "Start 2", "Start 3", "Start 4"]


def test_a_job_is_chosen_from_the_four_on_the_floor():
    screen = Screen(positions.choosing_jobs(), ADA)
    assert screen.text(".tray") == "Choose a job below."
    assert screen.buttons(".jobs")[1] == "Baker $200 on 4 or 10"
    assert Screen(screen.press("Baker"), BEN).buttons(".jobs")[1] == "Baker $200 on 4 or 10 A Ada is here"


def test_the_jobs_are_put_away_when_nobody_works():
    assert Screen(investor(1), ADA).texts(".jobs") == []


def test_the_projector_shows_the_jobs_and_has_no_moves():
    screen = Screen(workers(), None)
    assert (len(screen.texts(".jobs button[disabled]")), screen.buttons()) == (4, [])


@pytest.mark.parametrize(("cash", "buttons"), [(999, ["Roll", *STARTS]), (1000, STARTS)])
def test_a_worker_is_offered_the_start_squares(cash, buttons):
    screen = Screen(workers(cash=cash), ADA)
    assert screen.buttons(".tray") == buttons
    assert ada(screen.press("Start 3", 1, 2)).place == 27


def test_a_seat_that_is_not_to_move_has_an_empty_tray():
    assert Screen(investor(1), BEN).text(".tray") == ""


def test_each_square_says_how_it_moves_the_needle_and_which_way_leads_on():
    screen = Screen(investor(1), BEN)
    assert screen.texts(".loop > li")[:7] == [
        *("Start 1 $100 fee", "Soggy Boots ▶1 ↻ A Ada is here", "Zoom Bikes ◀2 ↻", "Mines door ▶3 ↻"),
        *("Zoom Bikes ◀4 ↻", "Sell Bread ▶5 ↻", "Broker ◀20 ↺"),
    ]
    assert screen.texts(".loop .here") == ["Soggy Boots ▶1 ↻ A Ada is here"]


def test_the_needle_sets_both_prices_of_a_pair():
    screen = Screen(investor(1, needle=36), BEN)
    assert screen.page.select_one(".needle svg")["aria-label"] == "The needle is at 36 of 50"
    assert screen.texts(".floor .pair-4 .quote") == ["Robo Pets Usually $130 $174", "Moon Mines Usually $130 $86"]
    assert (screen.text("#open-4A .up"), screen.text("#open-4B .down")) == ("$174", "$86")


def test_a_stocks_sheet_has_its_facts_and_its_holders():
    assert Screen(investor(1, shares={"2A": 1500}), BEN).text("#stock-2A") == (
        "Sunny Hats: $45 It starts at $45, its floor is $15, and its dividend is $2 a share. Ada holds 1,500."
    )


def test_a_holder_is_invited_to_sell_before_rolling():
    screen = Screen(investor(1, cash=0, shares={"2A": 10}), ADA)
    assert screen.text(".tray") == "Roll Or first sell a stock, at today's price."
    assert screen.text("#open-2A small") == "You hold 10: sell"
    assert screen.press("Sell at $45", within="#stock-2A", n=4).cash[ADA] == 180


def test_after_rolling_the_sheet_sells_only_at_the_floor():
    screen = Screen(roll(investor(1, cash=0, shares={"2A": 10}), 1, 2), ADA)
    assert screen.text(".tray") == "Zoom Bikes: you cannot afford a share Pass"
    assert screen.text("#open-2A small") == "You hold 10"
    assert screen.press("Sell at the floor, $15", within="#stock-2A").cash[ADA] == 150


@pytest.mark.parametrize(("button", "bought"), [("Buy", 5), ("Buy 23", 23), ("Pass", 0)])
def test_a_stock_square_offers_a_typed_number_or_all_that_can_be_afforded(button, bought):
    screen = Screen(roll(investor(1), 1, 2), ADA)
    assert screen.text(".tray p") == "Zoom Bikes: you can afford 23"
    assert ada(screen.press(button, n=5)).shares["3A"] == bought


def test_a_door_offers_one_share_and_then_the_meeting():
    screen = Screen(roll(investor(0), 1, 2), ADA)
    assert screen.text(".tray") == "Moon Mines: one share gets you into its meeting Buy 1 Pass"
    game = screen.press("Buy 1")
    game.active = ADA
    assert Screen(game, ADA).buttons(".tray") == ["Roll at the meeting"]


@pytest.mark.parametrize(("stock", "door", "square"), [("2A", 21, 2), ("2B", 27, 6)])
def test_a_pawn_crosses_the_meeting_from_its_own_stocks_side(stock, door, square):
    screen = Screen(roll(investor(door, shares={stock: 1}, meeting=stock), 1, 2), BEN)
    assert screen.texts(".pair-2 .meeting > li")[square] == "+3 A Ada is here"
    assert "Ada" not in screen.text(".loop")


def test_a_holder_passing_a_door_may_turn_in_or_carry_on():
    screen = Screen(positions.passing_a_door(), ADA)
    assert screen.text(".tray p") == "You are passing the door of Moon Mines."
    assert screen.buttons() == ["Go to the meeting", "Carry on"]
    assert ada(screen.press("Go to the meeting")).shares["4B"] == 3


def test_a_fee_offers_to_sell_just_enough():
    screen = Screen(positions.owing_the_broker(), ADA)
    assert screen.text(".tray p") == "You owe $720, and must sell at the floor."
    assert screen.press("Sell 35 Sunny Hats").cash[ADA] == 5


def test_going_back_to_work_asks_first():
    screen = Screen(positions.owing_the_broker(), ADA)
    assert screen.page.select_one(".tray .danger")["data-confirm"] == "Give up all your cash and shares?"
    assert screen.press("Go back to work").wealth(ADA) == 0


def test_the_progress_line_names_the_target():
    assert str(investor(1, target=10_000).view(None)["progress"]) == "Round 1 · target $10,000"


def test_no_square_is_outlined_while_the_active_seat_is_off_the_loop():
    game = investor(0)
    game.active = BEN
    assert Screen(game, ADA).texts(".loop .here") == []
