"""What the board shows, and what its buttons do."""

import pytest

from games.rules.venture.cards import QUESTIONS
from tests.games.rules.venture import positions
from tests.games.rules.venture.positions import ADA, BEN, shop, step, stop_after_this_step, time_runs_out, venture
from tests.support.games import play
from tests.support.screens import Screen, news


def at(name, game=None):
    return stop_after_this_step(step(game or venture(), name))


def test_the_calendar_lists_the_month_and_points_to_this_step():
    screen = Screen(at("staffing"), None)
    assert screen.texts(".calendar > li")[3:5] == [
        "Week 4 Staffing Challenge Customers",
        "Close Expiry Brand Tax Worksheet Success",
    ]
    assert screen.texts(".calendar [aria-current]") == ["Staffing"]


def test_the_progress_line_counts_months():
    assert str(venture().view(None)["progress"]) == "Month 1 of 3"


@pytest.mark.parametrize(
    ("name", "picks", "checked"),
    [
        ("price", ["$20", "$25", "$30", "$35", "$40"], "$30"),
        ("marketing", ["0 $0", "1 $5,000", "2 $10,000"], "0 $0"),
        ("quality", ["Medium $0", "High $6,000"], "Medium $0"),
        ("staffing", ["1 $500", "2 $0", "3 $500", "4 $1,000", "5 $1,500"], "2 $0"),
    ],
)
def test_a_decision_shows_each_pick_with_its_cost_and_starts_unchanged(name, picks, checked):
    screen = Screen(at(name), ADA)
    assert (screen.texts(".picks label"), screen.texts(".picks label:has([checked])")) == (picks, [checked])


def test_marketing_names_the_level_that_a_brand_would_reach():
    game = venture()
    shop(game).brand = 1
    assert Screen(at("marketing", game), ADA).texts(".picks label") == ["1 $0", "2 $5,000"]


def test_each_business_gets_its_own_row_of_picks():
    game = Screen(at("price", positions.with_two_businesses(venture())), ADA).press("Confirm", b0=40)
    assert [business.price for business in time_runs_out(game).owners[ADA].businesses] == [40, 25]


def test_a_seat_that_has_chosen_waits_for_the_others():
    game = Screen(venture(), ADA).press("Confirm")
    assert Screen(game, ADA).text(".counter") == "The others are deciding"


def test_the_books_are_closed_when_the_game_is_over():
    screen = Screen(at("success", venture(months=1)), ADA)
    assert (screen.text(".counter"), screen.buttons()) == ("The books are closed", [])


def test_restocking_is_typed():
    screen = Screen(at("restock", positions.lose_stock(venture(), ADA, 1000)), ADA)
    assert screen.text(".counter") == "Restock, at $5 a unit You have 1,000. Buy up to 250 Confirm"
    assert shop(time_runs_out(screen.press("Confirm", b0=200))).units == 1200


def test_a_sum_is_typed_and_then_explained():
    screen = Screen(at("challenge", venture(own_cards=positions.SUM)), ADA)
    assert screen.text(".counter") == "Challenge for $8,000 Two and two? Answer"
    game = time_runs_out(screen.press("Answer", n="4"))
    assert news(game) == "Right: Ada, for $8,000."
    assert Screen(step(game, "staffing"), BEN).text(".solved") == "Last Challenge: Two and two? 4. Count them."


def test_choices_are_buttons_for_a_seat_and_a_list_for_the_room():
    game = at("challenge", venture(own_cards=positions.MULTIPLE_CHOICE))
    assert sorted(Screen(game, None).texts(".counter li")) == ["A loan", "Stock", "Wages"]
    Screen(game, ADA).press("Wages")
    Screen(game, BEN).press("Stock")
    assert news(time_runs_out(game)) == "Right: Ben, for $8,000."


def test_a_solo_card_says_who_it_is_for():
    game = venture()
    game.deck.cards.sort(key=lambda card: card != QUESTIONS[0])
    screen = Screen(at("challenge", game), BEN)
    assert (screen.text(".counter h3"), screen.buttons(".counter")) == ("Challenge for $8,000, for Ada alone", [])


def test_a_teachers_card_and_a_seats_name_are_never_read_as_markup():
    game = at("challenge", venture(own_cards="<s>{which}? | <s>This | <s>So. | <s>That"))
    names = ["<s>Ada", "<s>Ben", "<s>Cleo", "<s>Dev"]
    assert Screen(game, ADA, names).text(".question") == "<s>{which}?"
    assert Screen(game, ADA, names).page.select("s") == []
    assert Screen(step(time_runs_out(game), "staffing"), ADA, names).page.select("s") == []


def test_a_seat_sees_which_customers_it_suits():
    assert Screen(venture(), ADA).texts(".customers .suited > span") == [
        "Sensible Sue $30 or less",
        "Last-Minute Lou $35 or less",
        "Careful Carmen Medium quality+",
    ]


def test_a_seat_that_is_short_sees_the_order_and_who_placed_it():
    screen = Screen(positions.short_of_stock(), ADA)
    assert screen.texts(".customers .came > span") == ["Professor Picky High quality+"]
    assert screen.text(".shop p") == "$30 · High quality · brand 0 700 units (order: 1,000) · 2 staff"
    assert shop(screen.press("Sell what I have")).units == 0


def test_a_shop_shows_its_debt_its_shareholders_and_its_lifestyle():
    game = positions.deal(Screen(venture(), ADA).press("Borrow $5,000"), "sell", "percent", 10, price=0)
    game.owners[ADA].lifestyle = 2
    assert Screen(game, None).texts(".shop.seat-0 p") == [
        "$30 · Medium quality · brand 0 2,000 units · 2 staff",
        "Owes $5,000. Ben holds 10%. Lifestyle 2.",
    ]


@pytest.mark.parametrize(("debt", "buttons"), [(30_000, ["Borrow $5,000"]), (35_000, [])])
def test_borrowing_is_offered_up_to_the_limit(debt, buttons):
    assert Screen(play(venture(), ADA, "borrow", amount=debt), ADA).buttons(".seat-0") == buttons


def test_a_repayment_is_typed():
    screen = Screen(at("loan", play(venture(), ADA, "borrow", amount=5000)), ADA)
    assert screen.text(".counter h3") == "Repay the Bank? You owe $5,000"
    assert screen.press("Repay", amount=2000).owners[ADA].debt == 3000


def test_a_rivals_shop_takes_an_offer():
    game = Screen(venture(), ADA).press("Send the offer", within="#deal-1", n=100, price=700)
    assert news(play(game, BEN, "accept", offer=1)) == "A deal: Ben sells Ada 100 units for $700 in all."


def test_there_are_no_deal_sheets_when_deals_are_off():
    assert Screen(venture(deals=False), ADA).buttons(".street") == ["Borrow $5,000"]


@pytest.mark.parametrize(("button", "over"), [("Play on", False), ("Stop here", True)])
def test_the_end_of_a_month_asks_whether_to_play_on(button, over):
    game = play(at("success", venture(2)), BEN, "vote_stop", vote="yes")
    assert Screen(game, ADA).press(button).over == over


@pytest.mark.parametrize(("button", "prices"), [("$35", [30, 35]), ("No", [30])])
def test_a_new_business_is_opened_by_choosing_its_price(button, prices):
    screen = Screen(at("expand", positions.earn(venture(), ADA, 75_000)), ADA)
    assert screen.text(".counter h3") == "Open another business for $100,000?"
    assert [business.price for business in screen.press(button).owners[ADA].businesses] == prices
