"""Simulated histories, real years, and the limits that keep the arithmetic exact."""

import csv
from decimal import Decimal
from hashlib import sha256
from itertools import cycle

import numpy as np
import pytest
from numpy.random import RandomState

from games.engine import simulation
from games.engine.game import STOP
from games.engine.hidden import Dice
from games.engine.moves import Illegal
from games.rules.long_run import cents, history, markets, purses, script
from games.rules.long_run import year as year_rules
from games.rules.long_run.debrief import debrief
from games.rules.long_run.game import LongRun
from games.rules.long_run.history import RealYear, to_option
from games.rules.long_run.investments import BONDS, FIRST_COMPANY, INDEX, SAVINGS, STAR
from games.rules.long_run.stories import SURPRISES
from tests.games.rules.long_run.positions import game_of, keep, made_up_years, own, plan, played, year


@pytest.fixture(scope="module")
def economy():
    return markets.simulated(RandomState(1), years=40, lives=5000)


@pytest.fixture(scope="module")
def returns(economy):
    return markets.returns_in(economy, RandomState(2))


def luck_of(returns, investment):
    return (10_000 + returns[:, investment]) / (10_000 + returns[:, INDEX])


def correlation(earlier, later, lag):
    return np.corrcoef(earlier[:-lag].ravel(), later[lag:].ravel())[0, 1]


def test_one_seed_always_gives_the_same_game():
    """Stored games replay only while this holds."""
    game = LongRun(2, {"accounts": "full"}, "pinned")
    assert sha256(repr(game.future.cards).encode()).hexdigest()[:16] == "b281ff244495e12c"
    while not game.over:
        plan(game, 0, savings=10, index=90, retire=30, sell="all", clear="yes", offer=10, withdraw=5)
        keep(game)
    result = debrief(game).seats[0]
    assert (result.score, result.lives.middle) == (37337687, 63862303)


@pytest.mark.parametrize("lag", [1, 2, 5])
def test_no_return_can_be_predicted_from_earlier_ones(economy, returns, lag):
    unpredictable = [returns[:, INDEX], returns[:, BONDS], luck_of(returns, STAR), luck_of(returns, FIRST_COMPANY)]
    for later in unpredictable:
        for earlier in [*unpredictable, economy.inflation, economy.stocks <= script.CRASH]:
            assert abs(correlation(earlier, later, lag)) < 0.01


def test_savings_follow_inflation_which_lingers_but_never_go_down(economy, returns):
    assert correlation(economy.inflation, economy.inflation, lag=1) > 0.5
    assert (economy.inflation < 0).any()
    assert (returns[:, SAVINGS] == np.maximum(economy.inflation, 0)).all()


def test_luck_averages_one_even_with_failures(returns):
    star = luck_of(returns, STAR)
    company = luck_of(returns, FIRST_COMPANY)
    assert (star.mean(), company.mean()) == pytest.approx((1, 1), abs=0.002)
    assert (star.std(), company[company > 0].std()) == pytest.approx((0.06, 0.30), rel=0.02)
    assert (company == 0).mean() == pytest.approx(0.01, abs=0.001)


@pytest.mark.parametrize(("kind", "average"), [("fraud", 0.04), ("fad", 0.555)])
def test_offers_lose_on_average(kind, average):
    assert markets.paybacks(RandomState(1), kind, 20_000).mean() / 10_000 == pytest.approx(average, abs=0.01)


def test_about_one_year_in_five_brings_a_surprise_and_most_are_bills():
    cards = [card for seed in range(100) for card in script.deal(Dice(str(seed)), 40, 2, [])]
    amounts = [SURPRISES[card.surprise].dollars for card in cards if card.surprise is not None]
    bills = [-amount for amount in amounts if amount < 0]
    assert 0.17 < len(amounts) / len(cards) < 0.23
    assert len(bills) > 0.75 * len(amounts)
    assert (min(bills), max(bills)) == (1000, 12000)


