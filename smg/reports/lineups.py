"""The order of the teams in one ranking. Each process reads it once, so a page costs the same at any size."""

from array import array
from bisect import bisect_left
from collections.abc import Hashable, Mapping, Sequence
from datetime import date
from threading import Condition
from typing import Any, NamedTuple

from cachetools import LRUCache, cached

from smg.trading.models import Competition

TEAMS_REMEMBERED = 2_000_000  # at 12 bytes each


class Lineup(NamedTuple):
    teams: Sequence[int]  # best first
    overall: Sequence[int]  # the place of each among all the competition's teams

    def place_of(self, overall: int) -> int:
        return bisect_left(self.overall, overall) + 1


def _key(competition: Competition, day: date | None, column: str, among: Mapping[str, Any]) -> Hashable:
    group = frozenset((name, getattr(value, "pk", value)) for name, value in among.items())
    return competition.pk, competition.ranks_revision, day, column, group


@cached(LRUCache(TEAMS_REMEMBERED, lambda found: len(found.teams) + 100), _key, condition=Condition())
def lineup(competition: Competition, day: date | None, column: str, among: Mapping[str, Any]) -> Lineup:
    """`day` is a close that the competition has played, and `column` is the Rank field that holds the places."""
    teams, places = array("q"), array("i")
    ranks = competition.ranks.filter(day=day or date.min, **{f"team__{name}": value for name, value in among.items()})
    for team, place in ranks.order_by(column, "team_id").values_list("team", column):
        teams.append(team)
        places.append(place)
    return Lineup(teams, places)
