"""What the dock asks, what it says before a press, and what its buttons do."""

import pytest

from games.engine.game import CALL_TIME
from games.engine.loans import Loan
from games.engine.moves import Illegal
from games.rules.holding.game import Holding
from tests.games.rules.holding import positions as cards
from tests.games.rules.holding.positions import ADA, BEN, COG, CRANE, auction, dealing, investing, own, stake
from tests.support.games import play
from tests.support.screens import Screen

COG_CARD = "Cog & Sprocket Industrial goods company. From $10k, and pays $3k a round"


def test_investing_nothing_has_a_button_of_its_own():
    screen = Screen(investing(), ADA)
    assert screen.buttons() == ["Invest nothing", "Invest these"]
    assert screen.press("Invest nothing", **{cards.FARMLAND: "30"}).sealed.own(ADA) == {}


def test_amounts_are_typed_on_the_investments_and_an_empty_form_is_refused():
    screen = Screen(investing(), ADA)
    assert screen.text(".ask b").startswith("$ 100 k left to invest.")
    assert screen.text(".ask small.if-within").startswith("Keep $1k for pay day, or risk being fired.")
    with pytest.raises(Illegal, match="at least one investment"):
        screen.press("Invest these")
    assert screen.press("Invest these", **{cards.FARMLAND: "$30k"}).sealed.own(ADA) == {cards.FARMLAND: 30}


def test_last_rounds_split_is_one_button_that_says_what_it_comes_to():
    game = cards.allocate(cards.allocate(investing(), ADA, **{cards.FARMLAND: 50}), BEN, 6, 6)
    Screen(cards.finish_deals(game), ADA).press("Same split: $57k")
    assert cards.allocate(game, BEN).firms[ADA].stakes == {cards.FARMLAND: 57}


def test_a_seat_that_has_chosen_is_reminded_of_its_choice():
    game = cards.allocate(investing(), ADA, **{cards.BONDS: 30})
    screen = Screen(game, ADA)
    assert (screen.text(".desk"), screen.buttons()) == ("You invested $30k. It is secret until all are in.", [])
    assert Screen(game, None).text(".desk") == "Everyone is investing, in secret."


def test_each_card_in_hand_is_a_button_that_says_what_it_does():
    game = cards.presenting([COG, cards.ROARING_MARKET, cards.RECESSION, "e3"], [])
    screen = Screen(stake(game, ADA, cards.BLUE_CHIPS, 5), ADA)
    assert screen.buttons() == [
        f"{COG_CARD} Goes to auction. Anyone may win it.",
        "A roaring market Profit +20% on Blue chips, Options, Meme coins Helps your Blue chips.",
        "A recession looms Lost more often (Risk +1): Blue chips, Cyclical consumer, Industrial goods "
        "Hurts your Blue chips.",
        "A property rush Stuck less often (Stick −2): Farmland, Apartments Misses your stakes.",
    ]
    assert screen.press("A roaring market").events == [cards.ROARING_MARKET]


def test_a_lot_is_shown_to_everyone_and_bid_for_by_those_who_can():
    game = auction(investing(capital=5), COG)
    assert Screen(game, None).text(".lot") == f"{COG_CARD} If you invest in it: 83% chance of +25%"
    assert Screen(game, ADA).text(".ask") == "You need $10k to bid."
    assert Screen(game, BEN).buttons() == ["Pass", "Bid"]
    assert Screen(game, BEN).press("Bid", k=12).cash[BEN] == 88


def test_a_bid_starts_blank_and_says_who_wins_a_tie():
    game = auction(investing(), COG)
    game.priority = [BEN, ADA]
    screen = Screen(game, ADA)
    assert screen.text(".ties") == "Ties go in this order: B Ben A Ada"
    with pytest.raises(Illegal, match="Type a number"):
        screen.press("Bid")


def test_a_bid_for_a_crime_chooses_its_company_and_says_the_risk():
    game = auction(own(own(investing(), ADA, COG), ADA, CRANE), cards.HIDDEN_FEES)
    screen = Screen(game, ADA)
    assert screen.texts("#where option") == ["Cog & Sprocket", "Big Crane Co"]
    assert (screen.text(".lot em"), game.tip(ADA)) == ("If caught, you lose the company and its stake.", "crime")
    assert Screen(game, BEN).text(".ask") == "Only a company's owner can bid for a crime."
    assert screen.press("Bid", k=0, company=CRANE).firms[ADA].companies[CRANE] == [cards.HIDDEN_FEES]


