"""What the board shows, and what its buttons do."""

import pytest

from games.engine.game import STOP
from tests.games.rules.holding import positions as cards
from tests.games.rules.holding.positions import ADA, BEN, BONDS, COG, CRANE, auction, dealing, investing, own, stake
from tests.support.games import play
from tests.support.screens import Screen, news

COG_CARD = "Cog & Sprocket Industrial goods company. From $10k, and pays $3k a round"


def tile(screen, name):
    return next(text for text in screen.texts(".investments > li") if text.startswith(name))


def test_an_investment_shows_its_profit_and_its_odds():
    assert tile(Screen(investing(), ADA), "Commodities") == (
        "Commodities +120% Pays 55% · sticks 17% · lost 28% Stick 2, Risk 3"
    )


def test_only_its_owner_sees_a_company_among_the_investments_with_its_crimes_counted():
    game = own(investing(), ADA, COG, cards.HIDDEN_FEES)
    assert Screen(game, ADA).texts(".investments .company strong") == ["+55%"]
    assert len(Screen(game, BEN).texts(".investments > li")) == 16


def test_amounts_are_typed_on_the_investments_and_an_empty_one_is_nothing():
    screen = Screen(investing(), ADA)
    assert screen.text(".desk p") == "Invest up to $100k. Left: $ 100 k. Keep $1k for pay day."
    assert screen.buttons() == ["Invest"]
    game = screen.press("Invest", **{cards.FARMLAND: "30"})
    assert cards.allocate(game, BEN, 1, 1).firms[ADA].stakes == {cards.FARMLAND: 30}


def test_last_rounds_split_is_one_button():
    game = cards.allocate(cards.allocate(investing(), ADA, **{cards.FARMLAND: 50}), BEN, 6, 6)
    Screen(cards.finish_deals(game), ADA).press("Same split as last time")
    assert cards.allocate(game, BEN).firms[ADA].stakes == {cards.FARMLAND: 57}


def test_a_seat_that_has_chosen_sees_only_the_step():
    screen = Screen(cards.allocate(investing(), ADA), ADA)
    assert (screen.text(".desk"), screen.buttons(), screen.page.select(".investments input")) == ("Investing", [], [])


def test_the_desk_is_empty_once_the_game_is_over():
    game = investing()
    game.play(None, STOP)
    assert Screen(game, ADA).text(".desk") == ""


def test_each_card_in_hand_is_a_button_that_says_what_it_does():
    screen = Screen(cards.presenting([COG, cards.ROARING_MARKET, "e3", cards.HIDDEN_FEES], []), ADA)
    assert screen.buttons() == [
        COG_CARD,
        "A roaring market Profit +20% on Blue chips, Options, Meme coins",
        "A property rush Stick −2 on Farmland, Apartments",
        "Hidden fees Crime: +30% profit. Caught on a die below 2, with a $2k fine",
    ]
    assert screen.press("A roaring market").events == [cards.ROARING_MARKET]


def test_an_event_is_announced_and_highlights_what_it_changed():
    screen = Screen(cards.throw(investing(), events=[cards.RECESSION]), None)
    assert screen.texts(".badge") == ["A recession looms: Risk +1 on Blue chips, Cyclical consumer, Industrial goods"]
    assert screen.texts(".changed") == ["Blue chips +60% Pays 67% · sticks 0% · lost 33% Stick 1, Risk 3"]


def test_after_the_dice_each_stake_shows_how_it_turned_out():
    game = investing()
    for key in (BONDS, cards.FARMLAND, cards.BLUE_CHIPS):
        stake(game, ADA, key, 20)
    screen = Screen(cards.throw(game, 3, 1), ADA)
    assert screen.texts(".staked em") == ["+$3k", "stuck", "−$20k"]
    assert [die["aria-label"] for die in screen.page.select(".weather .die")] == ["Die: 3", "Die: 1"]
    assert tile(Screen(game, BEN), "Farmland").endswith("A 20 Ada has 20")


