"""Returns and ranks (D3)."""

from collections.abc import Hashable, Iterable, Iterator
from datetime import date, datetime, timedelta
from fractions import Fraction
from typing import NamedTuple

from smg.rules.money import Cents
from smg.rules.schedule import Schedule, day_of
from smg.rules.settings import Ranking

# Scores are fractions over an index level. At this scale, flooring them keeps every difference and every tie.
SCORE_SCALE = 10**24


class Result(NamedTuple):
    team: int
    group: Hashable  # its class
    equity: Cents
    index_start: int
    index_now: int


def benchmark_day(schedule: Schedule, joined_at: datetime) -> date:
    """The benchmark's return for a team runs from its last close on or before this day."""
    if joined_at < schedule.sessions[0].opens_at:
        return schedule.starts_on - timedelta(days=1)
    return day_of(schedule.next_close(joined_at) or schedule.ends_at)


def growth(start: int, end: int) -> Fraction:
    return Fraction(end - start, start)


def rank(results: Iterable[Result], measure: Ranking, starting_cash: Cents) -> Iterator[tuple[Result, int, int]]:
    """Each result with its rank overall and in its group, best first. Ties share a rank (1, 1, 3)."""

    def score(result: Result) -> int:
        if measure is Ranking.EQUITY:
            return result.equity
        return result.equity * SCORE_SCALE - starting_cash * result.index_now * SCORE_SCALE // result.index_start

    everyone = _Places()
    groups: dict[Hashable, _Places] = {}
    for points, result in sorted(((score(result), result) for result in results), key=lambda pair: -pair[0]):
        if result.group not in groups:
            groups[result.group] = _Places()
        yield result, everyone.next(points), groups[result.group].next(points)


class _Places:
    def __init__(self) -> None:
        self.seen = self.place = 0
        self.score: int | None = None

    def next(self, score: int) -> int:
        self.seen += 1
        if score != self.score:
            self.place, self.score = self.seen, score
        return self.place
