"""One ranking, chosen by day, measure and group, as a list to page through or export."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from fractions import Fraction
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache, cached
from django.db.models import Q

from smg.market import bulk
from smg.reports.lineups import lineup, lineup_key
from smg.reports.rankings import Standing, close_on_or_before, standing_of
from smg.rules.money import Cents, cents_decimal, percent_decimal
from smg.rules.settings import Ranking
from smg.trading.models import Competition, Rank, Team

ROWS_AT_ONCE, PAGES_REMEMBERED = 2000, 500


class Selection(NamedTuple):
    """Which ranking: of which close, by which measure, among which teams."""

    day: date | None = None
    measure: Ranking | None = None
    among: dict[str, Any] = {}  # any of classroom, school, region and division
    search: str = ""


def _column(competition: Competition, selection: Selection) -> str:
    return "overall" if selection.measure in (None, competition.rules.ranking) else "by_other_measure"


class Line(NamedTuple):
    """A team in a list of one ranking. Its figures are those of Standing."""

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
        return cls(
            team.pk, team.name, team.school, team.classroom_id, classroom.name if classroom else None, *standing[1:]
        )


class Standings:
    """The teams selected, best first, read only as slices are asked for. A search hides teams but keeps places."""

    def __init__(self, competition: Competition, selection: Selection) -> None:
        self.competition, self.among, self.column = competition, selection.among, _column(competition, selection)
        self.day = close_on_or_before(competition, selection.day)
        self.teams = lineup(competition, self.day, self.column, self.among).teams
        if text := selection.search:
            found = competition.teams.filter(Q(name__icontains=text) | Q(school__icontains=text))
            matching = set(found.values_list("pk", flat=True))
            self.teams = [team for team in self.teams if team in matching]

    def __len__(self) -> int:
        return len(self.teams)

    def __getitem__(self, part: slice) -> list[Line]:
        """A page's figures are remembered. Names can change at any time, so they are not."""
        figures = self._figures(tuple(self.teams[part]))
        names = bulk.query(
            "SELECT team.id, team.name, school, classroom_id, class.name FROM trading_team team "
            f"LEFT JOIN accounts_classroom class ON class.id = classroom_id WHERE team.id IN ({bulk.listed(figures)})"
        )
        named = {row[0]: row for row in names}
        return [Line(*named[team], *rest) for team, rest in figures.items()]

    def whole(self) -> Iterator[Standing]:
        for start in range(0, len(self), ROWS_AT_ONCE):
            yield from self.read(self.teams[start : start + ROWS_AT_ONCE])

    def _key(self, teams: tuple[int, ...]) -> Hashable:
        return lineup_key(self.competition, self.day, self.column, self.among), teams

    @cached(LRUCache(PAGES_REMEMBERED), _key, Lock())
    def _figures(self, teams: tuple[int, ...]) -> dict[int, tuple[Any, ...]]:
        return {standing.team.pk: standing[1:] for standing in self.read(teams)}

    def _place(self, day: date | None, overall: int) -> int:
        return lineup(self.competition, day, self.column, self.among).place_of(overall) if self.among else overall

    def read(self, teams: Sequence[int]) -> Iterator[Standing]:
        if not teams or self.day is None:
            return
        competition, earlier = self.competition, close_on_or_before(self.competition, self.day - timedelta(weeks=1))
        ranks = Rank.objects.filter(day__in=[self.day, earlier or self.day], team__in=bulk.among(teams))
        rows = ranks.values_list("day", "team", self.column, "overall", "in_class", "equity")
        places, view = {(day, team): row for day, team, *row in rows}, competition.view(competition.now)
        whole = Team.objects.filter(pk__in=bulk.among(teams)).select_related("classroom__teacher", "region", "division")
        named = {team.pk: team for team in whole}
        for team in teams:
            if now := places.get((self.day, team)):
                place, before = self._place(self.day, now[0]), places.get((earlier, team))
                moved = self._place(earlier, before[0]) - place if before else None
                yield standing_of(competition, view, named[team], now[1], now[2], now[3], self.day, place, moved)


def export_rows(standings: Iterable[Standing]) -> Iterator[list[Any]]:
    yield [
        "Rank",
        "Team",
        "School",
        "Region",
        "Division",
        "Equity",
        "Return (%)",
        "Against the index (%)",
        "Places gained in a week",
    ]
    for row in standings:
        team, figures = (
            row.team,
            [cents_decimal(row.equity), percent_decimal(row.percent_return), percent_decimal(row.vs_benchmark)],
        )
        yield [row.place, team.name, team.school, str(team.region or ""), str(team.division or ""), *figures, row.moved]
