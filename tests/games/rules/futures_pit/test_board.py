"""What the board shows, and what its buttons do."""

from tests.games.rules.futures_pit import positions as at
from tests.games.rules.futures_pit.positions import ADA, BEN, CLEO, held, land, pit
from tests.support.games import play
from tests.support.screens import Screen


def test_only_the_active_seat_is_offered_the_dice():
    game = pit()
    assert (Screen(game, ADA).buttons(".tray"), Screen(game, BEN).buttons(".tray")) == (["Roll the dice"], [])
    assert at.place_of(Screen(game, ADA).press("Roll", 3, 4), ADA) == 7


def test_the_projector_has_no_moves_and_no_contracts_of_its_own():
    screen = Screen(pit({"Corn": 1}), None)
    assert (screen.buttons(), screen.texts(".contracts")) == ([], [])


def test_a_double_shows_its_dice_and_offers_another_roll():
    screen = Screen(play(at.stand(pit(), ADA, at.REBATE - 4), ADA, "roll", 2, 2), ADA)
    assert [die["aria-label"] for die in screen.page.select(".tray .die")] == ["Die: 2", "Die: 2"]
    assert screen.buttons(".tray") == ["A double! Roll again"]


def test_the_loop_names_its_squares_and_shows_who_is_where():
    screen = Screen(land(pit(), ADA, at.MILK), BEN)
    squares = screen.texts(".loop > li")
    assert (len(squares), squares[0]) == (48, "Start +$1,000 B Ben is here C Cleo is here")
    assert [squares[place] for place in (3, 6, 8, 12, 16, 24, 36, 40)] == [
        *("Chart", "News", "Fee $100 each", "Expiry"),
        *("Rebate $1,500", "Miss a turn", "Dues $1,500", "Go to Start"),
    ]
    assert screen.texts(".loop .here") == ["Milk A Ada is here"]


def test_a_bankrupt_seats_pawn_leaves_the_loop():
    assert "Ada" not in Screen(land(pit(cash=0), ADA, at.DUES), BEN).text(".loop")


def test_landing_on_a_commodity_shows_its_deposit_and_its_lean():
    screen = Screen(land(pit(), ADA, at.MILK), ADA)
    assert screen.text(".tray p") == "Milk: deposit $4,000 Rises on 36 rows, falls on 24"
    assert screen.buttons(".tray") == ["Long it will rise", "Short it will fall", "Pass"]
    assert held(screen.press("Short"), ADA) == {"Milk": -1}


def test_a_side_that_cannot_be_opened_is_not_offered():
    assert Screen(land(pit({"Milk": 1}), ADA, at.MILK), ADA).buttons(".tray") == ["Long it will rise", "Pass"]


def test_several_contracts_can_be_typed_when_the_option_allows_it():
    screen = Screen(land(pit(contracts_per_landing=3), ADA, at.MILK), ADA)
    assert screen.page.select_one("#count")["max"] == "3"
    assert held(screen.press("Long", n=3), ADA) == {"Milk": 3}


def test_the_last_card_shows_the_row_that_the_die_picked():
    game = at.put_on_top(pit(), "technical", "Through the ceiling")
    assert Screen(game, BEN).text(".drawn") == "Cards are turned over here."
    screen = Screen(land(game, ADA, at.CHART, 2), BEN)
    assert screen.text(".drawn h3") == "Through the ceiling"
    assert screen.texts(".drawn .row > span") == ["Oil $2,700", "Milk −$900", "Gold −$2,900", "Rice $1,900"]
    assert screen.texts(".drawn .down") == ["−$900", "−$2,900"]


def test_an_expiry_card_says_what_expired():
    game = land(at.expire_next(pit(), "Rice", "Corn"), ADA, at.EXPIRY_SQUARE)
    assert Screen(game, BEN).text(".drawn") == "Rice, Corn expire Every deposit on them is returned."


def test_a_seats_contracts_are_listed_in_board_order():
    game = pit({"Gold": -2, "Corn": 1})
    assert Screen(game, ADA).texts(".contracts button") == ["Long 1 Corn", "Short 2 Gold"]
    assert Screen(game, BEN).text(".contracts") == "You have no contracts."


def test_a_commoditys_sheet_has_its_facts_history_and_holders():
    game = at.prices_move(at.prices_move(pit({"Corn": 2}, {"Corn": -1}), Corn=1500), Corn=-800)
    assert Screen(game, CLEO).texts("#about-Corn p") == [
        "A contract is 5,000 bushels, for a deposit of $3,000. It rises on 36 rows of the cards, and falls on 24.",
        "So far: +1,500 −800",
        "Ada holds +2",
        "Ben holds −1",
    ]


def test_contracts_are_closed_or_reversed_from_their_sheet():
    assert held(Screen(pit({"Corn": 3}), ADA).press("Close", within="#about-Corn", n=1), ADA) == {"Corn": 2}
    assert held(Screen(pit({"Corn": 3}), ADA).press("Reverse all", within="#about-Corn"), ADA) == {"Corn": -3}


def test_a_sheet_offers_only_what_can_be_done_now():
    game = pit({"Corn": 3}, {"Corn": -3})
    assert (Screen(game, ADA).buttons("#about-Corn"), Screen(game, BEN).buttons("#about-Corn")) == (["Close"], [])


def test_a_margin_call_turns_each_contract_into_a_button():
    screen = Screen(at.prices_move(pit({"Corn": 1, "Cotton": 1}, cash=1000), Corn=-3500), ADA)
    assert screen.text(".tray") == "Margin call! You owe $3,500. Hand back a contract for its deposit."
    assert screen.buttons(".contracts") == ["Long 1 Corn $3,000", "Long 1 Cotton $5,000"]
    assert held(screen.press("Long 1 Cotton"), ADA) == {"Corn": 1}


def test_the_jackpot_is_shown_once_it_holds_something():
    game = pit({"Corn": 2}, jackpot=True)
    assert Screen(game, None).texts(".badge") == []
    assert Screen(land(game, ADA, at.FEE_OF_200), None).texts(".badge") == ["Jackpot $400"]


def test_a_vote_to_end_can_be_taken_back_and_the_others_can_refuse():
    game = Screen(pit(), ADA).press("Vote to end the game")
    assert Screen(game, ADA).buttons(".vote") == ["Take back my vote to end"]
    assert Screen(game, BEN).buttons(".vote") == ["Vote to end the game", "Play on"]
    assert Screen(game, BEN).press("Play on").invited() == [CLEO]