def test_any_run_of_real_years_may_be_played_and_is_named_only_at_the_end():
    firsts = set()
    for seed in range(12):
        game = LongRun(1, {"years": "20", "years_per_turn": "5", "history": made_up_years(22)}, str(seed))
        while not game.over:
            assert game.view(None)["real_run"] is None
            assert "history" not in game.view(None)["options"]
            keep(game)
        view = game.view(None)
        first, last = view["real_run"]
        assert [each.stocks for each in view["market"]] == [100 + real - 1901 for real in range(first, last + 1)]
        assert not view["simulated"]
        firsts.add(first)
    assert firsts == {1901, 1902, 1903}


def test_a_stopped_game_names_only_the_years_played():
    game = LongRun(1, {"history": made_up_years(40)}, "seed")
    keep(game)
    game.play(None, STOP)
    assert debrief(game).real_run == (1901, 1902)


@pytest.mark.parametrize(
    ("option", "reason"),
    [
        (made_up_years(39), "lasts 40 years, but the file has only 39"),
        (made_up_years(501), "at most 500 years"),
        (made_up_years(40) + ";1942,0,0,0", "1941 is missing"),
        (made_up_years(40) + ";1941,-10000,0,0", "1941 is too large or too small"),
        ("1901,5", "cannot be read"),
        ("year,stocks,bonds,inflation", "cannot be read"),
    ],
    ids=["short", "long", "gap", "figure", "columns", "words"],
)
def test_real_years_that_cannot_make_a_game_are_refused(option, reason):
    with pytest.raises(Illegal, match=reason):
        LongRun(1, {"history": option}, "seed")


def test_the_longest_file_fits_the_option():
    years = [RealYear(9000 + place, -9000, 15000, -2000) for place in range(history.MOST_YEARS)]
    assert LongRun(1, {"history": to_option(years)}, "seed").real_years() == years


def test_the_united_states_own_years_can_be_played(shared):
    with (shared / "markets/long-run/years.csv").open() as file:
        rows = list(csv.reader(file))[1:]
    years = [RealYear(int(row[0]), *[int(Decimal(cell) * 100) for cell in row[1:]]) for row in rows]
    result = debrief(played([simulation.bot], history=to_option(years)))
    assert result.real_run.last - result.real_run.first == 39
    assert 400_000_00 < result.rival.lives.middle < 900_000_00


@pytest.fixture
def products(monkeypatch):
    """The size of every product that the rules round, worked out where it cannot wrap around."""
    sizes = []
    scale = cents.scale

    def watched(amount, times, over=cents.WHOLE):
        sizes.append(np.abs(np.multiply(amount, times, dtype=float)).max())
        return scale(amount, times, over)

    for module in (cents, purses, year_rules):
        monkeypatch.setattr(module, "scale", watched)
    return sizes


@pytest.mark.parametrize("inflation", [history.INFLATION[0], history.INFLATION[-1]])
@pytest.mark.parametrize("ends", [[-1], [0], [-1, -1, 0]], ids=["booms", "busts", "swings"])
def test_the_most_extreme_files_overflow_nothing(products, inflation, ends):
    places = zip(range(1901, 1941), cycle(ends))
    years = [RealYear(real, history.STOCKS[end], history.BONDS[end], inflation) for real, end in places]
    game = played([simulation.at_random], history=to_option(years), accounts="full", years_per_turn="5")
    result = debrief(game).seats[0]
    assert sum(result.split) == result.score
    assert max(products) < 2**62


def test_the_luckiest_company_and_offers_overflow_nothing(products):
    best = year(company1=480, company2=480, inflation=30)  # more than the best luck on top of the best stocks
    offer = year(company1=480, company2=480, inflation=30, offer="fad", payback=200)
    game = game_of(*[best] * 38, offer, offer, accounts="full")
    for company in ["company1", "company2"] * 20:
        plan(game, sell="all", offer=100, **{company: 100})
    assert own(game).worth > cents.CEILING
    assert max(products) < 2**62
