"""The order of the teams in one ranking. Each process reads it once, so a page costs the same at any size."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from datetime import date
from typing import Literal, NamedTuple

from smg.common import bulk
from smg.common.cache import RevisionCache
from smg.reports.rankings.selection import Among
from smg.trading.models import Competition

TEAMS_REMEMBERED = 2_000_000  # at 12 bytes each
SMALLEST_WEIGHT = 100  # so that very many tiny rankings cannot pile up

# The field of `Rank` that holds the places: by the competition's own measure, or by the other one.
Column = Literal["overall", "by_other_measure"]


class RankOrder(NamedTuple):
    teams: Sequence[int]  # their ids, best first
    overall: Sequence[int]  # the place of each among all the competition's teams

    def place_of(self, overall: int) -> int:
        """The place among these teams of one that has this place among all of them."""
        return bisect_left(self.overall, overall) + 1


_orders: RevisionCache[RankOrder] = RevisionCache(TEAMS_REMEMBERED, lambda order: len(order.teams) + SMALLEST_WEIGHT)


def rank_order(competition: Competition, day: date | None, column: Column, among: Among) -> RankOrder:
    """`day` is a close that the competition has played. With None, no team is ranked."""
    team_filter = among.team_filter()
    key = (competition.pk, day, column, frozenset(team_filter.items()))
    return _orders.get(key, competition.ranks_revision, lambda: _read(competition, day, column, team_filter))


def _read(competition: Competition, day: date | None, column: Column, team_filter: dict[str, int | str]) -> RankOrder:
    if team_filter:
        # Not a join, which PostgreSQL plans badly until it has learned that the newest day has many ranks.
        teams = competition.teams.filter(**team_filter).values_list("pk", flat=True)
        chosen = f"team_id IN ({bulk.listed(teams)})"
    else:
        chosen = f"competition_id = {competition.pk:d}"

    sql = f"SELECT team_id, {column} FROM trading_rank WHERE day = %s AND {chosen} ORDER BY {column}, team_id"
    rows = bulk.query(sql, str(day or date.min))
    return RankOrder(
        teams=array("q", (team for team, _ in rows)),
        overall=array("i", (place for _, place in rows)),
    )
