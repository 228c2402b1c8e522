"""Do casual traders end near where they began, from any seat, and do collapses and busts both happen?"""

from collections.abc import Iterator
from math import inf
from random import Random
from statistics import median

from games.engine.moves import Move
from games.engine.simulation import Target, play_many, seat_shares
from games.rules.rate_board.game import RateBoard

MOST_TRADES = 3


def dabbler(game: RateBoard, seat: int, random: Random) -> Move:
    """Trades up to three shares a turn, at random."""
    trades = game.bank_trades(seat)
    trades_left = MOST_TRADES - len(game.traded)
    if not trades or random.randrange(trades_left + 1) == 0:
        return game.default(seat)
    return random.choice(trades).sample(random)


def measure(games: int, seed: int) -> Iterator[Target]:
    played = play_many(RateBoard, [dabbler] * 4, {"market": "dice", "rounds": 20}, games, seed)
    final_wealth = []
    for game in played:
        final_wealth += [game.wealth(seat) for seat in game.seats]

    yield Target("Median final wealth ($)", median(final_wealth), 4000, 4900)
    yield from seat_shares(played, 20, 30)
    yield Target("Collapses", sum(game.collapses for game in played), 1, inf)
    yield Target("Busts", sum(game.busts for game in played), 1, inf)
