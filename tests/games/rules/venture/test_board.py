"""What the board shows, and what its buttons do."""

import re
from pathlib import Path
from random import Random

import pytest
from django.contrib.staticfiles import finders

from games.engine.game import CALL_TIME
from games.rules.venture.business import Business
from games.rules.venture.cards import CUSTOMERS, QUESTIONS
from games.rules.venture.month import STEPS
from tests.games.rules.venture import positions
from tests.games.rules.venture.positions import ADA, BEN, shop, step, stop_after_this_step, time_runs_out, venture
from tests.support.games import play
from tests.support.screens import Screen, news


def at(name, game=None):
    return stop_after_this_step(step(game or venture(), name))


def test_the_track_lists_the_month_and_points_to_this_step():
    screen = Screen(at("staffing"), None)
    assert screen.texts(".calendar > li")[:6] == [
        *("Get ready Expand", "Restock", "Quality", "Price"),
        *("Week 1 Marketing", "Challenge"),
    ]
    assert screen.texts(".calendar [aria-current], .today") == ["Week 4 Staffing"] * 2


@pytest.mark.parametrize(("accounting", "squares"), [("shown", []), ("worksheet", ["Worksheet"])])
def test_the_worksheet_is_on_the_track_only_if_there_is_one(accounting, squares):
    assert Screen(venture(accounting=accounting), None).texts(".square-worksheet") == squares


def test_every_picture_is_drawn_in_the_sheet():
    sheet = Path(finders.find("games/venture.svg")).read_text()
    wanted = {step.name for step in STEPS} | {customer.picture for customer in CUSTOMERS}
    game = venture()
    for level in range(8):
        game.owners[ADA].businesses = [Business(30, level % 3, level % 3, employees=1 + level % 5, units=400 * level)]
        wanted |= set(game.view(ADA)["own"].storefronts[0].pictures)
    assert wanted == set(re.findall(r'<symbol id="(.+?)"', sheet))


def test_the_progress_line_counts_months():
    assert str(venture().view(None)["progress"]) == "Month 1 of 3"


@pytest.mark.parametrize(
    ("name", "picks", "checked"),
    [
        ("price", ["$20 Suits 7", "$25 Suits 5", "$30 Suits 3", "$35 Suits 2", "$40 Suits 1"], 2),
        ("marketing", ["Brand 0 No change Suits 3", "Brand 1 Pay $5,000 Suits 4", "Brand 2 Pay $10,000 Suits 5"], 0),
        ("quality", ["Medium No change Suits 3", "High Pay $6,000 Suits 4"], 0),
        ("staffing", ["1 Pay $500", "2 No change", "3 Pay $500", "4 Pay $1,000", "5 Pay $1,500"], 1),
    ],
)
def test_a_decision_shows_each_pick_with_its_cost_and_starts_unchanged(name, picks, checked):
    screen = Screen(at(name), ADA)
    assert (screen.texts(".picks label"), screen.texts(".picks label:has([checked])")) == (picks, [picks[checked]])


def test_marketing_names_the_level_that_a_brand_would_reach():
    game = venture()
    shop(game).brand = 1
    assert Screen(at("marketing", game), ADA).texts(".picks b") == ["Brand 1", "Brand 2"]


def test_each_business_gets_its_own_row_of_picks():
    game = Screen(at("price", positions.with_two_businesses(venture())), ADA).press("Set my price", b0=40)
    assert [business.price for business in time_runs_out(game).owners[ADA].businesses] == [40, 25]


def test_a_seat_that_has_chosen_waits_for_the_others():
    game = Screen(venture(), ADA).press("Set my price")
    assert Screen(game, ADA).text(".dock") == "Price Choices stay secret until all are in."


def test_the_last_months_staffing_says_that_hiring_is_of_no_use():
    assert "would earn nothing" in Screen(at("staffing", venture(months=1)), ADA).text(".dock")
    assert "would earn nothing" not in Screen(at("staffing"), ADA).text(".dock")


def test_there_is_nothing_to_press_when_the_game_is_over():
    assert Screen(at("success", venture(months=1)), ADA).buttons() == []


