"""What happened at a table, worked out from its log. `results` has how each person did."""

from itertools import pairwise
from typing import NamedTuple

from games.engine.words import Words
from games.lessons import replay
from games.lessons.models import Table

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
        # A seat that has just joined has no earlier score.
        changes = [new - old for old, new in zip(before.scores, after.scores, strict=False)]
        point = TurningPoint(after.move, after.news, changes)
        if point.swing:
            points.append(point)

    largest = sorted(points, key=lambda point: point.swing, reverse=True)[:TURNING_POINTS]
    return sorted(largest, key=lambda point: point.move)
