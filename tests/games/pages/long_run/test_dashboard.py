"""What a student's page of Long Run shows, drawn straight from a game."""

import pytest
from bs4 import BeautifulSoup
from django.template.loader import render_to_string

from games.engine.game import STOP
from games.engine.hidden import Deck
from games.engine.moves import BLANK, Move, move
from games.lessons.models import Lesson
from games.rules.long_run.game import LongRun
from games.rules.long_run.history import RealYear, to_option
from games.rules.long_run.investments import KEYS
from games.rules.long_run.script import YearCard
from games.rules.long_run.stories import HEADLINES, OFFERS, SURPRISES
from tests.support.reading import facts, plain_words, rows

BILL = next(place for place, surprise in enumerate(SURPRISES) if surprise.dollars == -5000)
GIFT = next(place for place, surprise in enumerate(SURPRISES) if surprise.dollars == 1000)


def year(inflation=0, returns=None, **events):
    """A turn of one year, in which nothing moves unless it is given. Rates are in basis points."""
    rates = tuple((returns or {}).get(key, 0) for key in KEYS)
    return YearCard(rates, inflation, starts_turn=True, **events)


def game_of(*years, seats=1, **options):
    game = LongRun(seats, options, "a seed")
    game.future = Deck([*years, year(), year()])
    return game


def choose(game, seat=0, **given):
    [plan] = [choice for choice in game.legal(seat) if choice.name == "plan"]
    game.play(seat, Move("plan", dict.fromkeys(plan.values, BLANK) | given))
    return game


def keep(game, turns=1):
    for _ in range(turns):
        game.play(0, move("keep"))
    return game


def page_of(game, typed=None):
    view = game.view(0)
    context = {"about": game.about, "v": view, "my_turn": 0 in view["waiting"], "typed": typed or {}}
    context["lesson"] = Lesson()
    parts = [render_to_string(name, context) for name in ("boards/long-run.html", "boards/long-run/dock.html")]
    return BeautifulSoup("".join(parts), "html.parser")


def shown(game, selector):
    return [plain_words(element) for element in page_of(game).select(selector)]


def fields_of(game):
    return {field["name"] for field in page_of(game).select("input, select")}


def test_the_first_turn_has_two_boxes_and_one_button():
    game = game_of()
    assert fields_of(game) == {"savings", "index"}
    assert shown(game, "[type=submit]") == ["Send my choice"]
    assert shown(game, ".opening h3") == ["You get $4,000 a year to start."]


def test_todays_dollars_and_first_year_dollars_are_told_apart():
    game = choose(game_of(year(inflation=2500, returns={"index": 5000})), index=100)
    assert shown(game, ".worth > *") == [
        "You have $5,997 in today's dollars.",
        "Prices are up 25%, so that is like $4,798 in the first year. This is your score.",
    ]
    keys = facts(page_of(game).select_one(".keys"))
    assert keys == {"You": "$4,798", "Computer rival": "$3,200", "Pay: 1 × $4,000": "$4,000"}
    assert shown(game, "#split h3") == ["Split your new money: $5,000 a year"]
    assert shown(game, ".years b") == ["39 years left"]


def test_the_end_leads_with_the_score_and_says_why_more_is_held():
    game = keep(game_of(year(inflation=2500, returns={"savings": 2500})))
    game.play(None, STOP)
    headline, reason = shown(game, ".worth > *")
    assert headline == "Your score is $4,000"
    assert reason.startswith("You ended with $5,000. But a toy that cost $100 in the first year costs $125 now.")


def test_the_dock_links_to_all_that_the_turn_asks():
    game = choose(game_of(year(surprise=BILL), year(offer=0)), index=100)
    page = page_of(game)
    assert shown(game, ".to-decide a") == ["Offer", "Credit card", "New investment"]
    assert all(page.select(link["href"]) for link in page.select(".sending a"))
    assert shown(keep(game_of(*[year()] * 7), turns=7), ".to-decide") == []


def test_an_offer_says_that_it_leaves_out_the_retirement_account():
    game = choose(game_of(year(), year(offer=0), accounts="full"), savings=100, retire=50)
    assert shown(game, ".pitch legend") == ["How much of your money outside retirement will you put in?"]


def test_a_seat_with_only_savings_has_nothing_to_get_out_of():
    assert shown(keep(game_of(year(returns={"index": -3200}, headlines=(0, 1)))), ".crash button") == []


def test_prices_that_have_fallen_are_not_said_to_be_up():
    game = keep(game_of(year(inflation=-2000)))
    assert shown(game, ".worth p") == ["That is like $5,000 in the first year. This is your score."]
    assert rows(page_of(game).table) == ["1 0% 0% −20%"]


def test_the_chart_is_also_in_words():
    game = keep(choose(game_of(year(), year(returns={"index": -7500})), index=100))
    label = page_of(game).select_one(".chart")["aria-label"]
    assert "After year 2 yours is $1,999 and the rival's is $6,500. Yours was highest in year 1, at $3,998." in label


def test_each_investment_shows_what_is_held_and_how_it_did():
    game = choose(game_of(year(returns={"savings": 300, "index": -1049, "bonds": 450})), savings=50, index=50)
    assert shown(game, "#split .held") == ["$2,060 +3%", "$1,789 −10%", "New $0 +5%"]
    assert shown(game, ".opened h3") == ["New: Bond fund"]


