"""No one strategy should dominate, and every price should be part of a good one."""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from statistics import fmean, median
from typing import NamedTuple

from games.engine.moves import Move, move
from games.engine.simulation import Player, Target, play_many
from games.rules.venture import bank, month
from games.rules.venture.business import PRICES, UNIT_COST
from games.rules.venture.decisions import Marketing, Quality
from games.rules.venture.game import Venture


class WithoutChallenges(Venture):
    """So that only the strategies are measured."""

    def begin_step(self) -> None:
        if month.STEPS[self.step_of_month] is not month.CHALLENGE:
            super().begin_step()


class Strategy(NamedTuple):
    price: int
    quality: int
    brand: int


def following(strategy: Strategy) -> Player:
    """Keeps to its strategy as far as its cash allows, restocks in full, and repays what it can."""

    def player(game: Venture, seat: int, random: Random) -> Move:
        business = game.owners[seat].businesses[0]
        cash = max(game.cash[seat], 0)
        match game.phase:
            case "price":
                return move("set_price", b0=strategy.price)
            case "marketing":
                return _invest(strategy.brand - business.brand, affordable=cash // Marketing.cost_of_each)
            case "quality":
                return _invest(strategy.quality - business.quality, affordable=cash // Quality.cost_of_each)
            case "restock":
                return move("buy", b0=min(game.restock_limit, cash // UNIT_COST))
            case "loan":
                return move("repay", amount=bank.most_to_repay(game, seat))
            case _:
                return game.default(seat)

    return player


def _invest(levels: int, affordable: int) -> Move:
    return move("invest", b0=max(min(levels, affordable), 0))


def _any_strategy(random: Random) -> Strategy:
    return Strategy(price=random.choice(PRICES), quality=random.randrange(3), brand=random.randrange(3))


def measure(games: int, seed: int) -> Iterator[Target]:
    """Each game is between four strategies that are picked at random."""
    random = Random(seed)
    equities = []
    wins = defaultdict(list)
    for _game in range(games):
        strategies = [_any_strategy(random) for _seat in range(4)]
        players = [following(strategy) for strategy in strategies]
        [game] = play_many(WithoutChallenges, players, {"deals": False}, 1, random.getrandbits(48))

        equities += [game.equity(seat) for seat in game.seats]
        for strategy, place in zip(strategies, game.places(), strict=True):
            wins[strategy].append(place == 1)

    best_at_price = dict.fromkeys(PRICES, 0.0)
    for strategy, won in wins.items():
        best_at_price[strategy.price] = max(best_at_price[strategy.price], 100 * fmean(won))

    yield Target("Most wins by a strategy (%)", max(best_at_price.values()), 0, 55)
    yield Target("Wins by the best strategy at the weakest price (%)", min(best_at_price.values()), 30, 100)
    yield Target("Median equity ($)", median(equities), 55_000, 90_000)