def test_restocking_is_typed():
    screen = Screen(at("restock", positions.lose_stock(venture(), ADA, 1000)), ADA)
    assert screen.text(".amount").startswith("You have 1,000. Buy up to 250")
    assert shop(time_runs_out(screen.press("Buy this many", b0=200))).units == 1200


@pytest.mark.parametrize(
    ("spent", "button", "units"), [(0, "Buy 250 for $1,250", 1250), (24_500, "Buy 100 for $500", 1100)]
)
def test_one_press_buys_all_that_a_seat_may_and_can_afford(spent, button, units):
    game = positions.spend(positions.lose_stock(venture(), ADA, 1000), ADA, spent)
    assert shop(time_runs_out(Screen(at("restock", game), ADA).press(button))).units == units


def test_a_sum_is_typed_and_then_explained():
    screen = Screen(at("challenge", venture(own_cards=positions.SUM)), ADA)
    assert screen.text(".asks") == "Challenge for $8,000 Two and two?"
    game = time_runs_out(screen.press("Answer", n="4"))
    assert news(game) == "Right: Ada, for $8,000."
    assert Screen(step(game, "staffing"), BEN).text(".solved") == "Last Challenge: Two and two? 4. Count them."


def test_a_teachers_sum_has_a_keyboard_with_a_minus_sign():
    screen = Screen(at("challenge", venture(own_cards="Profit? | -30 | A loss.")), ADA)
    assert screen.page.select_one("#answer")["inputmode"] == "text"
    assert news(time_runs_out(screen.press("Answer", n="−$30"))) == "Right: Ada, for $8,000."


def test_choices_are_buttons_for_a_seat_and_a_list_for_the_room():
    game = at("challenge", venture(own_cards=positions.MULTIPLE_CHOICE))
    assert sorted(Screen(game, None).texts(".answers li")) == ["A loan", "Stock", "Wages"]
    Screen(game, ADA).press("Wages")
    Screen(game, BEN).press("Stock")
    assert news(time_runs_out(game)) == "Right: Ben, for $8,000."


def test_a_solo_card_says_who_it_is_for():
    game = venture()
    game.deck.cards.sort(key=lambda card: card != QUESTIONS[0])
    screen = Screen(at("challenge", game), BEN)
    assert (screen.text(".dock h3"), screen.buttons(".dock")) == ("Challenge for $8,000, for Ada alone", [])


def test_a_teachers_card_and_a_seats_name_are_never_read_as_markup():
    game = at("challenge", venture(own_cards="<s>{which}? | <s>This | <s>So. | <s>That"))
    names = ["<s>Ada", "<s>Ben", "<s>Cleo", "<s>Dev"]
    assert Screen(game, ADA, names).text(".question") == "<s>{which}?"
    assert Screen(game, ADA, names).page.select("s") == []
    assert Screen(step(time_runs_out(game), "staffing"), ADA, names).page.select("s") == []


def test_a_seat_sees_which_customers_it_suits():
    assert Screen(venture(), ADA).texts(".customers .suited small") == [
        "Sensible Sue",
        "Last-Minute Lou",
        "Careful Carmen",
    ]


def test_each_customer_is_marked_with_the_picks_that_would_suit_them():
    screen = Screen(venture(), ADA)
    assert screen.texts("label:has([data-previews='3']) b") == ["$35"]
    assert screen.texts(".customers .if-3 small") == ["Last-Minute Lou", "Careful Carmen"]


def test_the_customer_stands_at_each_shop_that_sold_with_what_they_paid():
    game = venture(3)
    shop(game, BEN).price = 35
    screen = Screen(step(game, "customers", positions.WANTS_30_DOLLARS, 1, 9), None)
    assert screen.texts(".shop:has(.shopper) h3 span, .takings") == ["Ada", "+$15,000", "Cleo", "+$30,000"]
    assert screen.text(".visitor") == "Sensible Sue came looking for $30 or less"
    assert Screen(step(game, "customers", positions.WANTS_A_BRAND), None).texts(".shopper, .takings") == []


