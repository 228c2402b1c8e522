import pytest

from games.engine.game import CALL_TIME
from games.engine.money import BANK
from games.engine.moves import Illegal, move
from games.rules.holding.firm import Firm
from games.rules.holding.game import Holding
from tests.games.rules.holding import positions
from tests.games.rules.holding.positions import ADA, COG, FARMLAND, dealing, finish_deals, own, paying, stake, told
from tests.support.games import play
from tests.support.screens import news


def test_the_first_payment_is_1k_and_nobody_is_asked():
    game = finish_deals(dealing())
    assert (news(game), game.round) == ("Pay day: Ada $1k, Ben $1k.", 2)


def test_a_payment_moves_capital_to_wealth():
    game = play(paying(16), ADA, "pay", k=30)
    assert (game.cash[ADA], game.wealth(ADA), game.firms[ADA].last_paid) == (70, 30, 30)


def test_a_payment_is_from_the_last_one_to_double_it():
    assert Firm(last_paid=16).payments(40) == range(16, 33)


def test_a_payment_is_limited_by_capital():
    with pytest.raises(Illegal, match="from 16 to 20"):
        play(paying(16, capital=20), ADA, "pay", k=21)


def test_a_seat_with_just_enough_pays_it_unasked():
    assert paying(16, capital=16).wealth(ADA) == 16


def test_the_timer_pays_the_least():
    assert paying(16).default(ADA) == move("pay", k=16)


def test_a_seat_that_cannot_pay_is_fired_whatever_it_has_stuck():
    game = stake(dealing(capital=15), ADA, FARMLAND, 200)
    game.firms[ADA].last_paid = 16
    finish_deals(game)
    assert (game.wealth(ADA), game.cash[ADA], game.firms[ADA].payments(15)) == (0, 15, range(1, 2))
    assert news(game) == "Pay day: Ada is fired, Ben $1k."


def test_a_fired_holding_is_topped_up_to_10k_counting_its_stakes():
    assert finish_deals(stake(dealing(capital=0), ADA, FARMLAND, 4)).cash[ADA] == 6


def test_a_fired_holding_with_a_company_is_not():
    assert finish_deals(own(dealing(capital=0), ADA, COG)).cash[ADA] == 0


def test_forfeiting_trades_companies_and_stakes_for_fresh_capital():
    game = own(dealing(capital=0, edition="old"), ADA, COG, positions.HIDDEN_FEES)
    firm = finish_deals(stake(game, ADA, FARMLAND, 50)).firms[ADA]
    assert (game.cash[ADA], firm.companies, firm.stakes, game.discards) == (20, {}, {}, [COG, positions.HIDDEN_FEES])


@pytest.mark.parametrize(("paid", "over"), [(49, False), (50, True)])
def test_reaching_the_goal_ends_the_game(paid, over):
    assert play(paying(30, goal=50), ADA, "pay", k=paid).over == over


def test_doubling_every_time_wins_in_round_10():
    game = Holding(2, {}, "seed")
    game.cash.pay(BANK, ADA, 1000)
    while not game.over:
        seat = game.waiting()[0]
        if (seat, game.phase) == (ADA, "pay"):
            play(game, ADA, "pay", k=2 * game.firms[ADA].last_paid)
        else:
            game.play(seat, game.default(seat))
    assert (game.round, game.wealth(ADA)) == (10, 1023)


def test_the_last_round_ends_at_pay_day():
    game = dealing(max_rounds=2)
    game.round = 2
    assert (finish_deals(game).over, game.round) == (True, 2)


def test_calling_time_ends_the_game_at_pay_day():
    game = dealing()
    game.play(None, CALL_TIME)
    assert (game.over, finish_deals(game).over) == (False, True)


@pytest.mark.parametrize(("capital", "places"), [(84, [2, 1]), (85, [1, 1]), (86, [1, 2])])
def test_a_tie_goes_to_capital_plus_stakes_plus_the_prices_of_companies(capital, places):
    assert stake(own(dealing(capital=capital), ADA, COG), ADA, FARMLAND, 5).places() == places


def test_a_seat_that_was_not_asked_is_told_why():
    game = paying(16, capital=16)
    assert told(game, ADA) == ["You paid yourself $16k, which took all your capital."]
    assert told(game, positions.BEN) == ["You paid yourself $1k: payments always start there."]


@pytest.mark.parametrize(("paid", "ending"), [(30, "are $20k from the goal"), (50, "reached the goal")])
def test_a_payment_is_measured_against_the_goal(paid, ending):
    game = play(paying(30, goal=50), ADA, "pay", k=paid)
    assert told(game, ADA) == [f"You paid yourself ${paid}k, and {ending}."]


@pytest.mark.parametrize(
    ("edition", "restart"),
    [
        ("new", "The Bank gives you $7k to start again."),
        ("old", "Your capital, stakes, companies and loans are gone. You start again with $20k."),
    ],
)
def test_a_fired_seat_is_told_why_and_what_it_starts_again_with(edition, restart):
    assert told(paying(4, capital=3, edition=edition), ADA) == [
        "You are fired: you had to pay $4k, and had $3k. Your payments start again at $1k.",
        restart,
    ]


def test_seats_that_end_level_are_told_what_decided_it():
    game = dealing(capital=40)
    game.play(None, CALL_TIME)
    assert told(finish_deals(game), ADA)[-1] == "A tie goes to the more valuable firm. Yours is worth $39k."


def test_reaching_the_goal_is_a_big_moment_that_says_why_the_game_ended():
    game = play(paying(30, goal=60), ADA, "pay", k=60)
    assert news(game) == "Ada reached the goal of $60k, so the game is over!"
    assert game.highlights == [len(game.news) - 1]


def test_the_end_of_the_last_round_is_announced():
    game = dealing()
    game.play(None, CALL_TIME)
    assert news(finish_deals(game)) == "That was the last round, so the game is over."
