"""What happened at a table, worked out from its log."""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from django.db.models import Prefetch

from games.engine.words import Words
from games.lessons import replay
from games.lessons.models import Lesson, Logged, Seat, Table

TURNING_POINTS = 3


class Position(NamedTuple):
    """How a game stood after one of its moves."""

    move: int  # 0 is the start
    scores: list[int]  # by seat
    news: list[Words]  # what the table was told of that move


class TurningPoint(NamedTuple):
    move: int
    news: list[Words]
    changes: list[int]  # to each seat's score

    @property
    def swing(self) -> int:
        """The most that the move changed the gap between two seats."""
        return max(self.changes) - min(self.changes)


class Person(NamedTuple):
    name: str
    school_id: str = ""


class Result(NamedTuple):
    """How one person did, going by the seat that they ended in."""

    person: Person
    table: int
    seat_name: str
    place: int
    score: int
    moves_made: int
    moves_missed: int  # which the timer made for them
    finished: bool
    remarks: Words


def history(table: Table) -> list[Position]:
    """The scores and the news after each move, found by playing the table's game again."""
    positions = []
    lines_told = 0
    for move, game in enumerate(replay.states(table)):
        scores = [game.wealth(seat) for seat in game.seats]
        positions.append(Position(move, scores, game.news[lines_told:]))
        lines_told = len(game.news)
    return positions


def turning_points(positions: list[Position]) -> list[TurningPoint]:
    """The moves with the largest swings, in the order that they were played."""
    points = []
    for before, after in pairwise(positions):
        changes = [new - old for old, new in zip(before.scores, after.scores, strict=True)]
        point = TurningPoint(after.move, after.news, changes)
        if point.swing:
            points.append(point)

    largest = sorted(points, key=lambda point: point.swing, reverse=True)[:TURNING_POINTS]
    return sorted(largest, key=lambda point: point.move)


def results(lesson: Lesson) -> Iterator[Result]:
    """One for each student, guest and typed name."""
    for table in lesson.tables.started().prefetch_related(Prefetch("seats", Seat.objects.with_names())):
        yield from _results_at(table)


def _results_at(table: Table) -> Iterator[Result]:
    game = replay.state_of(table)
    places = game.places()
    moves_by = Counter(table.log.values_list("seat", "by"))

    for seat in table.seats.all():
        for person in _people_in(seat):
            yield Result(
                person=person,
                table=table.number,
                seat_name=seat.name,
                place=places[seat.index],
                score=game.wealth(seat.index),
                moves_made=moves_by[seat.index, Logged.By.PLAYER] + moves_by[seat.index, Logged.By.FACILITATOR],
                moves_missed=moves_by[seat.index, Logged.By.TIMER],
                finished=game.over,
                remarks=game.remarks(seat.index),
            )


def _people_in(seat: Seat) -> list[Person]:
    people = []
    for player in seat.players.all():
        if player.user:
            people.append(Person(str(player.user), player.user.sis_id))
        else:
            people.append(Person(player.nickname))
    if not people and seat.label:
        people.append(Person(seat.label))
    return people