@pytest.mark.parametrize(("dice", "label"), [("shared", "Last dice"), ("separate", "Savings bonds")])
def test_each_pair_of_dice_says_what_it_was_for(dice, label):
    game = cards.throw(stake(investing(dice=dice), ADA, BONDS, 20))
    assert Screen(game, None).text(".weather > span") == f"{label}: stick risk"


def test_a_lot_is_shown_to_everyone_and_bid_for_by_those_who_can():
    game = auction(investing(capital=5), COG)
    assert Screen(game, ADA).text(".desk") == f"For sale: {COG_CARD}"
    assert Screen(game, BEN).buttons() == ["Bid", "Pass"]
    assert Screen(game, BEN).press("Bid", k=12).cash[BEN] == 88


def test_a_bid_for_a_crime_chooses_its_company():
    screen = Screen(auction(own(own(investing(), ADA, COG), ADA, CRANE), cards.HIDDEN_FEES), ADA)
    assert screen.texts("#where option") == ["Cog & Sprocket", "Big Crane Co"]
    assert screen.press("Bid", company=CRANE).firms[ADA].companies[CRANE] == [cards.HIDDEN_FEES]


def test_the_presenter_is_offered_the_card_at_its_minimum():
    screen = Screen(auction(investing(edition="old"), COG), BEN)
    assert screen.buttons() == ["Take it for $10k", "Pass"]
    assert screen.press("Take it").cash[BEN] == 10


def test_a_firms_sheet_lists_its_companies_crimes_and_hand():
    game = own(investing(), ADA, COG, cards.HIDDEN_FEES, cards.STOLEN_DESIGN)
    game.firms[ADA].last_paid = 8
    screen = Screen(game, BEN)
    assert screen.text("#open-firm-0") == "A Ada Paid $8k · owns 1"
    assert screen.text("#firm-0") == f"Ada {COG_CARD} Hidden fees, A stolen design In hand Nothing."


def test_a_rivals_sheet_becomes_an_offer_while_deals_are_made():
    game = own(dealing(), BEN, CRANE)
    game.firms[ADA].hand.append(COG)
    screen = Screen(game, ADA)
    assert screen.texts("#firm-1 fieldset") == [
        "You give Capital ($k) Cog & Sprocket (card)",
        "You get Capital ($k) Big Crane Co",
    ]
    assert (screen.text("#open-firm-1").startswith("B Deal with Ben"), screen.buttons("#firm-0")) == (True, [])
    screen.press("Send the offer", give=20, **{CRANE: "1"})
    assert news(play(game, BEN, "accept", offer=1)) == "A deal: Ada gives $20k. Ben gives Big Crane Co."


def test_a_loan_is_offered_from_that_sheet_and_then_listed_there():
    game = Screen(dealing(), ADA).press("Send the loan", principal=10, repayment=12)
    play(game, BEN, "accept", offer=1)
    assert "Ben owes Ada $12k in round 2." in Screen(game, None).text("#firm-0")


def test_a_seat_says_when_it_has_no_more_deals():
    game = Screen(dealing(), ADA).press("No more deals")
    assert (game.waiting(), Screen(game, ADA).text(".desk")) == ([BEN], "Making deals")


@pytest.mark.parametrize(("button", "paid"), [("Least: $16k", 16), ("Most: $32k", 32), ("Pay", 20)])
def test_pay_day_offers_the_least_the_most_or_a_typed_amount(button, paid):
    assert Screen(cards.paying(16), ADA).press(button, k=20).wealth(ADA) == paid


def test_a_name_is_never_read_as_markup():
    screen = Screen(stake(dealing(), BEN, BONDS, 5), ADA, names=["Ada", "<s>Ben"])
    assert (screen.page.select("s"), screen.text("#firm-1 h3")) == ([], "<s>Ben")
