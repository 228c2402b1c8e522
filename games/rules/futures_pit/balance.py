"""Neither side should be favored, luck should matter, and following the leans should help a little."""

from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean, stdev

from games.engine.moves import Move, move
from games.engine.simulation import Player, Target, play_many, wins_by_seat
from games.rules.futures_pit.bot import RESERVE
from games.rules.futures_pit.content import COMMODITIES, Commodity
from games.rules.futures_pit.contracts import most_to_open
from games.rules.futures_pit.game import FuturesPit
from games.rules.futures_pit.state import SIDES

ROUNDS = 25
PicksASide = Callable[[Commodity, Random], str]


def always_long(commodity: Commodity, random: Random) -> str:
    return "long"


def always_short(commodity: Commodity, random: Random) -> str:
    return "short"


def either_side(commodity: Commodity, random: Random) -> str:
    return random.choice(list(SIDES))


def by_lean(commodity: Commodity, random: Random) -> str:
    if commodity.lean == 0:
        return either_side(commodity, random)
    return "long" if commodity.lean > 0 else "short"


def opener(pick_side: PicksASide) -> Player:
    """Opens a contract on every landing, while it can keep its reserve."""

    def player(game: FuturesPit, seat: int, random: Random) -> Move:
        if game.phase == "open":
            commodity = COMMODITIES[game.square_under(seat).name]
            side = pick_side(commodity, random)
            if most_to_open(game, seat, side) and game.cash[seat] - commodity.deposit >= RESERVE:
                return move("open", side=side, n=1)
        return game.default(seat)

    return player


def measure(games: int, seed: int) -> Iterator[Target]:
    def play(*picks: PicksASide) -> list[FuturesPit]:
        return play_many(FuturesPit, [opener(pick) for pick in picks], {"rounds": ROUNDS}, games, seed)

    opposed = play(always_long, always_short, always_long, always_short)
    gap = fmean(game.wealth(0) + game.wealth(2) - game.wealth(1) - game.wealth(3) for game in opposed) / 2
    yield Target("Gap between always long and always short ($)", abs(gap), 0, 3000)

    wealths = []
    traders = []
    for game in play(either_side, either_side, either_side, either_side):
        wealths += [game.wealth(seat) for seat in game.seats]
        traders += game.traders
    yield Target("Standard deviation of wealth ($)", stdev(wealths), 12_000, 25_000)
    yield Target("Seats bankrupt (%)", 100 * fmean(not trader.solvent for trader in traders), 0, 5)

    wins = wins_by_seat(play(by_lean, either_side, either_side, either_side))
    yield Target("Wins by following the leans (%)", 100 * wins[0] / games, 30, 45)
