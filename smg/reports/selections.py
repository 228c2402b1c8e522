"""One ranking, chosen by day, measure and group, as a list to page through or export."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from datetime import date, timedelta
from fractions import Fraction
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache, cached
from django.db.models import Q

from accounts.models import School, name_key
from smg.common import bulk
from smg.reports.lineups import lineup, lineup_key
from smg.reports.rankings import Standing, close_on_or_before, index_start, returns
from smg.rules.money import Cents
from smg.rules.ranking import growth
from smg.rules.settings import Ranking
from smg.trading.models import Competition, Rank, Team

PAGES_REMEMBERED = 500
GROUPS = {"classroom": "Class", "school": "School", "region": "Region", "division": "Division"}


class Selection(NamedTuple):
    """Which ranking: of which close, by which measure, among which teams."""

    day: date | None = None
    measure: Ranking | None = None
    among: dict[str, Any] = {}  # any of classroom, school, region and division. A school may be given by name
    search: str = ""

    def team_filter(self) -> dict[str, Any]:
        among = dict(self.among)
        if isinstance(among.get("school"), str):
            among["school__key"] = name_key(among.pop("school"))
        return among

    def in_words(self, competition: Competition) -> dict[str, str]:
        """Each filter that is in force, for a heading or a file's name."""
        words = filters_in_words(self.among)
        if self.day:
            day = close_on_or_before(competition, self.day) or self.day
            words["Day"] = f"{day:%b} {day.day}, {day.year}"
        if self.measure not in (None, competition.rules.ranking):
            words["Measure"] = "Equity" if self.measure == Ranking.EQUITY else "Against the index"
        if self.search:
            words["Search"] = self.search
        return words


def filters_in_words(among: Mapping[str, Any]) -> dict[str, str]:
    words = {}
    for name, label in GROUPS.items():
        if value := among.get(name):
            words[label] = value.full_name if isinstance(value, School) else str(value)
    return words


def _column(competition: Competition, selection: Selection) -> str:
    return "overall" if selection.measure in (None, competition.rules.ranking) else "by_other_measure"


class Figures(NamedTuple):
    overall: int
    in_class: int
    equity: Cents
    percent_return: Fraction
    vs_benchmark: Fraction
    place: int  # in the selection that was asked for
    moved: int | None  # places gained in a week


class Line(NamedTuple):
    """A team in a list of one ranking: its names, then its Figures."""

    team: int
    name: str
    school_id: int | None
    school: str | None
    town: str | None
    region: str | None
    division: str | None
    classroom_id: int | None
    classroom: str | None
    teacher: str | None
    overall: int
    in_class: int
    equity: Cents
    percent_return: Fraction
    vs_benchmark: Fraction
    place: int
    moved: int | None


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


def with_names(figures: Mapping[int, Figures]) -> list[Line]:
    names = {row[0]: row for row in bulk.query(NAMES.format(teams=bulk.listed(figures)))}
    return [Line._make((*names[team], *row)) for team, row in figures.items()]


class UnofficialStandings:
    """Standings at current prices, to page through in the same way."""

    def __init__(self, standings: Sequence[Standing]) -> None:
        self.standings = standings

    def __len__(self) -> int:
        return len(self.standings)

    def __getitem__(self, part: slice) -> list[Line]:
        figures = {row.team.pk: Figures._make((*row[1:], row.overall, None)) for row in self.standings[part]}
        return with_names(figures)


class Standings:
    """The teams selected, best first, read only as slices are asked for. A search hides teams but keeps places."""

    def __init__(self, competition: Competition, selection: Selection) -> None:
        self.competition = competition
        self.among = selection.team_filter()
        self.column = _column(competition, selection)
        self.day = close_on_or_before(competition, selection.day)
        self.teams = lineup(competition, self.day, self.column, self.among).teams
        if text := selection.search:
            at_school = Q(school__name__icontains=text) | Q(school__town__icontains=text)
            found = competition.teams.filter(Q(name__icontains=text) | at_school)
            matching = set(found.values_list("pk", flat=True))
            self.teams = [team for team in self.teams if team in matching]

    def __len__(self) -> int:
        return len(self.teams)

    def __getitem__(self, part: slice) -> list[Line]:
        """A page's figures are remembered. Names can change at any time, so they are not."""
        return with_names(self._remembered(tuple(self.teams[part])))

    def _key(self, teams: tuple[int, ...]) -> Hashable:
        return lineup_key(self.competition, self.day, self.column, self.among), teams

    @cached(LRUCache(PAGES_REMEMBERED), _key, Lock())
    def _remembered(self, teams: tuple[int, ...]) -> dict[int, Figures]:
        return self.figures(teams)

    def _placing(self, day: date | None) -> Callable[[int], int]:
        """From a place among all the teams to one in the selection."""
        return lineup(self.competition, day, self.column, self.among).place_of if self.among else int

    def figures(self, teams: Sequence[int]) -> dict[int, Figures]:
        """In the order given."""
        if not teams or self.day is None:
            return {}
        competition = self.competition
        earlier = close_on_or_before(self.competition, self.day - timedelta(weeks=1))
        ranks = Rank.objects.filter(day__in=[self.day, earlier or self.day], team__in=bulk.among(teams))
        rows = ranks.values_list("day", "team", self.column, "overall", "in_class", "equity")
        places = {(day, team): row for day, team, *row in rows}
        view = competition.view(competition.now)
        joined = dict(Team.objects.filter(pk__in=bulk.among(teams)).values_list("pk", "joined_at"))
        level = view.benchmark.on(self.day)
        market = {at: growth(index_start(view, at), level) for at in set(joined.values())}
        place_now = self._placing(self.day)
        place_then = self._placing(earlier)
        found = {}
        for team in teams:
            if now := places.get((self.day, team)):
                by_measure, overall, in_class, equity = now
                place = place_now(by_measure)
                then = places.get((earlier, team))
                earned = returns(competition, equity, market[joined[team]])
                moved = place_then(then[0]) - place if then else None
                found[team] = Figures(overall, in_class, equity, *earned, place, moved)
        return found
