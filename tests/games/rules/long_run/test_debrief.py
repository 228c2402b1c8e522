"""The split of a result, the costliest moves, and the thousand other lives."""

import pickle
from itertools import islice, product
from random import Random

import numpy as np
import pytest

from games.engine import simulation
from games.engine.game import STOP
from games.rules.long_run import bots, costly, lives
from games.rules.long_run.books import column_of
from games.rules.long_run.costly import costliest_moves
from games.rules.long_run.debrief import Split, debrief, split_of
from games.rules.long_run.game import LongRun
from games.rules.long_run.history import RealYear, to_option
from games.rules.long_run.stories import SURPRISES
from tests.games.rules.long_run.positions import cents, game_of, keep, made_up_years, plan, played, year

EVERY_OPTION = list(product(["20", "30", "40"], ["1", "2", "5"], ["simple", "full"], ["simulated", "real"]))


def costliest(game, missed=()):
    return [(move.kind, move.year, move.cost / 100) for move in costliest_moves(game.books, {column_of(0): missed})[0]]


def sentences(game, missed=()):
    return [str(move.words) for move in costliest_moves(game.books, {column_of(0): missed})[0]]


def test_a_result_is_split_into_its_seven_parts():
    game = game_of(year(star=25, surprise=-1000), year(savings=10, inflation=25), accounts="full")
    plan(game, star=100)  # $4,000 grows to $5,000 and pays $60. The bill goes on the card.
    plan(game, savings=100)  # The card takes $1,220. $2,780 earns $278, taxed $41.70. The fee is $59.28.
    assert debrief(game).seats[0].split == Split(
        put_in=cents(8000),
        growth=cents(1278),
        fees=cents(-119.28),
        tax=cents(-41.70),
        card_interest=cents(-220),
        surprises=cents(-1000),
        inflation=cents(-1579.40),  # $7,897.02 buys what $6,317.62 did.
    )
    assert game.merit(0) == (cents(6317.62),)


@pytest.mark.parametrize(("years", "years_per_turn", "accounts", "history"), EVERY_OPTION)
def test_every_split_adds_up_to_the_cent_and_nothing_goes_below_zero(years, years_per_turn, accounts, history):
    options = {"years": years, "years_per_turn": years_per_turn, "accounts": accounts}
    game = LongRun(4, options | {"history": made_up_years(50) if history == "real" else ""}, repr(options))
    purses = game.books.purses
    for _ in simulation.moves_of(game, [simulation.at_random] * 4, Random(repr(options))):
        assert min(purses.held.min(), purses.retirement.min(), purses.debt.min()) >= 0
        for seat in game.seats:
            assert (sum(split_of(game.books, column_of(seat))),) == game.merit(seat)


def test_selling_after_a_crash_costs_the_recovery():
    game = game_of(year(index=-50, company1=-50), year(company1=100), year())
    plan(game, company1=100)
    plan(game, savings=100, sell="all")  # $6,000 misses its doubling.
    plan(game, savings=100)  # Sending the same split again is no new move.
    assert costliest(game) == [("sell", 1, 6000), ("split", 0, 2000)]
    assert sentences(game)[0] == "After year 1: Stocks had just crashed, and you moved all your money to 100% Savings."


def test_a_changed_split_costs_only_until_the_next_change():
    game = game_of(year(), year(), year(company1=50))
    plan(game, company1=100)
    plan(game, company2=100)
    plan(game, company3=100)
    assert costliest(game) == [("split", 1, 2000)]
    assert sentences(game) == ["After year 1: You changed your split to 100% Bleepbloop Robots."]


def test_never_leaving_savings_costs_the_whole_gap_to_the_rival():
    result = debrief(played([bots.ALL_SAVINGS]))
    seat = result.seats[0]
    assert (seat.costliest[0].kind, seat.costliest[0].cost) == ("savings", result.rival.score - seat.score)
    assert "Up to year 40" in str(seat.costliest[0].words)


def test_only_the_three_costliest_are_kept():
    game = game_of(year(), year(offer="fraud"), year(surprise=-5000), year(), year(company2=-1))
    plan(game, company1=100)
    plan(game, company1=100, offer=50)
    keep(game, turns=2)  # $5,000 on the card costs $1,100.
    plan(game, company2=100, sell="all", clear="yes")
    # Staying in Savings would have paid the bill too. Every cost is less the last year's fall of 1%.
    assert costliest(game) == [("offer", 1, 1980), ("card", 3, 1089), ("split", 0, 1089)]


def test_passing_up_the_match_and_taking_money_out_are_costly():
    game = game_of(year(), year(), year(), accounts="full")
    plan(game, company1=100)
    plan(game, company1=100, retire=50)
    plan(game, company1=100, retire=10, withdraw=100)
    # The first year's match would have been $1,000, less a penalty of $300 on that year's $3,000.
    assert costliest(game) == [("retire", 2, 800), ("match", 0, 700), ("withdraw", 2, 300)]


def test_a_split_that_was_kept_is_measured_against_the_rivals():
    game = game_of(*[year()] * 9, year(index=100))
    plan(game, savings=30, index=70)
    keep(game, turns=9)  # $12,000 sits in Savings, where the rival has $6,000.
    assert costliest(game) == [("kept", 0, pytest.approx(6000, abs=10))]  # less fees
    assert sentences(game) == ["Up to year 10: You kept 30% Savings, 70% Index fund, instead of the rival's split."]
    assert sentences(game, missed={3, 4})[0].endswith(" 2 of those turns were played for you.")


