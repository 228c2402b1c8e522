"""One ranking, chosen by day, measure and group, as a list to page through or export."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from datetime import date, timedelta
from fractions import Fraction
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache, cached
from django.core.exceptions import ValidationError
from django.db.models import Q

from accounts.models import User, name_key
from smg.market import bulk
from smg.reports.lineups import lineup, lineup_key
from smg.reports.rankings import Standing, close_on_or_before, index_start, returns
from smg.rules.money import Cents, cents_decimal, percent_decimal
from smg.rules.ranking import growth
from smg.rules.settings import Ranking
from smg.trading import access
from smg.trading.models import Competition, Rank, Team

ROWS_AT_ONCE, PAGES_REMEMBERED = 2000, 500
MOST_EXPORTED = 20_000


class Selection(NamedTuple):
    """Which ranking: of which close, by which measure, among which teams."""

    day: date | None = None
    measure: Ranking | None = None
    among: dict[str, Any] = {}  # any of classroom, school, region and division
    search: str = ""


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
    school: str
    classroom_id: int | None
    classroom: str | None
    overall: int
    in_class: int
    equity: Cents
    percent_return: Fraction
    vs_benchmark: Fraction
    place: int
    moved: int | None

    @classmethod
    def of(cls, standing: Standing) -> "Line":
        team, classroom = standing.team, standing.team.classroom
        names = team.name, team.school_name, team.classroom_id, classroom.name if classroom else None
        return cls._make((team.pk, *names, *standing[1:], standing.overall, None))


class Standings:
    """The teams selected, best first, read only as slices are asked for. A search hides teams but keeps places."""

    def __init__(self, competition: Competition, selection: Selection) -> None:
        self.competition, self.among, self.column = competition, dict(selection.among), _column(competition, selection)
        if isinstance(self.among.get("school"), str):
            self.among["school__key"] = name_key(self.among.pop("school"))
        self.day = close_on_or_before(competition, selection.day)
        self.teams = lineup(competition, self.day, self.column, self.among).teams
        if text := selection.search:
            found = competition.teams.filter(Q(name__icontains=text) | Q(school__name__icontains=text))
            matching = set(found.values_list("pk", flat=True))
            self.teams = [team for team in self.teams if team in matching]

    def __len__(self) -> int:
        return len(self.teams)

    def __getitem__(self, part: slice) -> list[Line]:
        """A page's figures are remembered. Names can change at any time, so they are not."""
        figures = self._remembered(tuple(self.teams[part]))
        names = bulk.query(
            "SELECT team.id, team.name, school.name, classroom_id, class.name FROM trading_team team "
            "LEFT JOIN accounts_school school ON school.id = school_id "
            f"LEFT JOIN accounts_classroom class ON class.id = classroom_id WHERE team.id IN ({bulk.listed(figures)})"
        )
        named = {row[0]: row for row in names}
        return [Line._make((*named[team], *rest)) for team, rest in figures.items()]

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
        competition, earlier = self.competition, close_on_or_before(self.competition, self.day - timedelta(weeks=1))
        ranks = Rank.objects.filter(day__in=[self.day, earlier or self.day], team__in=bulk.among(teams))
        rows = ranks.values_list("day", "team", self.column, "overall", "in_class", "equity")
        places, view = {(day, team): row for day, team, *row in rows}, competition.view(competition.now)
        joined = dict(Team.objects.filter(pk__in=bulk.among(teams)).values_list("pk", "joined_at"))
        level = view.benchmark.on(self.day)
        market = {at: growth(index_start(view, at), level) for at in set(joined.values())}
        place_now, place_then = self._placing(self.day), self._placing(earlier)
        found = {}
        for team in teams:
            if now := places.get((self.day, team)):
                by_measure, overall, in_class, equity = now
                place, then = place_now(by_measure), places.get((earlier, team))
                earned = returns(competition, equity, market[joined[team]])
                moved = place_then(then[0]) - place if then else None
                found[team] = Figures(overall, in_class, equity, *earned, place, moved)
        return found


def export_rows(standings: Standings, user: User) -> Iterator[list[Any]]:
    """A nation's rows take many seconds, so they are only for those who run it."""
    if len(standings) > MOST_EXPORTED and not access.runs(user, standings.competition):
        raise ValidationError(f"An export holds at most {MOST_EXPORTED:,} teams. Choose a region or a school first.")
    return _rows(standings)


def _rows(standings: Standings) -> Iterator[list[Any]]:
    yield [
        *("Rank", "Team", "School", "Region", "Division"),
        *("Equity", "Return (%)", "Against the index (%)", "Places gained in a week"),
    ]
    for start in range(0, len(standings), ROWS_AT_ONCE):
        figures = standings.figures(standings.teams[start : start + ROWS_AT_ONCE])
        teams = Team.objects.filter(pk__in=bulk.among(figures))
        rows = teams.values_list("pk", "name", "school__name", "region__name", "division__name")
        names = {team: [text or "" for text in texts] for team, *texts in rows}
        for team, row in figures.items():
            percents = percent_decimal(row.percent_return), percent_decimal(row.vs_benchmark)
            yield [row.place, *names[team], cents_decimal(row.equity), *percents, row.moved]
