"""What the board shows, and what its sheets do."""

import pytest

from tests.games.rules.quote_board import positions
from tests.games.rules.quote_board.positions import ADA, BEN, ada, investor, roll, workers
from tests.support.games import play
from tests.support.screens import Screen


def test_workers_stand_at_their_jobs():
    assert Screen(workers(), None).texts(".jobs li")[:3] == [
        "Dog walker $100 on 5 or 9 A Ada is here",
        "Baker $200 on 4 or 10 B Ben is here",
        "Stunt double $300 on 3 or 11",
    ]


def test_the_jobs_are_put_away_when_nobody_works():
    assert Screen(investor(1), ADA).texts(".jobs") == []


def test_the_projector_has_no_moves():
    assert Screen(workers(), None).buttons() == []


def test_each_square_says_how_it_moves_the_needle_and_which_way_leads_on():
    screen = Screen(investor(1), BEN)
    assert screen.texts(".loop .square-words")[:7] == [
        *("Start 1 $100 fee", "Boots ►1 ↻", "Bikes ◄2 ↻", "Door Moon Mines ►3 ↻"),
        *("Bikes ◄4 ↻", "Sell all Plain Bread ►5 ↻", "Broker ◄20 ↺"),
    ]
    assert screen.texts(".loop .here") == ["Boots ►1 ↻ A Ada is here"]


def test_no_square_is_outlined_while_the_active_seat_is_off_the_loop():
    game = investor(0)
    game.active = BEN
    assert Screen(game, ADA).texts(".loop .here") == []


@pytest.mark.parametrize("place", [0, 1, 8, 47])
def test_the_numbers_on_the_loop_are_where_each_roll_lands(place):
    squares = Screen(investor(place), ADA).page.select(".loop > li")
    shown = {int(mark.text): index for index, square in enumerate(squares) for mark in square.select(".roll-needed")}
    landed = {total: ada(roll(investor(place), total // 2, total - total // 2)).place for total in range(2, 13)}
    assert shown == landed


def test_the_loop_has_no_numbers_after_the_roll_or_before_a_meeting():
    assert Screen(roll(investor(1), 1, 2), ADA).texts(".roll-needed") == []
    assert Screen(investor(21, shares={"2A": 1}, meeting="2A"), ADA).texts(".roll-needed") == []


def test_the_needle_leans_toward_the_stock_that_is_high():
    screen = Screen(investor(1, needle=36), BEN)
    assert screen.page.select_one(".needle")["aria-label"] == "The needle is at 36 of 50"
    assert screen.page.select_one(".pointer")["transform"] == "rotate(33)"
    assert screen.texts(".floor .pair-4 .quote-price") == ["$86", "$174"]
    assert [bar["width"] for bar in screen.page.select(".floor .pair-4 .gauge rect")] == ["28", "72"]


def test_a_quote_has_its_last_change_and_the_viewers_shares():
    game = roll(investor(1, shares={"4A": 1500}), 1, 2)
    assert Screen(game, ADA).texts(".floor .pair-4 .quote") == ["Moon Mines $146 ▲16", "Robo Pets You: 1,500 $114 ▼16"]
    assert Screen(game, None).text("#open-4A .holders") == "A 1,500"


@pytest.mark.parametrize(
    ("shares", "line"),
    [
        ({"4A": 10}, "Your shares have lost $160 since you rolled."),
        ({"4B": 10}, "Your shares have gained $160 since you rolled."),
        ({}, "Stocks rise as the needle leans their way."),
    ],
)
def test_a_line_says_what_the_needle_did_to_the_viewers_shares(shares, line):
    assert Screen(roll(investor(1, shares=shares), 1, 2), ADA).text(".needle-gain") == line


def test_that_line_adds_up_other_seats_landings_and_starts_again_with_a_roll():
    game = play(roll(investor(1, shares={"4A": 10}), 1, 2), ADA, "pass")
    play(play(game, BEN, "enter", 1, 2, start=0), BEN, "pass")
    assert Screen(game, None).texts(".needle-gain li") == ["A Ada −$40", "B Ben $0"]
    assert Screen(roll(game, 2, 2), ADA).text(".needle-gain b") == "$160"


def test_a_stocks_sheet_has_its_facts_and_its_holders():
    assert Screen(investor(1, shares={"2A": 1500}), BEN).text("#stock-2A") == (
        "Sunny Hats: $45 It starts at $45, its floor is $15, and its dividend is $2 a share. Ada holds 1,500. Cancel"
    )


def test_before_rolling_the_sheet_sells_at_todays_price():
    screen = Screen(investor(1, cash=0, shares={"2A": 10}), ADA)
    assert screen.press("Sell $45 each", within="#stock-2A", n=4).cash[ADA] == 180


def test_after_rolling_the_sheet_sells_only_at_the_floor():
    screen = Screen(roll(investor(1, cash=0, shares={"2A": 10}), 1, 2), ADA)
    assert screen.text("#stock-2A .risk") == "You have rolled, so a sale now gets only the floor."
    assert screen.press("Sell at the floor $15 each", within="#stock-2A").cash[ADA] == 150


def test_the_sheet_warns_against_selling_before_a_meeting():
    screen = Screen(investor(21, shares={"2A": 5, "1A": 5}, meeting="2A"), ADA)
    assert screen.text("#stock-2A .risk") == "Shares that you sell now earn no free ones at the meeting."
    assert screen.texts("#stock-1A .risk") == []


@pytest.mark.parametrize(("stock", "door", "square"), [("2A", 21, 6), ("2B", 27, 2)])
def test_a_pawn_crosses_the_meeting_from_its_own_stocks_side(stock, door, square):
    screen = Screen(roll(investor(door, shares={stock: 1}, meeting=stock), 1, 2), BEN)
    assert screen.texts(".pair-2.is-meeting .meeting > li")[square] == "+3 A Ada is here"
    assert "Ada" not in screen.text(".loop")


def test_a_meeting_is_lit_only_while_it_matters():
    assert Screen(investor(1), ADA).texts(".is-meeting") == []
    assert Screen(positions.passing_a_door(), ADA).texts(".is-meeting .quote-name") == ["Moon Mines", "Robo Pets"]


def test_the_progress_line_names_the_target():
    assert str(investor(1, target=10_000).view(None)["progress"]) == "Round 1 · target $10,000"
