from collections import Counter

import pytest

from games.engine.hidden import Deck, Sealed
from games.engine.moves import Illegal
from games.rules.venture.cards import CHALLENGES, own_cards
from games.rules.venture.game import Venture
from games.rules.venture.month import STEPS
from tests.support.games import Loaded, play

HIGH_QUALITY = 8
CARD = "Two and two? | 4 | Count them."


def venture(seats=4, **options):
    return Venture(seats, options, "seed")


def step(game, name, *spins):
    """Play just this step, up to any question that it asks."""
    game.sealed = Sealed()
    game.dice = Loaded(*spins)
    game.at = STEPS.index(name)
    getattr(game, f"step_{name}")()
    game.begin(name)
    assert game.unaccounted() == 0
    return game


def shop(game, seat):
    return game.owners[seat].businesses[0]


def sell_off(game, seat, units):
    shop(game, seat).units = shop(game, seat).units - units
    game.supply = game.supply + units
    game.post(seat, "Spoiled", "Expired stock", "Stock", 5 * units)


def journal(game, seat, account):
    return [entry.amount for entry in game.owners[seat].books.journal if account in (entry.debit, entry.credit)]


def test_example_1_suited_businesses_race_for_orders_and_ties_spin_again():
    for spins in ((10, 7, 2), (7, 7, 2, 9, 1)):
        game = venture()
        for seat in range(3):
            shop(game, seat).quality = 2
            shop(game, seat).price = 40
        step(game, "customers", HIGH_QUALITY, *spins)
        assert [2000 - shop(game, seat).units for seat in game.seats] == [1000, 500, 300, 0]
        assert game.cash[0] == 25_000 + 40_000


def test_example_2_a_short_business_buys_from_a_rival_first():
    game = venture()
    shop(game, 0).quality = 2
    sell_off(game, 0, 1300)
    assert step(game, "customers", HIGH_QUALITY).waiting() == [0]
    play(play(game, 0, "offer", to=1, side="buy", what="units", n=300, price=3000), 1, "accept", offer=1)
    assert journal(play(game, 0, "pass"), 0, "Sales") == [30_000]


def test_example_3_loyalty_and_service():
    game = venture()
    shop(game, 0).quality = 2
    assert step(game, "loyalty", 6).cash[:2] == [31_000, 28_000]
    assert step(game, "service", 6).cash[0] == 34_600


def test_example_4_interest_and_then_repayment():
    game = step(play(venture(), 0, "borrow", amount=25_000), "loan")
    assert (play(game, 0, "repay", amount=15_000).owners[0].debt, journal(game, 0, "Interest")) == (10_000, [3000])


def test_example_5_the_supply_is_shared_out():
    game = venture()
    sell_off(game, 0, 1000)
    with pytest.raises(Illegal, match="from 0 to 250"):
        play(step(game, "restock"), 0, "buy", b0=251)
    for seat in game.seats:
        play(game, seat, "buy", b0=250)
    assert (game.cash[:4], game.supply) == ([25_000 - 1250] * 4, 0)


def test_example_6_an_open_challenge_is_split_and_its_key_stays_secret():
    game = step(venture(own_cards=CARD), "challenge")
    assert (game.pot, game.seconds(15), "Count them" in repr(game.view(0))) == (8000, 60, False)
    game.walk_on = lambda: None
    for seat, given in enumerate((4, 4, 5, 4)):
        play(game, seat, "answer", n=given)
    assert (game.cash[:4], game.pot) == ([26_600, 26_600, 24_000, 26_600], 200)


def test_example_7_a_stake_moves_score_from_one_seat_to_another():
    game = play(venture(), 0, "borrow", amount=10_000)
    sell_off(game, 0, 1100)
    game.earn(0, "Takings", "Sales", 17_000)
    game.earn(1, "Takings", "Sales", 5000)
    play(play(game, 0, "offer", to=1, side="sell", what="percent", n=20, price=0), 1, "accept", offer=1)
    assert (game.equity(0), game.wealth(0), game.wealth(1)) == (46_500, 37_200, 49_300)


def test_example_8_a_second_business():
    game = venture()
    assert game.equity(0) == 35_000
    game.earn(0, "Takings", "Sales", 100_000)
    assert play(step(game, "expand"), 0, "open_business", price=25).equity(0) == 135_000 - 65_000


