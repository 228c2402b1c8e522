"""A table's state, from its seed and its log."""

from collections.abc import Iterator

from django.core.cache.backends.locmem import LocMemCache

from games.engine.game import Game
from games.engine.moves import Move
from games.lessons.models import Table

# This process's latest state of each table, so that a request replays only the moves since.
_states = LocMemCache("tables", {"TIMEOUT": 3600, "OPTIONS": {"MAX_ENTRIES": 2000}})


def _key(table: Table) -> str:
    return f"{table.seed}.{table.undos}"


def _opening(table: Table) -> Game:
    return table.lesson.kind(table.size, table.lesson.options, table.seed)


def state_of(table: Table) -> Game:
    """A copy of the caller's own."""
    known, game = _states.get(_key(table)) or (0, None)
    if game is None or known > table.moves:
        known = 0
        game = _opening(table)
    if known < table.moves:
        rows = list(table.log.filter(number__range=(known + 1, table.moves)).values_list("seat", "name", "args"))
        # An undo since this table was read means that those rows belong to another history.
        if not Table.objects.filter(pk=table.pk, undos=table.undos).exists():
            table.refresh_from_db(fields=["moves", "undos", "version", "over"])
            return state_of(table)
        for seat, name, args in rows:
            game.play(seat, Move(name, args))
        remember(table, game)
    return game


def remember(table: Table, game: Game) -> None:
    _states.set(_key(table), (table.moves, game))


def states(table: Table) -> Iterator[Game]:
    """The game before its first move and after each one. It is the same object each time."""
    yield (game := _opening(table))
    for seat, name, args in table.log.values_list("seat", "name", "args"):
        game.play(seat, Move(name, args))
        yield game
