"""What happened at a table, worked out from its log."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

from games.engine.words import Words
from games.lessons import replay
from games.lessons.models import Lesson, Seat, Table

TURNING_POINTS = 3


class Turn(NamedTuple):
    move: int
    round: int
    wealth: list[int]
    news: list[Words]


class TurningPoint(NamedTuple):
    turn: Turn
    changes: list[int]


def story(table: Table) -> list[Turn]:
    turns = []
    told = 0
    for number, game in enumerate(replay.states(table)):
        turns.append(Turn(number, game.round, [game.wealth(seat) for seat in game.seats], game.news[told:]))
        told = len(game.news)
    return turns


def turning_points(turns: list[Turn]) -> list[TurningPoint]:
    """The moves that changed the gap between two seats most, in the order that they were played."""
    points = [
        TurningPoint(after, [now - then for then, now in zip(before.wealth, after.wealth, strict=True)])
        for before, after in pairwise(turns)
    ]
    points = [point for point in points if max(point.changes) > min(point.changes)]
    points.sort(key=lambda point: min(point.changes) - max(point.changes))
    return sorted(points[:TURNING_POINTS])


def results(lesson: Lesson) -> Iterator[list[Any]]:
    """A row for each student or guest, by the seat that they ended in."""
    yield ["Name", "School ID", "Game", "Table", "Seat", "Place", "Score", "Moves", "Missed", "Finished", "Notes"]
    name = lesson.about.name
    for table in lesson.tables.filter(size__gt=0).prefetch_related("seats__players__user", "seats__group"):
        game = replay.state_of(table)
        log = list(table.log.values_list("seat", "by"))
        for seat in table.seats.all():
            made = log.count((seat.index, "player")) + log.count((seat.index, "facilitator"))
            figures = [game.places()[seat.index], game.wealth(seat.index), made, log.count((seat.index, "timer"))]
            for who in _people(seat):
                yield [
                    *who,
                    name,
                    table.number,
                    seat.name,
                    *figures,
                    "yes" if game.over else "no",
                    str(game.remarks(seat.index)),
                ]


def _people(seat: Seat) -> list[tuple[str, str]]:
    found = [(str(p.user), p.user.sis_id) if p.user else (p.nickname, "") for p in seat.players.all()]
    return found or ([(seat.label, "")] if seat.label else [])
