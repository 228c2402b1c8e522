"""Returns and ranks (D3)."""

from bisect import bisect_left
from collections.abc import Hashable, Sequence
from datetime import date, datetime, timedelta
from fractions import Fraction

from smg.rules.money import Cents
from smg.rules.schedule import Schedule, day_of
from smg.rules.settings import Ranking

# Scores are fractions over an index level. At this scale, flooring them keeps every difference and every tie.
SCORE_SCALE = 10**24


def benchmark_day(schedule: Schedule, joined_at: datetime) -> date:
    """The benchmark's return for a team runs from its last close on or before this day."""
    if joined_at < schedule.sessions[0].opens_at:
        return schedule.starts_on - timedelta(days=1)
    return day_of(schedule.next_close(joined_at) or schedule.ends_at)


def growth(start: int, end: int) -> Fraction:
    return Fraction(end - start, start)


def by_each_measure(
    equities: Sequence[Cents], index_starts: Sequence[int], index_now: int, starting_cash: Cents
) -> dict[Ranking, list[int]]:
    """Each team's place, in the order that the teams were given. Ties share a place (1, 1, 3)."""
    by_equity = _places(equities)

    # What the starting cash would be now in the index. If all teams started together, both measures agree.
    hurdles = {start: starting_cash * index_now * SCORE_SCALE // start for start in set(index_starts)}
    if len(hurdles) == 1:
        return dict.fromkeys(Ranking, by_equity)
    scores = [equity * SCORE_SCALE - hurdles[start] for equity, start in zip(equities, index_starts, strict=True)]
    return {Ranking.EQUITY: by_equity, Ranking.VS_BENCHMARK: _places(scores)}


def within(groups: Sequence[Hashable], overall: Sequence[int]) -> list[int]:
    """Each team's place in its own group."""
    members: dict[Hashable, list[int]] = {}
    for group, place in zip(groups, overall, strict=True):
        members.setdefault(group, []).append(place)
    for places in members.values():
        places.sort()
    return [bisect_left(members[group], place) + 1 for group, place in zip(groups, overall, strict=True)]


def _places(scores: Sequence[int]) -> list[int]:
    # Counting from the lowest score up, the last of those that tie has the best place, and that one is kept.
    place_of = dict(zip(sorted(scores), range(len(scores), 0, -1), strict=True))
    return [place_of[score] for score in scores]
