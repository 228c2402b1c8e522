from collections.abc import Iterator
from random import Random
from statistics import fmean

from games.engine.moves import Move, move
from games.engine.simulation import Player, Target, play_many, seat_shares, wins_by_seat
from games.rules.holding.bot import PAYS_ONE_PART_IN, spread
from games.rules.holding.cards import SPECULATIONS
from games.rules.holding.game import Holding


def reference(only: str = "") -> Player:
    """Reserves its payment and spreads the rest, or puts it all on one speculation. It never bids."""

    def player(game: Holding, seat: int, random: Random) -> Move:
        firm = game.firms[seat]
        capital = game.cash[seat]
        if game.phase == "invest":
            spare = max(capital - max(firm.last_paid, 1), 0)
            return Move("allocate", game.default(seat).args | ({only: spare} if only else spread(spare, random)))
        if game.phase == "pay":
            allowed = firm.payments(capital)
            assets = capital + sum(firm.stakes.values())
            wanted = assets if assets + firm.wealth >= game.options["goal"] else assets // PAYS_ONE_PART_IN
            return move("pay", k=min(max(wanted, allowed[0]), allowed[-1]))
        return game.default(seat)

    return player


def measure(games: int, seed: int) -> Iterator[Target]:
    """Each one-speculation strategy plays an eighth as many games."""
    played = play_many(Holding, [reference()] * 4, {}, games, seed)
    each = max(games // 8, 1)
    reached = fmean(max(map(game.wealth, game.seats)) >= game.options["goal"] for game in played)
    yield Target("Games in which someone reaches the goal (%)", 100 * reached, 50, 100)
    yield from seat_shares(played, 20, 30)
    wins = [
        wins_by_seat(play_many(Holding, [reference(key), *[reference()] * 3], {}, each, seed))[0]
        for key in SPECULATIONS
    ]
    yield Target("Most wins by one speculation alone (%)", 100 * max(wins) / each, 0, 45)
