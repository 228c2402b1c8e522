import pytest

from games.engine.money import BANK
from games.engine.moves import BLANK, Illegal
from games.rules.holding.firm import Firm
from tests.games.rules.holding.positions import (
    ADA,
    BEN,
    BONDS,
    COG,
    FARMLAND,
    allocate,
    dealing,
    finish_deals,
    investing,
    own,
    stake,
)


def test_orders_stay_sealed_until_all_are_in():
    game = investing()
    game.firms[ADA].hand.append(COG)
    allocate(game, ADA, **{BONDS: 30})
    assert (game.cash[ADA], game.firms[ADA].stakes, game.waiting()) == (100, {}, [BEN])
    allocate(game, BEN)
    assert (game.cash[ADA], game.firms[ADA].stakes, game.phase) == (70, {BONDS: 30}, "cards")


def test_new_money_joins_a_stuck_stake():
    game = allocate(stake(investing(), ADA, FARMLAND, 5), ADA, **{FARMLAND: 100})
    assert allocate(game, BEN, 1, 1).firms[ADA].stakes == {FARMLAND: 105}


def test_orders_cannot_add_up_to_more_than_the_capital():
    with pytest.raises(Illegal, match=r"That adds up to \$101k, and you have \$100k"):
        allocate(investing(), ADA, **{BONDS: 60, FARMLAND: 41})


def test_only_its_owner_invests_in_a_company():
    game = allocate(own(investing(), ADA, COG), ADA, **{COG: 10})
    with pytest.raises(Illegal, match="cannot do that now"):
        allocate(game, BEN, **{COG: 10})


def test_orders_cannot_be_changed():
    with pytest.raises(Illegal, match="not your turn"):
        allocate(allocate(investing(), ADA), ADA, **{BONDS: 1})


def test_a_seat_with_no_capital_is_not_asked():
    assert finish_deals(dealing(capital=1)).waiting() == [BEN]


def test_a_round_in_which_nobody_has_capital_goes_straight_to_the_cards():
    game = dealing(capital=1)
    game.cash.pay(BEN, BANK, 99)
    assert finish_deals(game).phase == "cards"


def test_last_rounds_split_is_offered_again_for_todays_capital():
    again = Firm(last_orders={"s1": 30, "s2": 20, "c0": 10}, last_capital=100).orders_again(50)
    assert {key: amount for key, amount in again.items() if amount} == {"s1": 15, "s2": 10}


def test_an_investment_left_blank_gets_nothing():
    game = investing()
    blanks = dict.fromkeys(game.firms[ADA].investments, BLANK)
    allocate(game, ADA, **blanks | {FARMLAND: 30})
    assert allocate(game, BEN, 1, 1).firms[ADA].stakes == {FARMLAND: 30}


@pytest.mark.parametrize("typed", [{}, {BONDS: 0}])
def test_a_blank_form_is_not_an_order_to_invest_nothing(typed):
    game = investing()
    with pytest.raises(Illegal, match="at least one investment, or press “Invest nothing”"):
        allocate(game, ADA, **dict.fromkeys(game.firms[ADA].investments, BLANK) | typed)
    assert game.waiting() == [ADA, BEN]


def test_the_timers_zeros_invest_nothing():
    game = investing()
    game.play(ADA, game.timed_out(ADA, {BONDS: 30}))
    assert (game.waiting(), game.sealed.own(ADA)) == ([BEN], {})
