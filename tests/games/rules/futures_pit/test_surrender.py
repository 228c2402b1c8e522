"""Margin calls, and bankruptcy."""

import pytest

from games.engine.moves import Illegal, move
from tests.games.rules.futures_pit import positions as at
from tests.games.rules.futures_pit.positions import ADA, BEN, CLEO, held, is_bankrupt, leave_with, pit, prices_move
from tests.support.games import play
from tests.support.screens import moves_of, news


def owing(debt):
    """Ada has $1,000, and contracts with deposits of $3,000 and $5,000."""
    return prices_move(pit({"Corn": 1, "Cotton": 1}, cash=1000), Corn=-debt)


@pytest.mark.parametrize(
    ("debt", "cash", "left", "out"),
    [(1000, 0, 2, False), (3500, 500, 1, False), (9000, 0, 0, False), (9100, 0, 0, True)],
)
def test_contracts_are_handed_back_until_the_debt_is_covered(debt, cash, left, out):
    game = owing(debt)
    while game.phase == "margin":
        game.play(ADA, game.default(ADA))
    assert (game.cash[ADA], len(held(game, ADA)), is_bankrupt(game, ADA), game.unaccounted()) == (cash, left, out, 0)


def test_the_debtor_chooses_which_contract_goes():
    game = play(owing(3500), ADA, "surrender", commodity="Cotton")
    assert (held(game, ADA), game.cash[ADA]) == ({"Corn": 1}, 2500)
    assert news(game) == "Ada meets a margin call by handing back a Cotton contract."


def test_an_unpaid_debt_counts_against_wealth():
    assert owing(3500).wealth(ADA) == 5500


def test_a_debtor_cannot_roll_instead():
    with pytest.raises(Illegal, match="cannot do that now"):
        play(owing(3500), ADA, "roll")


def test_the_timer_hands_back_the_smallest_deposit_and_then_the_first_on_the_board():
    game = prices_move(pit({"Gold": 1, "Barley": 1, "Rice": 1}, cash=0), Gold=-100)
    assert game.default(ADA) == move("surrender", commodity="Rice")


def test_debtors_choose_in_turn_order_from_the_active_seat():
    game = pit({"Corn": 1}, {}, {"Corn": 1}, cash=0)
    leave_with(game, CLEO, 0)
    prices_move(at.stand(game, BEN, at.CHART), Corn=-500)
    assert game.waiting() == [CLEO]
    assert play(game, CLEO, "surrender", commodity="Corn").waiting() == [ADA]
    assert (play(game, ADA, "surrender", commodity="Corn").phase, game.waiting()) == ("turn", [CLEO])


def test_a_bankrupt_seat_has_no_more_turns():
    game = owing(9100)
    assert (news(game), moves_of(game, ADA)) == ("Ada cannot pay, and is bankrupt.", set())
    assert at.land(game, CLEO, at.REBATE).waiting() == [BEN]


def test_going_bankrupt_on_a_double_ends_the_turn():
    game = at.stand(pit(cash=0), ADA, at.DUES - 2)
    assert play(game, ADA, "roll", 1, 1).waiting() == [BEN]


def test_the_last_solvent_seat_wins_and_the_earliest_failure_comes_last():
    game = owing(9100)
    leave_with(game, BEN, 0)
    at.land(game, BEN, at.DUES)
    assert (game.over, game.places()) == (True, [3, 2, 1])


def test_seats_that_fail_on_one_card_tie():
    game = pit({"Corn": 1}, {"Corn": 2}, cash=0)
    leave_with(game, BEN, 0)
    assert prices_move(game, Corn=-3100).places() == [2, 2, 1]


def test_equal_wealth_goes_to_whoever_has_more_cash():
    assert pit({"Gold": 1}, {"Corn": 1}).places() == [3, 2, 1]


def test_rounds_still_end_when_the_seat_that_began_is_bankrupt():
    game = prices_move(pit({"Corn": 1}, cash=0, rounds=5), Corn=-3100)
    turns = []
    while not game.over:
        turns.append(game.active)
        at.land(game, game.active, at.REBATE)
    assert (turns, game.places()) == ([BEN, CLEO] * 5, [3, 1, 1])


def test_a_bankrupt_seats_contracts_go_back_to_the_broker_and_later_cards_pass_it_by():
    game = prices_move(pit({"Milk": 5}, cash=0), Milk=-4100)
    play(at.land(game, BEN, at.MILK), BEN, "open", side="long", n=1)
    prices_move(game, Milk=500)
    assert [game.wealth(seat) for seat in (ADA, BEN)] == [0, 100_500]


def test_one_card_can_bankrupt_one_seat_and_call_another():
    game = pit({"Corn": 1}, {"Corn": 1, "Gold": 1}, cash=0)
    leave_with(game, BEN, 0)
    prices_move(game, Corn=-3100)
    assert (is_bankrupt(game, ADA), game.phase, game.waiting()) == (True, "margin", [BEN])
    assert play(game, BEN, "surrender", commodity="Gold").places() == [3, 2, 1]


def test_a_card_that_bankrupts_everyone_ends_the_game_in_a_tie():
    game = pit({"Corn": 1}, {"Corn": 1}, {"Corn": 1})
    for seat in game.seats:
        leave_with(game, seat, 0)
    assert (prices_move(game, Corn=-3100).over, game.places()) == (True, [1, 1, 1])