@pytest.mark.parametrize("savings", [30, 50, 70])
def test_one_split_kept_all_game_explains_nearly_all_of_its_gap_to_the_rival(savings):
    def player(game, seat, random):
        return bots.plan_move(game.legal(seat), savings=savings, index=100 - savings, clear="yes")

    result = debrief(played([player]))
    seat = result.seats[0]
    assert seat.costliest[0].cost == pytest.approx(result.rival.score - seat.score, rel=0.01)


def test_the_years_before_a_first_choice_are_nobodys_fault():
    game = game_of(year(), year(), year(index=50), year())
    keep(game, turns=3)
    plan(game, company1=100, sell="all")  # $6,000 has missed a rise of half, less $6 lost to fees.
    assert costliest(game) == [("savings", 0, 2994)]
    assert costliest(game, missed={0, 1, 2}) == [("late", 0, 2994)]
    assert sentences(game, missed={0, 1, 2})[0].startswith("Up to year 3: You had not started yet")


def test_a_card_left_unpaid_by_the_timer_is_not_the_players_move():
    game = game_of(year(company1=50), year(surprise=-1000), year())
    plan(game, company1=100)
    keep(game, turns=2)
    assert ("card", 2, 220) in costliest(game)
    assert [move for move in costliest(game, missed={2}) if move[1] == 2] == [("missed", 2, 220)]


def test_two_moves_can_cost_the_same_money_and_more_than_the_interest(monkeypatch):
    """The last fraud takes the ordinary account anyway. Had that paid the bill, more pay had gone to retirement."""
    monkeypatch.setattr(costly, "SHOWN", 10)
    game = game_of(year(), year(offer="fraud", surprise=-1000), year(), year(offer="fraud"), accounts="full")
    plan(game, savings=100, retire=50)
    plan(game, company1=100, retire=50, offer=100)
    keep(game)  # The card takes $1,220 of pay. Half would have gone to retirement, and drawn $305 from the employer.
    plan(game, company1=100, retire=50, offer=100)
    assert {("offer", 1, 915), ("card", 2, 915)} <= set(costliest(game))
    assert debrief(game).seats[0].split.card_interest == cents(-220)
    assert "After year 3: You put 100% of your money outside retirement in" in sentences(game)[0]


def test_gifts_are_told_from_bills():
    gift = max(surprise.dollars for surprise in SURPRISES)
    game = game_of(year(surprise=-1000), year(surprise=gift, inflation=10))
    keep(game, turns=2)
    result = debrief(game)
    assert (result.gifts, result.seats[0].split.surprises - result.gifts) == (cents(gift * 1.1), cents(-1000))


def test_a_seat_whose_moves_all_gained_has_no_costly_one():
    game = game_of(year(company1=10))
    plan(game, company1=100)
    assert costliest(game) == []


def test_another_life_with_the_same_years_ends_just_as_the_game_did(monkeypatch):
    game = played([simulation.at_random] * 5, accounts="full", years="20")
    monkeypatch.setattr(lives, "other_years", lambda game: [card.as_year() for card in game.books.past])
    assert (lives.scores_in_other_lives(game) == game.books.scores[-1][:, np.newaxis]).all()


def test_the_middle_and_the_tenths_are_lives_counted_in_order():
    scores = np.arange(1000, 0, -1)
    assert lives.OtherLives.of(scores, rivals=np.full(1000, 700), played=251) == (500, 100, 901, 250, 300, -249)


def test_a_lucky_bet_wins_the_game_and_drops_in_the_other_lives():
    game = game_of(*[year(company1=40, index=5)] * 30, seats=3)
    plan(game, 0, company1=100)
    plan(game, 1, index=100)
    keep(game, turns=30)
    result = debrief(game)
    assert [seat.place for seat in result.seats] == [1, 2, 3]
    assert [seat.place_by_middle for seat in result.seats] == [2, 1, 3]
    assert [seat.place_by_worst_tenth for seat in result.seats] == [3, 1, 2]


def test_other_lives_of_real_years_are_drawn_from_the_whole_file():
    years = [RealYear(1901 + place, 100 + place, 200 + place, 300 + place) for place in range(60)]
    others = lives.other_years(played([simulation.bot], years="20", history=to_option(years)))
    drawn = set(zip(others[0].returns[1], others[0].returns[2], others[0].inflation, strict=True))
    assert drawn == {real[1:] for real in years}


@pytest.mark.parametrize("moves", [0, 1, 7])
def test_a_stopped_game_has_a_whole_debrief_of_the_years_played(moves):
    game = LongRun(2, {"accounts": "full"}, "seed")
    list(islice(simulation.moves_of(game, [simulation.at_random] * 2, Random(1)), moves))
    game.play(None, STOP)
    before = pickle.dumps(game)
    result = debrief(game)
    assert result.years == game.view(None)["year"]
    assert [(sum(seat.split),) for seat in result.seats] == [game.merit(seat) for seat in game.seats]
    assert all(move.year < result.years for seat in result.seats for move in seat.costliest)
    assert pickle.dumps(game) == before
    assert debrief(game) == result