def test_the_presenter_is_offered_the_card_at_its_minimum():
    assert Screen(auction(investing(edition="old"), COG), BEN).press("Take it for $10k").cash[BEN] == 10


def test_passing_on_it_says_before_and_after_that_it_rules_out_a_bid():
    screen = Screen(auction(investing(edition="old"), COG), BEN)
    assert screen.text(".ask small") == "If you pass, the others bid for it and you may not."
    game = screen.press("Pass, and do not bid")
    assert Screen(game, BEN).text(".ask") == "You passed on it, so you may not bid."


def test_the_owner_of_a_seized_company_is_told_why_it_cannot_bid():
    game = cards.throw(own(investing(), ADA, COG, cards.STOLEN_DESIGN), 1)
    assert Screen(game, ADA).text(".ask") == "It was seized from you, so you may not bid."


def test_a_seat_that_has_no_more_deals_can_still_make_one():
    game = Screen(dealing(), ADA).press("No more deals")
    screen = Screen(game, ADA)
    assert (game.waiting(), screen.text(".ask b")) == ([BEN], "You can still make deals until everyone is done.")
    assert (screen.buttons(".dock"), screen.texts(".rivals button")) == ([], ["B Ben"])


@pytest.mark.parametrize(
    ("loans", "warning"),
    [
        ([], []),
        ([Loan(BEN, ADA, 2, 2, 1)], ["You must repay $2k before pay day."]),
        (
            [Loan(BEN, ADA, 3, 3, 1)],
            ["You must repay $3k before pay day. Pay day needs $8k and you will have $7k: raise more, or be fired."],
        ),
        ([Loan(BEN, ADA, 3, 3, 1), Loan(ADA, BEN, 1, 1, 1)], ["You must repay $3k before pay day."]),
        ([Loan(BEN, ADA, 3, 3, 2)], []),
    ],
)
def test_a_seat_is_warned_of_pay_day_while_it_can_still_deal(loans, warning):
    game = dealing(capital=10)
    game.firms[ADA].last_paid = 8
    game.loans = loans
    assert Screen(game, ADA).texts(".ask .problem") == warning


def test_the_warning_says_what_a_firing_forfeits():
    warning = Screen(dealing(capital=0, edition="old"), ADA).text(".ask .problem")
    assert warning.endswith("or be fired. You would lose your capital, stakes and companies.")


@pytest.mark.parametrize(
    ("button", "typed", "paid"), [("Pay", {}, 16), ("Pay", {"k": 20}, 20), ("Pay $32k", {"k": 20}, 32)]
)
def test_pay_day_offers_the_least_a_typed_amount_or_the_most(button, typed, paid):
    assert Screen(cards.paying(16), ADA).press(button, **typed).wealth(ADA) == paid


@pytest.mark.parametrize("edition", ["new", "old"])
def test_pay_day_says_that_a_payment_sets_the_next_limit(edition):
    screen = Screen(cards.paying(1, edition=edition), ADA)
    assert screen.text(".ask small").startswith("Next round you can pay up to double this.")


def test_the_last_pay_day_starts_at_the_most():
    game = cards.paying(16)
    game.play(None, CALL_TIME)
    assert Screen(game, ADA).press("Pay").wealth(ADA) == 32


@pytest.mark.parametrize(("goal", "questions"), [(60, 2), (61, 0)])
def test_a_payment_that_could_end_the_game_asks_first(goal, questions):
    assert len(Screen(cards.paying(30, goal=goal), ADA).page.select("[data-confirm]")) == questions


def test_a_seat_with_no_choice_of_payment_is_told_so():
    assert Screen(cards.paying(16), BEN).text(".ask") == "You can only pay yourself $1k this time."


def test_a_sealed_bid_is_shown_only_to_its_seat():
    game = play(auction(investing(), COG), ADA, "bid", k=37)
    assert Screen(game, ADA).text(".ask") == "You bid $37k. It is secret until all are in."
    assert "37" not in Screen(game, BEN).text(".dock")


def test_every_decision_has_a_tip():
    assert set(Holding.about.guide) == {"invest", "cards", "privilege", "lot", "crime", "deals", "pay"}
