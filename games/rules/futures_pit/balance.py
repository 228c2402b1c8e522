"""Neither side should be favored, luck should matter, and following the leans should help a little.

Those targets are for the published rules. With the classroom preset, betting everything should also be dangerous.
"""

from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from games.engine.about import Options
from games.engine.moves import Move, move
from games.engine.simulation import Player, Target, play_many, wins_by_seat
from games.rules.futures_pit.bot import RESERVE
from games.rules.futures_pit.content import COMMODITIES, Commodity
from games.rules.futures_pit.contracts import most_to_open
from games.rules.futures_pit.game import FuturesPit
from games.rules.futures_pit.risk import Account
from games.rules.futures_pit.state import SIDES

ROUNDS = 25
ROUNDS_IN_A_LESSON = 15  # what 35 minutes hold, if four seats take about 20 seconds for each move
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


def reckless(game: FuturesPit, seat: int, random: Random) -> Move:
    """Opens as many contracts as it can on every landing, on either side, down to its last dollar."""
    if game.phase == "open":
        side = random.choice(list(SIDES))
        most = most_to_open(game, seat, side)
        if most:
            return move("open", side=side, n=most)
    return game.default(seat)


def careful(game: FuturesPit, seat: int, random: Random) -> Move:
    """Opens one contract on either side, and only if its meter would still say that it is safe."""
    if game.phase == "open":
        side = random.choice(list(SIDES))
        if most_to_open(game, seat, side):
            account = Account.of(game, seat).after_opening(game.square_under(seat).name, SIDES[side])
            if account.risk.level == "safe":
                return move("open", side=side, n=1)
    return game.default(seat)


class Outcomes(NamedTuple):
    """What became of one kind of player."""

    percent_called: float  # had at least one margin call
    forced_sales: float  # contracts handed back, for each seat
    percent_halved: float  # ended with half of the starting cash, or less
    percent_bankrupt: float


def careful_and_reckless(options: Options, games: int, seed: int) -> tuple[Outcomes, Outcomes]:
    """Two of each play at every table."""
    played = play_many(FuturesPit, [careful, reckless, careful, reckless], options, games, seed)
    return _outcomes(played, seats=(0, 2)), _outcomes(played, seats=(1, 3))


def _outcomes(played: list[FuturesPit], seats: tuple[int, ...]) -> Outcomes:
    traders = []
    shares_kept = []
    for game in played:
        traders += [game.traders[seat] for seat in seats]
        shares_kept += [game.wealth(seat) / game.options["starting_cash"] for seat in seats]
    return Outcomes(
        percent_called=100 * fmean(trader.margin_calls > 0 for trader in traders),
        forced_sales=fmean(trader.forced_sales for trader in traders),
        percent_halved=100 * fmean(share <= 0.5 for share in shares_kept),
        percent_bankrupt=100 * fmean(not trader.solvent for trader in traders),
    )


def measure(games: int, seed: int) -> Iterator[Target]:
    yield from _published_rules(games, seed)
    yield from _one_lesson(games, seed)


def _one_lesson(games: int, seed: int) -> Iterator[Target]:
    """Bankruptcy has an upper bound too, since a student who is out can only watch."""
    options = FuturesPit.about.classroom | {"rounds": ROUNDS_IN_A_LESSON}
    with_care, without = careful_and_reckless(options, games, seed)
    yield Target("In a lesson, reckless seats with a margin call (%)", without.percent_called, 50, 100)
    yield Target("In a lesson, reckless seats bankrupt (%)", without.percent_bankrupt, 3, 25)
    yield Target("In a lesson, careful seats with a margin call (%)", with_care.percent_called, 0, 10)
    yield Target("In a lesson, careful seats bankrupt (%)", with_care.percent_bankrupt, 0, 1)


def _published_rules(games: int, seed: int) -> Iterator[Target]:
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