def test_a_seat_that_is_short_sees_the_order_and_who_placed_it():
    screen = Screen(positions.short_of_stock(), ADA)
    assert screen.texts(".customers li:has(.came) small") == ["Professor Picky"]
    assert screen.text(".business") == "$30 Order: 1,000 700 units High quality Brand 0 2 staff"
    assert screen.text(".dock h3") == "You are 300 units short of the order"
    assert shop(screen.press("Sell what I have")).units == 0


def test_once_it_has_bought_enough_it_is_told_so():
    game = positions.deal(positions.short_of_stock(), "buy", "units", 300, price=3000)
    assert Screen(game, ADA).text(".dock") == "Now you can fill the whole order Fill the order"


def test_a_shop_shows_its_debt_its_shareholders_and_its_lifestyle():
    game = positions.deal(Screen(venture(), ADA).press("Borrow $5,000"), "sell", "percent", 10, price=0)
    game.owners[ADA].lifestyle = 2
    assert Screen(game, None).texts(".standing") == ["Owes $5,000. Ben holds 10%. Lifestyle 2."]


@pytest.mark.parametrize(("debt", "buttons"), [(30_000, ["Borrow $5,000"]), (35_000, [])])
def test_borrowing_is_offered_up_to_the_limit(debt, buttons):
    assert Screen(play(venture(), ADA, "borrow", amount=debt), ADA).buttons("#bank") == buttons


@pytest.mark.parametrize(("button", "debt"), [("Repay this much", 3000), ("Repay nothing", 5000)])
def test_a_repayment_is_typed_or_put_off(button, debt):
    screen = Screen(at("loan", play(venture(), ADA, "borrow", amount=5000)), ADA)
    assert screen.text(".dock h3") == "Repay the Bank? You owe $5,000"
    assert screen.press(button, amount=2000).owners[ADA].debt == debt


def test_a_rivals_shop_takes_an_offer():
    game = Screen(venture(), ADA).press("Send the offer", within="#deal-1", n=100, price=700)
    assert news(play(game, BEN, "accept", offer=1)) == "A deal: Ben sells Ada 100 units for $700 in all."


def test_a_rivals_shop_takes_a_loan_which_the_bank_then_lists():
    game = Screen(venture(), ADA).press("Send the loan", within="#deal-1", principal="$1,000", repayment=1100, due=2)
    assert Screen(play(game, BEN, "accept", offer=1), ADA).texts("#bank .help") == ["Ben owes Ada $1,100 in month 2."]


@pytest.mark.parametrize(("months", "offered"), [(3, ["2", "3"]), (1, ["1"])])
def test_a_month_whose_loan_step_has_passed_is_offered_only_if_it_is_the_last(months, offered):
    assert Screen(at("loan", venture(months=months)), ADA).texts("#loan-due-1 option") == offered


def test_there_are_no_deal_sheets_when_deals_are_off():
    assert Screen(venture(deals=False), ADA).buttons(".playfield") == ["Borrow $5,000"]


@pytest.mark.parametrize(("button", "over"), [("Play on", False), ("Vote to stop", True)])
def test_the_end_of_a_month_asks_whether_to_play_on(button, over):
    screen = Screen(play(at("success", venture(2)), BEN, "vote_stop", vote="yes"), ADA)
    assert screen.texts("[data-confirm]") == ["Vote to stop"]
    assert screen.press(button).over == over


def test_another_month_is_not_promised_once_time_is_called():
    game = at("success")
    game.play(None, CALL_TIME)
    assert Screen(game, ADA).buttons(".dock") == ["See who won"]


@pytest.mark.parametrize(("button", "prices"), [("Pay and open it", [30, 35]), ("Keep my cash", [30])])
def test_a_new_business_is_opened_at_the_price_that_is_picked(button, prices):
    screen = Screen(at("expand", positions.earn(venture(), ADA, 75_000)), ADA)
    assert screen.text(".dock h3") == "Open another business for $100,000?"
    assert [business.price for business in screen.press(button, price=35).owners[ADA].businesses] == prices