def test_a_crash_has_its_headlines_for_one_turn():
    game = keep(game_of(year(returns={"index": -3200}, headlines=(0, 1))))
    assert shown(game, ".crash :is(h3, li)") == ["Crash! Stocks fall 32% in year 1.", *HEADLINES[:2]]
    assert shown(keep(game), ".crash") == []


@pytest.mark.parametrize(
    ("surprise", "savings", "told"),
    [
        (BILL, 100, "It cost $5,000. Your Savings paid it all."),
        (BILL, 50, "It cost $5,000. Your Savings paid $4,000, and you borrowed $1,000 on a credit card."),
        (BILL, 0, "It cost $5,000. You had no Savings, so you borrowed it all on a credit card."),
        (GIFT, 0, "You get $1,000. It pays any debt, and the rest goes to Savings."),
    ],
)
def test_a_surprise_says_how_it_was_met(surprise, savings, told):
    game = keep(choose(game_of(year(), year(surprise=surprise)), savings=savings, index=100 - savings))
    assert shown(game, ":is(.bill, .gift) :is(h3, p)") == [SURPRISES[surprise].text, told]
    assert ("clear" in fields_of(game)) == ("card" in told)


def test_a_seat_with_nothing_to_sell_is_not_asked_to_sell():
    game = keep(game_of(year(surprise=BILL), year(offer=0)))
    assert shown(game, ".debt h3") == ["You owe $1,000 on a credit card."]
    assert fields_of(game) == {"savings", "index", "bonds"}


def test_an_offer_is_exposed_only_once_it_is_over():
    game = keep(game_of(year(), year(offer=0)))
    assert shown(game, ".pitch label") == ["None", "10% $400", "25% $1,000", "50% $2,000", "100% $4,000"]
    assert "fraud" not in str(page_of(game))
    assert OFFERS[0].signs[0] not in str(page_of(game))

    [story] = shown(choose(game, savings=100, offer=25), ".bulletin.offer")
    assert "was a fraud. All the money is gone. You lost $1,000." in story
    assert OFFERS[0].signs[0] in story


def test_the_star_fund_advertises_only_its_best_years():
    game = keep(game_of(*(year(returns={"star": rate}) for rate in (3100, -4000, 900, 4200))), turns=4)
    assert shown(game, ".boast") == ["+42% +31% in a single year!"]
    assert "The fee is 1.2% a year." in shown(game, ".advertisement")[0]


def test_a_new_company_does_not_show_the_fall_of_the_one_that_failed():
    game = keep(game_of(*[year()] * 4, year(returns={"company1": -10_000})), turns=5)
    assert shown(game, ".failure h3") == ["Zoomberry Juice has failed."]
    assert shown(game, "li.company1 :is(.name, .held)") == ["Gigglefizz Soda", "New $0"]


def test_real_years_are_named_only_at_the_end():
    history = to_option([RealYear(number, 500, 300, 200) for number in range(1961, 1981)])
    game = keep(LongRun(1, {"years": "20", "history": history}, "a seed"))
    assert shown(game, ".history") == ["Real years, revealed at the end"]
    assert "1961" not in str(page_of(game))
    game.play(None, STOP)
    assert shown(game, ".history") == ["The real years 1961 to 1962"]
    assert shown(game_of(), ".history") == ["Simulated history"]


def test_the_retirement_account_is_there_only_with_full_accounts():
    game = choose(game_of(year(), accounts="full"), savings=100, retire=50)
    assert shown(game, ".retirement .held") == ["$3,000 is in it"]
    assert shown(game, "li.savings .held") == ["$5,000 0%"]
    assert {"retire", "withdraw"} <= fields_of(game)
    assert shown(keep(game_of()), ".retirement") == []


def test_a_seat_that_has_decided_sees_all_that_it_chose_and_no_fields():
    game = game_of(year(surprise=BILL), year(offer=0), seats=2, accounts="full")
    for seat in (0, 1):
        choose(game, seat, index=100, retire=50)
    choose(game, savings=30, bonds=70, retire=20, withdraw=25, clear="yes", offer=10, sell="index")
    assert shown(game, ".sent p") == [
        "Savings 30% · Bond fund 70%",
        "20% of new money goes to retirement.",
        "You take out 25% of your retirement account.",
        "You sell to pay off your card.",
        f"You put 10% of your money outside retirement in {OFFERS[0].name}.",
        "What you hold in Index fund moves into this split.",
    ]
    assert fields_of(game) == set()


def test_a_draft_is_drawn_into_every_field():
    game = choose(game_of(year(surprise=BILL), year(offer=0), accounts="full"), index=100, retire=50)
    typed = {"savings": 5, "index": 6, "bonds": 7, "retire": 8, "withdraw": 25, "clear": "yes", "offer": 50}
    page = page_of(game, typed | {"sell": "index"})
    sent = {field["name"]: field["value"] for field in page.select("input:not([type]), [checked]")}
    sent |= {option.find_parent("select")["name"]: option["value"] for option in page.select("[selected]")}
    assert sent == {name: str(value) for name, value in typed.items()} | {"sell": "index"}


def test_nothing_on_the_page_depends_on_a_classmate():
    pages = []
    for classmates_choice in ({"savings": 100}, {"index": 100}):
        game = game_of(year(returns={"index": 2000}), seats=2)
        choose(choose(game, savings=40, index=60), seat=1, **classmates_choice)
        pages.append(str(page_of(game)))
        pages.append(str(page_of(choose(game, seat=1, **classmates_choice))))
    assert len(set(pages)) == 1
