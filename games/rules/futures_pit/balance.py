from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean, stdev

from games.engine.moves import Move, move
from games.engine.simulation import Player, Target, play_many, wins_by_seat
from games.rules.futures_pit.bot import RESERVE
from games.rules.futures_pit.content import DEPOSITS, FALLS, LOOP, RISES
from games.rules.futures_pit.game import SIDES, FuturesPit


def opener(pick: Callable[[str, Random], str]) -> Player:
    """Opens a contract on every landing, while it can keep its reserve."""

    def player(game: FuturesPit, seat: int, random: Random) -> Move:
        if game.phase == "open":
            side = pick(name := LOOP[game.pawns[seat]]["name"], random)
            if game.most_to_open(seat, name, SIDES[side]) and game.cash[seat] - DEPOSITS[name] >= RESERVE:
                return move("open", side=side, n=1)
        return game.default(seat)

    return player


def either(name: str, random: Random) -> str:
    return random.choice(list(SIDES))


def by_lean(name: str, random: Random) -> str:
    return either(name, random) if RISES[name] == FALLS[name] else "long" if RISES[name] > FALLS[name] else "short"


def measure(games: int, seed: int) -> Iterator[Target]:
    def play(*picks: Callable[[str, Random], str]) -> list[FuturesPit]:
        return play_many(FuturesPit, [opener(pick) for pick in picks], {"rounds": 25}, games, seed)

    opposed = play(*[lambda name, random: "long", lambda name, random: "short"] * 2)
    gap = fmean(game.wealth(0) + game.wealth(2) - game.wealth(1) - game.wealth(3) for game in opposed) / 2
    yield Target("Gap between always long and always short ($)", abs(gap), 0, 3000)
    played = play(*[either] * 4)
    yield Target(
        "Standard deviation of wealth ($)", stdev(g.wealth(s) for g in played for s in g.seats), 12_000, 25_000
    )
    yield Target("Seats bankrupt (%)", 100 * fmean(len(game.failed) / 4 for game in played), 0, 5)
    yield Target("Wins by following the leans (%)", 100 * wins_by_seat(play(by_lean, *[either] * 3))[0] / games, 30, 45)