def with_two_loans():
    """Ada owes the Bank $5,000, and Ben $7,000."""
    game = play(venture(), ADA, "borrow", amount=5000)
    play(game, ADA, "offer_loan", to=BEN, side="borrow", principal=5000, repayment=7000, due=1)
    return play(game, BEN, "accept", offer=1)


def test_a_shop_shows_what_it_owes_to_the_bank_and_rivals_together():
    game = with_two_loans()
    assert Screen(game, None).texts(".standing") == ["Owes $12,000."]
    assert Screen(at("loan", game), None).texts(".standing") == ["Owes $5,000."]


def test_both_receipts_show_a_rivals_repayment_whole():
    game = at("loan", with_two_loans())
    assert Screen(game, ADA).texts(".receipt li")[-1] == "Repaid a rival −$7,000"
    assert Screen(game, BEN).texts(".receipt li")[-1] == "Repaid by a rival +$7,000"


@pytest.mark.parametrize(("kind", "says"), [("solo", "only one player can win"), ("open", "share the pot")])
def test_a_challenges_tip_explains_the_pot_and_fits_the_card(kind, says):
    game = venture()
    card = next(card for card in QUESTIONS if card.kind == kind)
    game.deck.cards.sort(key=lambda other: other != card)
    tip = game.about.guide[at("challenge", game).tip(ADA)]
    assert "the Bank doubles it" in tip
    assert says in tip


@pytest.mark.parametrize(
    ("lost_by_ada", "lost_by_others", "spent", "units"),
    [(2000, 2000, 0, 2000), (300, 2000, 0, 2000), (2000, 0, 0, 500), (2000, 2000, 24_500, 100)],
)
def test_restocking_starts_at_a_full_shop_as_far_as_supply_and_cash_go(lost_by_ada, lost_by_others, spent, units):
    game = positions.spend(venture(), ADA, spent)
    for seat in game.seats:
        positions.lose_stock(game, seat, lost_by_ada if seat == ADA else lost_by_others)
    assert shop(time_runs_out(Screen(at("restock", game), ADA).press("Buy this many"))).units == units


@pytest.mark.parametrize("spent", [25_000, 70_000])
def test_a_seat_with_no_cash_is_told_that_it_will_buy_no_stock(spent):
    game = positions.spend(positions.lose_stock(venture(), ADA, 2000), ADA, spent)
    screen = Screen(at("restock", game), ADA)
    assert "you will buy none" in screen.text(".asks")
    assert shop(time_runs_out(screen.press("Buy this many"))).units == 0


@pytest.mark.parametrize(("spent", "debt"), [(0, 0), (27_400, 3000)])
def test_a_repayment_starts_at_all_that_a_seat_can_repay(spent, debt):
    game = positions.spend(play(venture(), ADA, "borrow", amount=5000), ADA, spent)
    assert Screen(at("loan", game), ADA).press("Repay this much").owners[ADA].debt == debt


@pytest.mark.parametrize(
    ("lost_by_ben", "spent", "terms"),
    [(0, 0, "300 units for $4,500"), (1800, 0, "200 units for $3,000"), (0, 23_500, "100 units for $1,500")],
)
def test_a_seat_that_is_short_starts_from_an_offer_that_a_bot_takes(lost_by_ben, spent, terms):
    game = positions.spend(positions.lose_stock(positions.short_of_stock(), BEN, lost_by_ben), ADA, spent)
    Screen(game, ADA).press("Send the offer", within="#deal-1")
    game.play(BEN, game.bot(game.view(BEN), game.legal(BEN), Random(1)))
    assert news(game) == f"A deal: Ben sells Ada {terms} in all."


def test_any_other_offer_starts_blank_with_a_guide_to_the_price():
    screen = Screen(venture(), ADA)
    assert [field["value"] for field in screen.page.select("#n-1, #price-1")] == ["", ""]
    assert "try $15 for each unit" in screen.text("#deal-1")


def test_the_tip_stops_asking_for_a_deal_once_the_order_can_be_filled():
    game = positions.short_of_stock()
    assert "Press Deal" in game.about.guide[game.tip(ADA)]
    positions.deal(game, "buy", "units", 300, price=3000)
    assert "Fill the order" in game.about.guide[game.tip(ADA)]