def test_an_unaffordable_bill_is_borrowed_and_then_overdrawn():
    game = venture()
    game.spend(0, "Disaster", "Other costs", 61_000)
    assert (game.owners[0].debt, game.cash[0]) == (35_000, -1000)
    with pytest.raises(Illegal, match=r"takes \$5,000"):
        play(step(game, "marketing"), 0, "invest", b0=1)


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"n": -1}, "from 1 to"),
        ({"n": 2001}, "has 2,000 units"),
        ({"what": "percent", "n": 50}, "49% more"),
        ({"price": 25_001}, "takes"),
    ],
)
def test_a_bad_offer_is_refused_with_the_reason(terms, reason):
    with pytest.raises(Illegal, match=reason):
        play(venture(), 0, "offer", **{"to": 1, "side": "buy", "what": "units", "n": 1, "price": 5} | terms)


def test_a_loan_is_checked_on_acceptance_and_clears_principal_first():
    game = play(venture(), 0, "offer_loan", to=1, side="lend", principal=20_000, repayment=50_000, due=1)
    game.spend(0, "Oops", "Other costs", 6000)
    with pytest.raises(Illegal, match=r"has \$19,000"):
        play(game, 1, "accept", offer=1)
    play(play(game, 0, "borrow", amount=5000), 1, "accept", offer=1)
    assert game.equity(1) == 35_000
    assert [(loan.principal, loan.owed) for loan in step(game, "loan").loans] == [(0, 5000)]


def test_a_worksheet_hides_the_totals_and_marks_itself():
    game = step(step(venture(2, accounting="worksheet"), "payroll"), "worksheet")
    assert (game.view(0)["books"]["totals"], game.view(0)["books"]["journal"]) == ({}, [])
    journal_keys = {name: key for name, (part, _, key) in game.owners[0].books.worksheet().items() if part == "Journal"}
    figures = {"cash": 22_600, "assets": 32_600, "liabilities": 0, "income": 0, "expenses": 2400, "equity": 32_600}
    play(game, 0, "hand_in", **journal_keys, **figures, profit=2400)
    game.play(1, game.default(1))
    assert (game.remarks(0), game.wealth(0)) == ("Worksheets: 10 of 11", 32_600)
    assert [row[2:] for row in game.view(0)["marked"] if row[2] != row[3]] == [("$2,400", "−$2,400")]


def test_news_is_settled_and_a_solo_card_is_for_the_holder_alone():
    game = venture()
    game.marker = 2
    game.deck = Deck([{"kind": "news", "text": "wins", "cash": 500, "lifestyle": 1}, CHALLENGES[0]])
    assert (step(game, "challenge").waiting(), game.cash[2], game.owners[2].lifestyle) == ([2], 24_500, 1)


@pytest.mark.parametrize(
    "text",
    [
        "\ufeff Which?\tThis\tBecause.\tThat\t\t\r\n\r\nCost?\t$1,200\tSum.\r\n",
        "Which? | This | Because. | That\nCost?|1200|Sum.|",
    ],
)
def test_a_teachers_cards_are_read_as_typed_or_pasted(text):
    assert [(card["question"], card["answer"], card.get("wrong")) for card in own_cards(text)] == [
        ("Which?", "This", ["That"]),
        ("Cost?", 1200, None),
    ]


@pytest.mark.parametrize("line", ["Only a question", "Which? | This | Because.", "Which? | This | Because. | This"])
def test_a_card_that_cannot_be_marked_names_its_line(line):
    with pytest.raises(Illegal, match="Line 2"):
        own_cards(f"{CARD}\n{line}")


def test_the_deck_is_built_to_its_specification():
    news = [card for card in CHALLENGES if card["kind"] == "news"]
    assert Counter(card["kind"] for card in CHALLENGES) == {"solo": 30, "open": 30, "news": 20}
    assert (sum(card["cash"] for card in news), sum(card["cash"] > 0 for card in news)) == (0, 10)
    assert sum(abs(card["lifestyle"]) for card in news) == 6
    assert all(card["why"] and card["answer"] not in card.get("wrong", ()) for card in CHALLENGES if card not in news)
