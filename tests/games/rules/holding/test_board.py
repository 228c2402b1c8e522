"""What the board shows: the stalls, the dice, the towers and each firm's sheet."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders

from games.engine.game import CALL_TIME, STOP
from games.engine.moves import Illegal
from games.rules.holding.cards import CARDS, SPECULATIONS
from tests.games.rules.holding import positions as cards
from tests.games.rules.holding.positions import ADA, BEN, BONDS, COG, CRANE, dealing, investing, own, stake
from tests.support.games import play
from tests.support.screens import Screen, news


def stall(key, part=""):
    return f".stall[data-key={key}] {part}"


def labels(screen, selector):
    return [element["aria-label"] for element in screen.page.select(selector)]


def test_every_card_and_speculation_has_a_drawing():
    sheet = ElementTree.fromstring(Path(finders.find("games/holding.svg")).read_text())
    drawn = {symbol.get("id") for symbol in sheet}
    assert {thing.picture for thing in (CARDS | SPECULATIONS).values()} <= drawn


def test_an_investment_shows_its_profit_and_its_odds():
    screen = Screen(investing(), None)
    assert screen.text(stall(cards.COMMODITIES)) == "Commodities +120% 2 3 55% 17% 28%"
    assert labels(screen, stall(cards.COMMODITIES, "[role=img]")) == [
        "Stick 2, Risk 3",
        "Pays 55% · sticks 17% · lost 28%",
    ]


def test_only_its_owner_sees_a_company_among_the_investments_with_its_crimes_counted():
    game = own(investing(), ADA, COG, cards.HIDDEN_FEES)
    screen = Screen(game, ADA)
    assert screen.texts(".stall.company strong") == ["+55%"]
    assert labels(screen, ".stall.company input") == ["Thousands in Cog & Sprocket"]
    assert len(Screen(game, BEN).texts(".stall")) == 16


@pytest.mark.parametrize(("capital", "step"), [(7, "1"), (20, "2"), (100, "10"), (900, "100")])
def test_a_press_of_plus_adds_a_round_part_of_the_capital(capital, step):
    screen = Screen(investing(capital=capital), ADA)
    assert screen.page.select(stall(BONDS, "[data-adds]"))[-1]["data-adds"] == step


def test_sealed_orders_are_shown_only_to_their_seat():
    game = cards.allocate(investing(), ADA, **{BONDS: 30})
    assert Screen(game, ADA).texts(".result") == ["You put in $30k"]
    assert Screen(game, BEN).texts(".result, .chip") == []


def test_before_the_dice_a_stake_shows_what_it_could_become_after_crowding():
    game = cards.presenting([COG], [])
    stake(stake(game, ADA, cards.BLUE_CHIPS, 20), BEN, cards.BLUE_CHIPS, 30)
    assert Screen(game, ADA).texts(".result") == ["Crowded: $20k could be $30k"]
    assert Screen(game, BEN).texts(".result") == ["$30k could be $48k"]


def test_an_event_is_announced_and_marks_what_it_changed():
    screen = Screen(cards.throw(investing(), events=[cards.RECESSION]), None)
    assert screen.text(".headlines") == "A recession looms"
    assert screen.text("#events small") == "Lost more often (Risk +1): Blue chips, Cyclical consumer, Industrial goods"
    assert screen.texts(".stall:has(.changed) .name") == ["Blue chips"]
    assert labels(screen, ".changed .needs") == ["Stick 1, Risk 3"]


def test_after_the_dice_each_stake_shows_how_it_turned_out():
    game = investing()
    for key in (BONDS, cards.FARMLAND, cards.BLUE_CHIPS):
        stake(game, ADA, key, 20)
    screen = Screen(cards.throw(game, 3, 1), ADA)
    assert screen.texts(".result.mine") == ["You made $3k", "$20k stuck", "You lost $20k"]
    assert screen.texts(".fortune .dice") == ["Stick above 3 is stuck", "Risk above 1 is lost"]
    assert labels(screen, ".fortune .die") == ["Die: 3", "Die: 1"]

    projector = Screen(game, None)
    assert projector.texts(".chip") == ["A Ada +3", "A Ada 20", "A Ada −20"]
    assert projector.texts(".result")[:4] == ["Pays", "Pays", "Stuck", "Fails"]


def test_a_result_shows_the_profit_that_crowding_left():
    game = stake(stake(investing(), ADA, cards.BLUE_CHIPS, 31), BEN, cards.BLUE_CHIPS, 40)
    cards.throw(game, 6, 6)
    assert Screen(game, ADA).texts(".result.mine") == ["You made $15k Crowded: cut to +50%"]
    assert Screen(game, BEN).texts(".result.mine") == ["You made $24k"]


def test_the_legend_says_what_the_dice_do():
    assert "below Stick is stuck, below Risk is lost" in Screen(investing(), ADA).text(".legend")


def test_sixes_spare_everything_though_a_small_stake_may_make_no_profit():
    screen = Screen(cards.throw(stake(investing(), ADA, BONDS, 1), 6, 6), ADA)
    assert screen.texts(".fortune .dice") == ["Nothing is stuck!", "Nothing is lost!"]
    assert screen.texts(".result.mine") == ["Back, no profit"]


def test_the_last_rounds_results_are_gone_from_the_next():
    game = cards.finish_deals(cards.throw(stake(investing(), ADA, BONDS, 20)))
    assert Screen(game, ADA).texts(".result, .chip, .fortune") == []


def test_separate_dice_are_shown_on_their_investments():
    screen = Screen(cards.throw(stake(investing(dice="separate"), ADA, BONDS, 20), 4, 5), None)
    assert labels(screen, ".die") == labels(screen, stall(BONDS, ".die")) == ["Die: 4", "Die: 5"]
    assert screen.texts(".result") == ["Pays"]


@pytest.mark.parametrize(("wealth", "sunk"), [(0, 100), (10, 90), (250, 50), (1000, 0), (1500, 0)])
def test_a_tower_rises_toward_the_goal(wealth, sunk):
    game = investing()
    game.firms[ADA].wealth = wealth
    screen = Screen(game, None)
    assert screen.page.select_one(".tower g")["transform"] == f"translate(0 {sunk})"
    assert screen.texts(".goal, .halfway") == ["Goal: $1,000k", "$250k"]


def test_a_firms_sheet_lists_its_companies_crimes_and_hand():
    game = own(investing(), ADA, COG, cards.HIDDEN_FEES)
    game.firms[ADA].last_paid = 8
    assert Screen(game, BEN).text("#firm-0") == (
        "A Ada Capital $100k · last payment $8k Cancel Companies Cog & Sprocket (with the crime of hidden fees) "
        "Industrial goods company. From $10k, and pays $3k a round In hand Nothing."
    )


def test_a_rivals_sheet_becomes_an_offer_while_deals_are_made():
    game = stake(own(dealing(), BEN, CRANE), BEN, CRANE, 9)
    game.firms[ADA].hand.append(COG)
    screen = Screen(game, ADA)
    mine, theirs = screen.texts("#firm-1 .check")
    assert mine.startswith("Cog & Sprocket (card)")
    assert theirs.startswith("Big Crane Co (with the $9k stuck in it)")
    assert (labels(screen, ".rivals button"), screen.buttons("#firm-0")) == (["Deal with Ben"], [])

    screen.press("Send the offer", give=20, **{CRANE: "1"})
    play(game, BEN, "accept", offer=1)
    assert news(game) == "A deal: Ada gives $20k. Ben gives Big Crane Co (with the $9k stuck in it)."


def test_an_empty_offer_is_refused():
    with pytest.raises(Illegal, match="Choose something"):
        Screen(own(dealing(), ADA, COG), ADA).press("Send the offer")


def test_a_loan_is_offered_from_that_sheet_and_then_listed_there():
    screen = Screen(dealing(), ADA)
    assert "If the game ends sooner, it is repaid after the last pay day" in screen.text("#firm-1 .loan")
    game = screen.press("Send the loan", principal=10, repayment=12)
    play(game, BEN, "accept", offer=1)
    assert "Ben owes Ada $12k in round 2." in Screen(game, None).text("#firm-0")


def test_no_loan_is_offered_once_time_is_called():
    game = dealing()
    game.play(None, CALL_TIME)
    assert Screen(game, ADA).buttons("#firm-1") == ["Send the offer"]


def test_a_finished_game_has_nothing_to_press():
    game = investing()
    game.play(None, STOP)
    screen = Screen(game, ADA)
    assert (screen.buttons(), screen.page.select("input")) == ([], [])


def test_a_name_is_never_read_as_markup():
    screen = Screen(stake(dealing(), BEN, BONDS, 5), ADA, names=["Ada", '"><s>Ben'])
    assert (screen.page.select("s"), screen.text("#firm-1 h3")) == ([], '"><s>Ben')
