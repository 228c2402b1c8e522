"""What a correction to the index does to the teams that are measured against it (D3)."""

from collections.abc import Iterable
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from smg.rules import ranking
from smg.rules.schedule import day_of
from smg.trading.models import Competition, Team


class Shift(NamedTuple):
    """The index's return since a team's start, at one close. Its result against the index moves the other way."""

    day: date
    before: Fraction
    after: Fraction

    @property
    def difference(self) -> Fraction:
        return self.before - self.after


def index_returns(competition: Competition, teams: Iterable[Team], corrected: date) -> dict[Team, dict[date, Fraction]]:
    """The index's return since each team's start: at the last close, and at the corrected one if that was played."""
    schedule = competition.schedule
    closes = [session.day for session in schedule.closed_by(competition.now)]
    days = closes[-1:]
    if corrected in closes:
        days.append(corrected)

    index = competition.view(competition.now).benchmark
    found = {}
    for team in teams:
        start = index.on(ranking.benchmark_day(schedule, team.joined_at))
        played = [day for day in days if day >= day_of(team.joined_at)]
        found[team] = {day: ranking.growth(start, index.on(day)) for day in played}
    return found


def first_shift(before: dict[date, Fraction], after: dict[date, Fraction]) -> Shift | None:
    """The first of a team's days on which the index's return has changed, if there is one."""
    for day in before:
        if before[day] != after[day]:
            return Shift(day, before[day], after[day])
    return None
