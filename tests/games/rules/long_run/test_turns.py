"""Moves, turns, what opens when, late joiners, and what a view may show."""

from random import Random

import pytest

from games.engine import simulation
from games.engine.game import CALL_TIME, JOIN
from games.engine.moves import Illegal
from games.rules.long_run import bots
from games.rules.long_run.game import LongRun
from games.rules.long_run.history import RealYear, to_option
from games.rules.long_run.stories import OFFERS
from tests.games.rules.long_run.positions import game_of, held, keep, own, plan, played, year


def test_the_split_starts_at_all_savings_and_stands_until_changed():
    game = game_of(year(), year(), year())
    keep(game)
    plan(game, savings=25, company1=75)
    game.play(0, game.timed_out(0, {"savings": 100}))
    assert held(game) == {"savings": 6000, "company1": 6000}


@pytest.mark.parametrize(
    ("sell", "after"),
    [
        ("none", {"company1": 1000, "company2": 3000, "company3": 4000}),
        ("company1", {"company2": 3000, "company3": 5000}),
        ("all", {"company3": 8000}),
    ],
)
def test_what_is_held_moves_into_the_split_only_if_asked(sell, after):
    game = game_of(year(), year())
    plan(game, company1=25, company2=75)
    plan(game, company3=100, sell=sell)
    assert held(game) == after


def test_holdings_move_once_and_not_in_every_year_of_the_turn():
    game = game_of(year(company1=100), year()._replace(starts_turn=False))
    plan(game, savings=50, company1=50, sell="all")
    assert held(game) == {"savings": 4000, "company1": 6000}


@pytest.mark.parametrize(
    ("index", "reason"),
    [(40, "adds up to 90%. Add 10 more"), (75, "adds up to 125%. Take away 25"), (101, "from 0 to 100")],
)
def test_a_split_that_is_not_100_is_refused_with_its_cause(index, reason):
    game = game_of(year())
    with pytest.raises(Illegal, match=reason):
        plan(game, savings=50, index=index)
    assert game.waiting() == [0]


def test_a_choice_is_secret_and_final_and_nothing_happens_until_the_last_is_in():
    game = game_of(year(), year(), seats=2)
    before = game.view(1)
    plan(game, 0, index=100)
    assert game.view(1) == before | {"waiting": [1]}
    assert game.view(0)["chosen"].split[1] == 100
    with pytest.raises(Illegal, match="already chosen"):
        game.play(0, game.default(0))
    keep(game)
    assert game.view(0)["year"] == 1


@pytest.mark.parametrize(
    ("years", "years_per_turn", "counts"),
    [
        ("40", "2", [2, 3, 4, 5, 6, 7, 8, 8]),
        ("40", "5", [2, 3, 4, 5, 6, 7, 8, 8]),
        ("30", "5", [2, 4, 6, 8, 8, 8]),
        ("20", "5", [2, 5, 8, 8]),
    ],
)
def test_investments_open_turn_by_turn_and_each_is_new_once(years, years_per_turn, counts):
    game = LongRun(1, {"years": years, "years_per_turn": years_per_turn}, "seed")
    opened = []
    for count in counts:
        investments = game.view(0)["investments"]
        opened += [each.key for each in investments if each.is_new]
        assert [each.key for each in investments] == opened
        assert [name for name in game.legal(0)[1].values if name not in ("sell", "clear", "offer")] == opened
        assert len(opened) == count
        keep(game)


def test_the_star_fund_advertises_only_its_two_best_of_the_last_ten_years():
    returns = [90, 5, -30, 40, 12, -8, 1, 1, 1, 1, -20]
    game = game_of(*[year(star=percent) for percent in returns], year())
    keep(game, turns=len(returns))
    assert game.view(0)["investments"][3].advertised == [4000, 1200]


def test_a_fall_of_15_percent_ends_the_turn_with_headlines():
    stocks = [0, -1499, -1500] + [0] * 17
    history = to_option([RealYear(1901 + place, rate, 0, 0) for place, rate in enumerate(stocks)])
    game = LongRun(1, {"years": "20", "years_per_turn": "5", "history": history}, "seed")
    keep(game)
    assert [len(news.headlines) for news in game.view(None)["last_turn"]] == [0, 0, 3]
    assert "Year 3: a crash! Stocks fall 15%." in [str(game.news[place]) for place in game.highlights]
    ends = []
    while not game.over:
        keep(game)
        ends.append(game.view(0)["year"])
    assert ends == [8, 13, 18, 20]


@pytest.mark.parametrize("years", ["20", "30", "40"])
@pytest.mark.parametrize("years_per_turn", ["1", "2", "5"])
def test_every_game_plays_all_its_years_and_makes_two_offers(years, years_per_turn):
    game = LongRun(1, {"years": years, "years_per_turn": years_per_turn}, years + years_per_turn)
    pitches = []
    while not game.over:
        pitches.append(game.view(0)["pitch"])
        keep(game)
    assert game.view(0)["year"] == int(years)
    assert pitches[0] is None
    assert len([pitch for pitch in pitches if pitch]) == len(set(pitches) - {None}) == 2


def test_an_open_offer_does_not_say_what_it_is():
    game = game_of(year(), year(offer="fraud"))
    keep(game)
    assert game.view(0)["pitch"] == (OFFERS[0].name, OFFERS[0].pitch)
    assert "fraud" not in repr(game.view(0))


def test_calling_time_makes_this_turn_the_last():
    game = game_of(year(), year(), year())
    game.play(None, CALL_TIME)
    keep(game)
    assert game.over
    assert game.view(0)["year"] == 1


def test_a_late_joiner_has_played_the_default_and_is_waited_for():
    game = LongRun(2, {"accounts": "full"}, "seed")
    for _ in range(8):
        plan(game, 0, index=100)
        keep(game)
    plan(game, 0, index=100)
    game.play(None, JOIN)
    assert game.waiting() == [1, 2]
    assert own(game, 2) == own(game, 1) != own(game, 0)
    plan(game, 2, index=100, sell="all")
    keep(game)
    assert "index" in held(game, 2)
    assert "index" not in held(game, 1)


def test_the_history_is_the_same_whoever_plays_and_whatever_they_do():
    alone = played([simulation.bot])
    together = played([simulation.at_random, simulation.bot, simulation.at_random])
    assert alone.books.past == together.books.past
    assert own(alone, 0) == own(together, 1)


def test_random_moves_are_legal():
    game = LongRun(3, {"accounts": "full"}, "seed")
    random = Random(1)
    while not game.over:
        seat = game.waiting()[0]
        game.play(seat, game.random_move(seat, random))
    assert len(set(game.places())) == 3


def test_the_bot_that_sits_out_comes_back_after_four_years():
    game = game_of(year(index=-10), *[year()] * 5)
    where = [list(held(game)) for _ in simulation.moves_of(game, [bots.SITTING_OUT], Random(1))]
    assert where == [["index"], *[["savings"]] * 4, ["index"]]


def test_each_strategy_ends_in_its_own_investment():
    game = played(bots.STRATEGIES, history=to_option([RealYear(1901 + place, 500, 0, 0) for place in range(40)]))
    largest = [max(held(game, seat), key=held(game, seat).get) for seat in game.seats]
    assert largest == ["index", "savings", "star", "company1", "index", "index"]
    assert game.wealth(5) < game.wealth(0)
