from collections.abc import Iterator
from math import inf
from random import Random
from statistics import median

from games.engine.moves import Move
from games.engine.simulation import Target, play_many, seat_shares
from games.rules.rate_board.game import RateBoard


def dabbler(game: RateBoard, seat: int, random: Random) -> Move:
    """Trades up to three shares a turn, at random."""
    trades = game.bank_trades(seat)[1:]
    if not trades or random.randrange(4 - len(game.traded)) == 0:
        return game.default(seat)
    return random.choice(trades).sample(random)


def measure(games: int, seed: int) -> Iterator[Target]:
    played = play_many(RateBoard, [dabbler] * 4, {"market": "dice", "rounds": 20}, games, seed)
    yield Target("Median final wealth ($)", median(g.wealth(seat) for g in played for seat in g.seats), 4000, 4900)
    yield from seat_shares(played, 20, 30)
    yield Target("Collapses", sum(game.collapses for game in played), 1, inf)
    yield Target("Busts", sum(game.busts for game in played), 1, inf)
