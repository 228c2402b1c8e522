"""One team's row in a ranking."""

from collections.abc import Sequence
from datetime import datetime
from fractions import Fraction
from typing import NamedTuple

from smg.common import bulk
from smg.market.view.market_view import MarketView
from smg.rules.money import Cents
from smg.rules.ranking import benchmark_day


class TeamNames(NamedTuple):
    """What a team is called, and where it is from."""

    pk: int
    name: str
    school_id: int | None
    school: str | None
    town: str | None
    region: str | None
    division: str | None
    classroom_id: int | None
    classroom: str | None
    teacher: str | None


class Standing(NamedTuple):
    """A team's row in a ranking: on a page, in a file or in the API."""

    team: TeamNames
    place: int  # among the teams selected, by the measure selected
    overall: int  # among all the teams, by the competition's own measure
    in_class: int
    equity: Cents
    percent_return: Fraction
    vs_benchmark: Fraction  # how far that return is above the index's
    moved: int | None = None  # places gained in a week, or None if it had no rank then


# Plain SQL, since every view of a ranking runs it, and the ORM takes longer to build five joins than they take to run.
NAMES = """
SELECT team.id, team.name, school.id, school.name, school.town, region.name, division.name, class.id, class.name,
  COALESCE(NULLIF(TRIM(teacher.first || ' ' || teacher.last), ''), teacher.username)
FROM trading_team team
LEFT JOIN accounts_school school ON school.id = team.school_id
LEFT JOIN accounts_region region ON region.id = team.region_id
LEFT JOIN accounts_division division ON division.id = team.division_id
LEFT JOIN accounts_classroom class ON class.id = team.classroom_id
LEFT JOIN accounts_user teacher ON teacher.id = class.teacher_id
WHERE team.id IN ({teams})
"""


def names_of(teams: Sequence[int]) -> list[TeamNames]:
    """Of the teams that have these ids, in the same order."""
    if not teams:
        return []
    rows = bulk.query(NAMES.format(teams=bulk.listed(teams)))
    found = {names.pk: names for names in map(TeamNames._make, rows)}
    return [found[team] for team in teams if team in found]


def index_start(view: MarketView, joined_at: datetime) -> int:
    """The level that the index's return is counted from, for a team that joined at this time."""
    return view.benchmark.on(benchmark_day(view.schedule, joined_at))
