"""The order of the teams in one ranking. Each process reads it once, so a page costs the same at any size."""

from array import array
from bisect import bisect_left
from collections.abc import Hashable, Mapping, Sequence
from datetime import date
from threading import Condition
from typing import Any, NamedTuple

from cachetools import LRUCache, cached

from smg.common import bulk
from smg.trading.models import Competition

TEAMS_REMEMBERED = 2_000_000  # at 12 bytes each


class Lineup(NamedTuple):
    teams: Sequence[int]  # best first
    overall: Sequence[int]  # the place of each among all the competition's teams

    def place_of(self, overall: int) -> int:
        return bisect_left(self.overall, overall) + 1


def lineup_key(competition: Competition, day: date | None, column: str, among: Mapping[str, Any]) -> Hashable:
    group = frozenset((name, getattr(value, "pk", value)) for name, value in among.items())
    return competition.pk, competition.ranks_revision, day, column, group


@cached(LRUCache(TEAMS_REMEMBERED, lambda found: len(found.teams) + 100), lineup_key, condition=Condition())
def lineup(competition: Competition, day: date | None, column: str, among: Mapping[str, Any]) -> Lineup:
    """`day` is a close that the competition has played, and `column` is the Rank field that holds the places."""
    if among:
        # Not a join, which PostgreSQL plans badly until it has learned that the newest day has many ranks.
        chosen = f"team_id IN ({bulk.listed(competition.teams.filter(**among).values_list('pk', flat=True))})"
    else:
        chosen = f"competition_id = {competition.pk:d}"
    sql = f"SELECT team_id, {column} FROM trading_rank WHERE day = %s AND {chosen} ORDER BY 2, 1"
    rows = bulk.query(sql, str(day or date.min))
    return Lineup(array("q", (team for team, _ in rows)), array("i", (place for _, place in rows)))
