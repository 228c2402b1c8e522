"""Playing whole games with nobody at the table, to test them and to measure their balance."""

from collections.abc import Callable, Iterator, Sequence
from random import Random
from typing import Any, NamedTuple, TypeVar

from games.engine.about import Options
from games.engine.game import Game
from games.engine.moves import Illegal, Move

G = TypeVar("G", bound=Game)
# Given a game and a seat, it picks a move. One that is written for one kind of game may take just that kind.
Player = Callable[[Any, int, Random], Move]
RANDOM_TRIES = 20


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
    """The game's own bot. It is handed a view, so it knows no more than a player would."""
    return game.bot(game.view(seat), game.legal(seat), random)


def at_random(game: Game, seat: int, random: Random) -> Move:
    return game.random_move(seat, random)


def moves_of(game: Game, players: Sequence[Player], random: Random) -> Iterator[tuple[int, Move]]:
    """Play to the end, yielding each seat and its move once that is made."""
    while not game.over:
        seat = game.prompted()[0]
        yield seat, _make_move(game, seat, players[seat], random)


def _make_move(game: Game, seat: int, player: Player, random: Random) -> Move:
    """Only random play may try an illegal move. If it keeps doing so, a move that is always legal is made for it."""
    for _ in range(RANDOM_TRIES):
        move = player(game, seat, random)
        try:
            game.play(seat, move)
        except Illegal:
            if player is not at_random:
                raise
        else:
            return move

    move = _safe_move(game, seat)
    game.play(seat, move)
    return move


def _safe_move(game: Game, seat: int) -> Move:
    for offer in game.offers.seen_by(seat):
        if offer.to == seat:
            return Move("decline", {"offer": offer.id})
    return game.default(seat)


def play_many(kind: type[G], players: Sequence[Player], options: Options, games: int, seed: int) -> list[G]:
    """Play that many games to their ends, with a player for each seat."""
    played = [kind(len(players), options, f"{seed}/{number}") for number in range(games)]
    random = Random(seed)
    for game in played:
        for _ in moves_of(game, players, random):
            pass
    return played


def wins_by_seat(played: Sequence[Game]) -> list[float]:
    """How many of these games each seat won. A shared win is split."""
    wins = [0.0 for _ in played[0].seats]
    for game in played:
        winners = [seat for seat, place in enumerate(game.places()) if place == 1]
        for seat in winners:
            wins[seat] += 1 / len(winners)
    return wins


def seat_shares(played: Sequence[Game], low: float, high: float) -> list[Target]:
    """Targets that no seat wins less than `low` or more than `high` percent of the games."""
    shares = [100 * wins / len(played) for wins in wins_by_seat(played)]
    return [
        Target("Fewest wins by a seat (%)", min(shares), low, high),
        Target("Most wins by a seat (%)", max(shares), low, high),
    ]


def bot_against_random(kind: type[Game], games: int, seed: int) -> float:
    """The percentage of two-seat games that the bot wins."""
    played = play_many(kind, [bot, at_random], kind.about.practice, games, seed)
    bots_wins = wins_by_seat(played)[0]
    return 100 * bots_wins / games
