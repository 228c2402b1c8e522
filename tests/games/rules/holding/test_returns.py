"""What the dice do to stakes and to crimes."""

from dataclasses import replace

import pytest

from games.rules.holding.cards import COMPANIES, INVESTMENTS
from tests.games.rules.holding import positions as cards
from tests.games.rules.holding.positions import ADA, BEN, BLUE_CHIPS, COG, CRANE, investing, own, stake, throw, told
from tests.support.screens import news


@pytest.mark.parametrize(
    ("dice", "back", "line"),
    [
        ((1, 6), 0, "Ada makes $0k, with $24k stuck."),
        ((1, 1), 0, "Ada makes $0k, with $24k stuck."),
        ((2, 2), 0, "Ada loses $24k."),
        ((2, 3), 52, "Ada makes $28k."),
    ],
)
def test_a_stake_is_stuck_lost_or_returned_with_its_profit_rounded_down(dice, back, line):
    game = throw(stake(investing(), ADA, cards.COMMODITIES, 24), *dice)
    assert (game.cash[ADA] - 100, news(game, 2)) == (back, f"{line} Ben makes $0k.")


def test_a_loss_and_a_stuck_stake_are_told_together():
    game = stake(stake(investing(), BEN, cards.FARMLAND, 5), BEN, BLUE_CHIPS, 7)
    assert news(throw(game, 1, 1)) == "Ben loses $7k, with $5k stuck."


def test_profit_drops_10_points_for_each_rival_with_as_large_a_stake():
    game = investing(3)
    for seat, amount in enumerate((25, 25, 9)):
        stake(game, seat, BLUE_CHIPS, amount)
    assert throw(game, 6, 6).cash[:3] == [100 + 25 + 12, 100 + 25 + 12, 100 + 9 + 3]


def test_crowding_never_turns_a_profit_into_a_loss():
    game = investing(3)
    for seat in game.seats:
        stake(game, seat, cards.BONDS, 100)
    assert throw(game, 6, 6).cash[ADA] == 200


def test_a_company_pays_its_dividend_with_nothing_invested_in_it():
    assert throw(own(investing(), ADA, CRANE), 1, 1).cash[ADA] == 107


def test_events_add_up():
    game = stake(investing(), ADA, BLUE_CHIPS, 100)
    assert throw(game, 1, 3, events=[cards.ROARING_MARKET] * 2).cash[ADA] == 300


def test_an_event_reaches_a_company_through_its_sector():
    game = stake(own(investing(), ADA, COG), ADA, COG, 20)
    assert throw(game, 6, 1, events=[cards.RECESSION]).cash[ADA] == 103


def test_no_event_makes_a_six_fail():
    game = stake(investing(), ADA, cards.FARMLAND, 10)
    assert throw(game, 6, 1, events=[cards.PROPERTY_SLUMP] * 2).cash[ADA] == 113


def test_separate_dice_are_thrown_for_each_speculation_and_sector_in_alphabetical_order():
    game = own(own(investing(dice="separate"), ADA, COG), ADA, CRANE)
    for key in (COG, CRANE, BLUE_CHIPS):
        stake(game, ADA, key, 20)
    assert throw(game, 6, 1, 3, 2).cash[ADA] == 100 + 0 + 25 + 39 + 3 + 7


@pytest.mark.parametrize(("inspection", "gained", "seized"), [(3, 48, False), (2, -3, True)])
def test_a_crime_raises_the_profit_unless_it_is_caught(monkeypatch, inspection, gained, seized):
    company = replace(COMPANIES[COG], profit=70, dividend=6)
    monkeypatch.setitem(COMPANIES, COG, company)
    monkeypatch.setitem(INVESTMENTS, COG, company)
    game = stake(own(investing(crimes="on"), ADA, COG, cards.STOLEN_DESIGN), ADA, COG, 20)
    assert throw(game, inspection, 6, 6).cash[ADA] - 100 == gained
    assert (game.phase, game.waiting()) == (("lot", [BEN]) if seized else ("deals", [ADA, BEN]))


def test_only_the_crime_that_is_caught_is_fined_but_all_are_discarded():
    game = throw(own(investing(), ADA, COG, cards.HIDDEN_FEES, cards.STOLEN_DESIGN), 2, 2)
    assert (game.cash[ADA], game.discards) == (97, [cards.HIDDEN_FEES, cards.STOLEN_DESIGN])
    assert news(game, 3).startswith("Ada is caught (a stolen design), and Cog & Sprocket is seized!")


def test_a_fine_takes_no_more_than_the_capital():
    assert throw(own(investing(capital=1), ADA, COG, cards.STOLEN_DESIGN), 1).cash[ADA] == 0


def test_a_seat_is_told_what_the_throw_meant_for_it():
    game = own(investing(), ADA, CRANE)
    for key in (cards.BONDS, cards.FARMLAND, BLUE_CHIPS):
        stake(game, ADA, key, 20)
    assert told(throw(game, 3, 1), ADA) == [
        "Your returns: $3k of profit, $7k in dividends, $20k lost, $20k stuck until a later throw."
    ]
    assert (told(game, BEN), game.last_throw.faces) == ([], (3, 1))


def test_a_stake_too_small_to_make_a_profit_is_told_too():
    game = throw(stake(investing(), ADA, cards.BONDS, 1))
    assert told(game, ADA) == ["Your money came back, with no profit."]


@pytest.mark.parametrize(("amount", "highlights"), [(499, []), (500, [0])])
def test_doubling_ones_firm_is_a_big_moment(amount, highlights):
    assert throw(stake(investing(), ADA, cards.COMMODITIES, amount), 6, 6).highlights == highlights


def test_a_seat_that_is_caught_is_told_all_that_it_costs():
    game = throw(stake(own(investing(), ADA, COG, cards.STOLEN_DESIGN), ADA, COG, 20), 1)
    assert told(game, ADA) == [
        "You lose Cog & Sprocket and the $20k in it, pay a $3k fine, and may not buy it back at the auction."
    ]
