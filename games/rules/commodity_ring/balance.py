"""Is a match fair to every side, and does a game last as long as it should?"""

from collections.abc import Iterator
from itertools import product

from games.engine.simulation import Target, bot, play_many, wins_by_seat
from games.rules.commodity_ring.game import CommodityRing


def measure(games: int, seed: int) -> Iterator[Target]:
    """Matches between bots, for each number of seats and each way of moving. Seat 1 always starts."""
    gaps = []
    lengths = set()
    stacks_left = set()
    for seats, movement in product((2, 3, 4), ("standard", "expert")):
        played = play_many(CommodityRing, [bot] * seats, {"movement": movement, "starter": 1}, games, seed)
        gaps.append(_gap_between_sides(played))
        for game in played:
            lengths.update(game.game_lengths)
            stacks_left.add(len(game.stacks))

    yield Target("Widest gap between sides' win rates (points)", max(gaps), 0, 5)
    yield Target("Fewest turns in a game", min(lengths), 14, 17)
    yield Target("Most turns in a game", max(lengths), 14, 17)
    yield Target("Fewest stacks left", min(stacks_left), 1, 2)
    yield Target("Most stacks left", max(stacks_left), 1, 2)


def _gap_between_sides(played: list[CommodityRing]) -> float:
    """In percentage points. Partners win together, so each side's first seat stands for it."""
    sides = len(played[0].sides)
    wins = wins_by_seat(played)[:sides]
    return 100 * (max(wins) - min(wins)) / sum(wins)
