"""Does a simulated history resemble the real one, do the strategies fare as they should, and is luck found out?"""

from collections.abc import Iterator
from random import Random

import numpy as np
from numpy.random import RandomState

from games.engine.simulation import Player, Target, at_random, bot, play_many
from games.rules.long_run import bots, markets
from games.rules.long_run.bots import Strategy
from games.rules.long_run.cents import DOLLAR, MILLION, PERCENT, WHOLE, Numbers, scale
from games.rules.long_run.debrief import debrief
from games.rules.long_run.game import LongRun
from games.rules.long_run.investments import KEYS, SAVINGS
from games.rules.long_run.plans import EVERYTHING, NOTHING, Plan, Plans
from games.rules.long_run.purses import Purses
from games.rules.long_run.script import SEEDS
from games.rules.long_run.year import Year, live_year

HISTORIES = 20_000
YEARS = 40
MOST_CLASSES = 300
# One seat for each strategy, one for the game's own bot, and five that play at random.
CLASS: list[Player] = [*bots.STRATEGIES, bot, *[at_random] * 5]


def measure(games: int, seed: int) -> Iterator[Target]:
    """The balance table always has 20,000 histories. `games` sets only how many classes play."""
    random = RandomState(Random(seed).randrange(SEEDS))
    economy = markets.simulated(random, YEARS, HISTORIES)
    yield from _economy(economy)
    yield from _strategies(economy, markets.returns_in(economy, random))
    yield from _luck(min(games, MOST_CLASSES), seed)


def _economy(economy: markets.Economy) -> Iterator[Target]:
    stocks = economy.stocks
    yield Target("Stocks' compound return (%)", _compound(stocks), 9, 10.5)
    yield Target("Stocks' standard deviation (%)", float(stocks.std()) / PERCENT, 17, 21)
    yield Target("Years down (%)", _how_often(stocks < 0), 24, 32)
    yield Target("Years down by over 20% (%)", _how_often(stocks < -2000), 4, 9)
    yield Target("Bonds' compound return (%)", _compound(economy.bonds), 4, 5.5)
    yield Target("Inflation (%)", _compound(economy.inflation), 2.5, 3.5)


def _strategies(economy: markets.Economy, returns: Numbers) -> Iterator[Target]:
    results = {strategy: results_of(strategy, economy, returns) for strategy in bots.STRATEGIES}
    index = results[bots.INDEX_FUND]

    def share(strategy: Strategy) -> float:
        return float(np.median(results[strategy]) / np.median(index))

    yield Target("Index fund's median result ($)", float(np.median(index)) / DOLLAR, 650_000, 900_000)
    yield Target("Savings' median, as a share of that", share(bots.ALL_SAVINGS), 0.15, 0.3)
    yield Target("Star fund's median, as a share", share(bots.STAR_FUND), 0.6, 0.8)
    yield Target("One company's median, as a share", share(bots.ONE_COMPANY), 0.2, 0.45)
    yield Target("One company beats the index (%)", _how_often(results[bots.ONE_COMPANY] > index), 15, 30)
    yield Target("Sitting in Savings for four years after a 10% fall, as a share", share(bots.SITTING_OUT), 0.35, 0.6)
    yield Target("Starting ten years late, as a share", share(bots.STARTING_LATE), 0.4, 0.6)


def results_of(strategy: Strategy, economy: markets.Economy, returns: Numbers) -> Numbers:
    """Its score in each life, with no surprises or taxes, every investment open, and a decision every year."""
    purses = Purses(seats=1, lives=economy.stocks.shape[1], full=False)
    plan = Plan(sell=EVERYTHING if strategy.moves_holdings else NOTHING)
    plans = Plans.from_rows(np.array([plan.row()]))
    investments = np.arange(len(KEYS))[:, np.newaxis, np.newaxis]
    for year, inflation in enumerate(economy.inflation):
        split = PERCENT * (investments == strategy.wanted(economy.stocks[:year]))
        live_year(purses, Year(returns[year], inflation), plans._replace(split=split))

    # Someone who starts late has spent the early money, which a seat can only leave in Savings.
    spent = purses.held[SAVINGS] if strategy.years_late else 0
    scores: Numbers = scale(purses.worth() - spent, MILLION, purses.prices)[0]
    return scores


def _luck(classes: int, seed: int) -> Iterator[Target]:
    debriefs = [debrief(game) for game in play_many(LongRun, CLASS, {}, classes, seed)]
    luckiest = [max(each.seats, key=lambda seat: seat.score - seat.lives.middle) for each in debriefs]
    drops = np.array([seat.place_by_middle > seat.place for seat in luckiest])
    yield Target("The luckiest player drops in the other lives (%)", _how_often(drops), 50, 100)


def _compound(rates: Numbers) -> float:
    return PERCENT * float(np.expm1(np.log1p(rates / WHOLE).mean()))


def _how_often(happened: np.ndarray) -> float:
    return PERCENT * float(happened.mean())
