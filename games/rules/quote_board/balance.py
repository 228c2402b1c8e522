"""A full game between bots should take 60 to 110 rounds, favor no seat, and seldom ruin anyone."""

from collections.abc import Iterator
from statistics import fmean, median

from games.engine.simulation import Target, bot, play_many, seat_shares
from games.rules.quote_board.game import QuoteBoard


def measure(games: int, seed: int) -> Iterator[Target]:
    played = play_many(QuoteBoard, [bot] * 4, {"minutes": 0}, games, seed)
    yield Target("Median rounds", median(game.round for game in played), 60, 110)
    yield Target("Games over by round 300 (%)", 100 * fmean(game.round <= 300 for game in played), 99, 100)
    yield from seat_shares(played, 20, 30)
    yield Target("Restarts in a game", fmean(game.restarts for game in played), 0, 1)
