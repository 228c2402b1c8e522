"""Playing whole games with nobody at the table."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from games.engine.game import Game
from games.engine.moves import Illegal, Move

G = TypeVar("G", bound=Game)
Player = Callable[[Any, int, Random], Move]
TRIES = 20


class Target(NamedTuple):
    """A balance figure, and the bounds that it should be within."""

    name: str
    measured: float
    low: float
    high: float

    @property
    def met(self) -> bool:
        return self.low <= self.measured <= self.high


def bot(game: Game, seat: int, random: Random) -> Move:
    """It is handed a view, so it knows no more than a player would."""
    return game.bot(game.view(seat), game.legal(seat), random)


def at_random(game: Game, seat: int, random: Random) -> Move:
    return game.random_move(seat, random)


def moves_of(game: Game, players: Sequence[Player], random: Random) -> Iterator[tuple[int, Move]]:
    """Play to the end, yielding each move once it is made. Only random play may try an illegal one."""
    while not game.over:
        seat = [*game.invited(), *game.waiting()][0]
        for attempt in range(TRIES + 1):
            move = players[seat](game, seat, random) if attempt < TRIES else _way_out(game, seat)
            try:
                game.play(seat, move)
                break
            except Illegal:
                if players[seat] is not at_random or attempt == TRIES:
                    raise
        yield seat, move


def _way_out(game: Game, seat: int) -> Move:
    offers = [offer for offer in game.offers.seen_by(seat) if offer.to == seat]
    return Move("decline", {"offer": offers[0].id}) if offers else game.default(seat)


def play_many(kind: type[G], players: Sequence[Player], options: dict[str, Any], games: int, seed: int) -> list[G]:
    played = [kind(len(players), options, f"{seed}/{number}") for number in range(games)]
    random = Random(seed)
    for game in played:
        for _ in moves_of(game, players, random):
            pass
    return played


def wins_by_seat(played: Sequence[Game]) -> list[float]:
    """A shared win is split."""
    places = [game.places() for game in played]
    return [sum((row[seat] == 1) / row.count(1) for row in places) for seat in played[0].seats]


def seat_shares(played: Sequence[Game], low: float, high: float) -> list[Target]:
    shares = [100 * wins / len(played) for wins in wins_by_seat(played)]
    return [
        Target("Fewest wins by a seat (%)", min(shares), low, high),
        Target("Most wins by a seat (%)", max(shares), low, high),
    ]


def bot_against_random(kind: type[Game], games: int, seed: int) -> float:
    """The percentage of two-seat games that the bot wins."""
    return 100 * wins_by_seat(play_many(kind, [bot, at_random], kind.about.practice, games, seed))[0] / games
