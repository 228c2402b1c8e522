"""A table's game, worked out from its seed and its log."""

import pickle
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from games.engine.game import Game
from games.engine.moves import Move
from games.engine.words import Words
from games.lessons.models import Logged, Table
from smg.common.cache import RevisionCache

TABLES_REMEMBERED = 1000


class Snapshot(NamedTuple):
    """A game after some number of moves, from which any number of copies can be made."""

    moves: int
    pickled: bytes
    news: tuple[Words, ...]  # Copies share these lines, which never change and would take longest to unpickle.

    @classmethod
    def of(cls, game: Game, moves: int) -> "Snapshot":
        news = game.news
        game.news = []
        pickled = pickle.dumps(game)
        game.news = news
        return cls(moves, pickled, tuple(news))

    def copy_of_game(self) -> Game:
        game: Game = pickle.loads(self.pickled)
        game.news = list(self.news)
        return game


class Shared(NamedTuple):
    """A game after some number of moves, which any number of requests can look at."""

    moves: int
    game: Game


@dataclass
class Bookmark:
    """How far this process has read a table's log, so that a request replays only the moves since."""

    snapshot: Snapshot | None = None
    shared: Shared | None = None


# A log only grows, until `undoing` rewrites it and counts that in `undos`. So that count is a bookmark's revision.
_bookmarks: RevisionCache[Bookmark] = RevisionCache(TABLES_REMEMBERED)


def opening(table: Table) -> Game:
    """The game before its first move, and so without the seats that joined late."""
    lesson = table.lesson
    return lesson.rules(table.size - table.late_seats, lesson.options, table.seed)


def state_of(table: Table) -> Game:
    """The game as it stood when this row was read. The caller has its own copy, and may play moves on it."""
    snapshot = _bookmark_in(table).snapshot
    if snapshot is not None and snapshot.moves <= table.moves:
        game = snapshot.copy_of_game()
        played = snapshot.moves
    else:
        game = opening(table)
        played = 0
    if played == table.moves:
        return game

    newer = list(table.log.filter(number__range=(played + 1, table.moves)).values_list("seat", "name", "args"))
    if _has_been_undone_since_read(table):
        # Those rows may belong to another history.
        table.refresh_from_db(fields=["moves", "undos", "version", "over", "size", "late_seats"])
        return state_of(table)

    for seat, name, args in newer:
        game.play(seat, Move(name, args))
    remember(table, game)
    return game


def shared_state_of(table: Table) -> Game:
    """The same game, without the cost of a copy. Other requests have it too, so the caller must not change it."""
    shared = _bookmark_in(table).shared
    if shared is not None and shared.moves == table.moves:
        return shared.game
    game = state_of(table)
    _bookmark_in(table).shared = Shared(table.moves, game)
    return game


def remember(table: Table, game: Game) -> None:
    """Note that this is the game after all of the table's moves."""
    bookmark = _bookmark_in(table)
    bookmark.snapshot = Snapshot.of(game, table.moves)
    bookmark.shared = None


def states(table: Table) -> Iterator[Game]:
    """The game before its first move and after each one. It is the same object each time."""
    game = opening(table)
    yield game
    for seat, name, args in table.log.values_list("seat", "name", "args"):
        game.play(seat, Move(name, args))
        yield game


def state_after(table: Table, moves: int) -> Game:
    """The game after its first so many moves."""
    for played, game in enumerate(states(table)):
        if played == moves:
            return game
    return game


def state_from(table: Table, log: Iterable[Logged]) -> Game:
    """The game that this log would give, in place of the table's own. It may raise `Illegal`. Nothing is remembered."""
    game = opening(table)
    for logged in log:
        game.play(logged.seat, Move(logged.name, logged.args))
    return game


def _bookmark_in(table: Table) -> Bookmark:
    # Tables can share a seed, and an id can be given out again after a restore.
    return _bookmarks.get((table.pk, table.seed), table.undos, Bookmark)


def _has_been_undone_since_read(table: Table) -> bool:
    return not Table.objects.filter(pk=table.pk, undos=table.undos).exists()
