"""What the board shows, and what its buttons do."""

import re
from pathlib import Path

from django.contrib.staticfiles import finders

from games.rules.futures_pit.content import LOOP
from tests.games.rules.futures_pit import positions as at
from tests.games.rules.futures_pit.positions import ADA, BEN, CLEO, held, land, pit
from tests.support.games import play
from tests.support.screens import Screen

# Rolling


def test_only_the_active_seat_is_offered_the_dice():
    game = pit()
    assert (Screen(game, ADA).buttons(".dock"), Screen(game, BEN).buttons(".dock")) == (["Roll the dice"], [])
    assert at.place_of(Screen(game, ADA).press("Roll", 3, 4), ADA) == 7


def test_a_double_shows_its_dice_and_offers_another_roll():
    game = play(at.stand(pit(), ADA, at.REBATE - 4), ADA, "roll", 2, 2)
    assert (game.last_throw.faces, Screen(game, ADA).text(".dock")) == ((2, 2), "A double! Roll again")


def test_a_seat_that_will_miss_its_turn_is_told_so():
    assert Screen(land(pit(), ADA, at.MISS_A_TURN), ADA).text(".dock").startswith("You miss your next turn.")


def test_the_loop_names_its_squares_and_shows_who_is_where():
    screen = Screen(land(pit({}, {"Corn": -1}), ADA, at.MILK), BEN)
    squares = screen.texts(".loop > li")
    assert (len(squares), squares[0]) == (48, "Start +$1,000 B Ben is here C Cleo is here")
    assert [squares[place] for place in (3, 6, 8, 12, 16, 24, 36, 40)] == [
        *("Chart", "News", "Fee $100 each", "Expiry"),
        *("Rebate $1,500", "Miss a turn", "Dues $1,500", "Go to Start"),
    ]
    assert (screen.texts(".loop .here"), screen.texts(".loop .short")) == (["Milk A Ada is here"], ["Corn"])


def test_every_square_has_a_picture():
    drawn = set(re.findall(r'<symbol id="(\w+)"', Path(finders.find("games/futures-pit.svg")).read_text()))
    assert {square.name or square.kind for square in LOOP} <= drawn


# Opening


def test_landing_on_a_commodity_shows_its_lean_its_deposit_and_its_risk():
    screen = Screen(land(pit(), ADA, at.MILK), ADA)
    assert screen.text(".on-offer") == "Milk Rises 60% of the time, falls 40%"
    assert screen.texts(".lot-terms") == ["Deposit $4,000. One card could cost $3,300. Safe for now"]
    assert screen.buttons(".dock") == ["Long it will rise", "Short it will fall", "Pass"]
    assert held(screen.press("Short"), ADA) == {"Milk": -1}


def test_a_side_that_cannot_be_opened_says_why():
    screen = Screen(land(pit({"Milk": 1}), ADA, at.MILK), ADA)
    assert screen.buttons(".dock") == ["Long it will rise", "Pass"]
    assert screen.texts(".why-not") == ["You cannot be long and short in one commodity."]


def test_a_seat_that_cannot_afford_either_side_is_told_once():
    screen = Screen(land(pit(cash=3900), ADA, at.MILK), ADA)
    assert (screen.buttons(".dock"), screen.texts(".why-not")) == (["Pass"], ["You cannot afford the deposit."])


def test_each_number_of_contracts_that_can_be_afforded_shows_its_risk():
    screen = Screen(land(pit(cash=19_000, contracts_per_landing=5, volatility=2), ADA, at.MILK), ADA)
    assert screen.texts(".lot-terms .risk") == ["Safe for now", "Margin call risk", *["Bankruptcy risk"] * 2]
    assert held(screen.press("Long", n=3), ADA) == {"Milk": 3}


def test_a_side_with_fewer_contracts_left_says_how_many():
    screen = Screen(land(pit({}, {"Milk": 4}, contracts_per_landing=3), ADA, at.MILK), ADA)
    assert screen.buttons(".dock")[:2] == ["Long it will rise only 1 left", "Short it will fall"]


# Cards


def test_the_last_card_shows_the_row_that_the_die_picked_and_what_it_did_to_me():
    game = at.put_on_top(pit({}, {"Oil": -2, "Gold": -1}), "technical", "Through the ceiling")
    assert Screen(game, BEN).text(".drawn") == "Land on Chart or News, and a card moves the prices."
    screen = Screen(land(game, ADA, at.CHART, 2), BEN)
    assert screen.text(".drawn h3") == "Through the ceiling"
    assert screen.texts(".drawn li") == [
        "Oil $2,700 Short 2 You pay $5,400",
        "Milk −$900",
        "Gold −$2,900 Short 1 You win $2,900",
        "Rice $1,900",
    ]
    assert [marker["cx"] for marker in screen.page.select(".slider circle")] == ["97%", "34%", "0%", "83%"]


def test_a_card_says_nothing_of_a_contract_opened_after_it():
    game = land(at.put_on_top(pit(), "technical", "Through the ceiling"), BEN, at.CHART, 2)
    play(land(game, ADA, at.MILK), ADA, "open", side="long", n=1)
    assert Screen(game, ADA).texts(".result") == []


def test_an_expiry_card_says_what_expired_and_is_a_new_card_to_flip():
    game = land(at.expire_next(land(pit(), BEN, at.CHART), "Rice", "Corn"), ADA, at.EXPIRY_SQUARE)
    screen = Screen(game, BEN)
    assert screen.text(".drawn") == "Rice, Corn expire Every deposit on them is returned. Rice Corn"
    assert screen.page.select_one(".drawn")["data-key"] == "card-2"


