from collections.abc import Iterator

from games.engine.simulation import Target, bot, play_many, wins_by_seat
from games.rules.commodity_ring.game import CommodityRing


def measure(games: int, seed: int) -> Iterator[Target]:
    """Matches between bots, for each number of seats and each way of moving. Seat 1 always starts."""
    gaps = []
    lengths = set()
    stacks = set()
    for seats in (2, 3, 4):
        for movement in ("standard", "expert"):
            played = play_many(CommodityRing, [bot] * seats, {"movement": movement, "starter": 1}, games, seed)
            wins = wins_by_seat(played)[: len(played[0].sides)]
            gaps.append(100 * (max(wins) - min(wins)) / sum(wins))
            lengths |= {length for game in played for length in game.lengths}
            stacks |= {len(game.stacks) for game in played}
    yield Target("Widest gap between sides' win rates (points)", max(gaps), 0, 5)
    yield Target("Fewest turns in a game", min(lengths), 14, 17)
    yield Target("Most turns in a game", max(lengths), 14, 17)
    yield Target("Fewest stacks left", min(stacks), 1, 2)
    yield Target("Most stacks left", max(stacks), 1, 2)