# Contracts


def test_a_seats_contracts_are_listed_in_board_order_with_how_near_a_margin_call_each_is():
    game = pit({"Gold": -2, "Corn": 1}, cash=10_000)
    assert Screen(game, ADA).texts(".slip") == ["Corn Long 1 Safe for now", "Gold Short 2 Margin call risk"]
    assert Screen(game, BEN).text(".desk") == "You have no contracts. Land on a commodity to open one."


def test_the_projector_has_no_moves_and_shows_what_everyone_holds():
    screen = Screen(pit({"Corn": 1}, {"Gold": -2}, cash=0), None)
    assert screen.buttons() == []
    assert screen.texts(".desks > li")[:2] == ["A Ada Margin call risk Corn Long 1", "B Ben Safe for now Gold Short 2"]


def test_the_prices_sheet_has_each_commoditys_facts_history_and_holders():
    game = at.prices_move(at.prices_move(pit({"Corn": 2}, {"Corn": -1}), Corn=1500), Corn=-800)
    screen = Screen(game, CLEO)
    assert len(screen.texts("#prices tbody tr")) == 26
    assert screen.text("#prices tbody tr") == "Corn $3,000 36, 24 +1,500 −800 A Ada Long 2 B Ben Short 1"
    assert screen.page.select_one(".so-far polyline")["points"] == "0,30 50,0 100,16"


def test_a_positions_buttons_say_what_they_do_and_pay():
    assert Screen(pit({"Corn": 2}), ADA).texts("#held-Corn button") == [
        "Cancel",
        "Hand back 1 contract for $3,000",
        "Hand back 2 contracts for $6,000",
        "Switch to short, for $0",
    ]
    assert held(Screen(pit({"Corn": 3}), ADA).press("Hand back 2"), ADA) == {"Corn": 1}
    assert held(Screen(pit({"Corn": -3}), ADA).press("Switch to long"), ADA) == {"Corn": 3}


def test_a_positions_sheet_offers_only_what_can_be_done_now():
    game = pit({"Corn": 3}, {"Corn": -3})
    assert "Switch" not in " ".join(Screen(game, ADA).buttons("#held-Corn"))
    assert "You cannot switch" in Screen(game, ADA).text("#held-Corn")
    assert Screen(game, BEN).texts("#held-Corn button") == ["Cancel"]


# Running out of money


def test_a_margin_call_offers_each_contract_with_the_cheapest_as_the_main_button():
    screen = Screen(at.prices_move(pit({"Oats": 1, "Corn": 1}, cash=1000), Corn=-3500), ADA)
    assert screen.text(".owing") == (
        "Margin call! You owe $3,500, and have $1,000. Hand back a contract for its deposit:"
    )
    assert screen.buttons(".dock") == ["1 Oats for $2,000", "1 Corn for $3,000"]
    assert screen.texts(".dock .primary") == ["1 Oats for $2,000"]
    assert held(screen.press("1 Corn"), ADA) == {"Oats": 1}


def test_the_whole_table_sees_a_margin_call():
    game = at.prices_move(pit({"Corn": 1}, cash=1000), Corn=-3500)
    assert Screen(game, BEN).texts(".alarm") == ["Margin call! Ada must find $2,500."]
    assert Screen(play(game, ADA, "surrender", commodity="Corn"), BEN).texts(".alarm") == []


def test_a_bankrupt_seat_is_told_why_has_no_moves_and_watches_the_others():
    screen = Screen(at.prices_move(pit({"Corn": 1}, {"Oil": 1}, cash=1000), Corn=-4100), ADA)
    assert screen.text(".dock").startswith(
        "You are bankrupt. You owed $4,100, and your cash and deposits came to $4,000."
    )
    assert screen.buttons() == []
    assert screen.texts(".desks > li")[:2] == ["A Ada Bankrupt", "B Ben Safe for now Oil Long 1"]


def test_a_bankrupt_seats_pawn_leaves_the_loop_and_the_alarm_soon_ends():
    game = land(pit(cash=0), ADA, at.DUES)
    assert "Ada" not in Screen(game, BEN).text(".loop")
    assert Screen(game, BEN).texts(".alarm") == ["Bankrupt! Ada is out of the pit."]
    for seat in (BEN, CLEO, BEN):
        land(game, seat, at.REBATE)
    assert Screen(game, BEN).texts(".alarm") == []


# The rest


def test_the_jackpot_is_shown_once_it_holds_something():
    game = pit({"Corn": 2}, jackpot=True)
    assert Screen(game, None).texts(".badge") == []
    assert Screen(land(game, ADA, at.FEE_OF_200), None).texts(".badge") == ["Jackpot $400"]


def test_a_vote_to_end_can_be_taken_back_and_the_others_can_refuse():
    game = Screen(pit(), ADA).press("Vote to end the game")
    assert Screen(game, ADA).buttons(".vote") == ["Take back my vote to end"]
    assert Screen(game, BEN).buttons(".dock") == ["Play on", "Vote to end the game"]
    assert Screen(game, BEN).press("Play on").invited() == [CLEO]


def test_agreeing_to_end_asks_first_too():
    screen = Screen(play(pit(), ADA, "vote_end", vote="yes"), BEN)
    assert screen.texts("[data-confirm]") == ["Vote to end the game"]
