"""Official rankings as of the last close, and unofficial standings at current prices."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from datetime import date, timedelta
from fractions import Fraction
from threading import Lock
from typing import Any, NamedTuple

from cachetools import LRUCache, cached
from django.db.models import F, OuterRef, Q, QuerySet, Subquery

from smg.market import bulk
from smg.market.view import MarketView
from smg.reports.lineups import Lineup, lineup, lineup_key
from smg.rules import ranking
from smg.rules.money import Cents, cents_decimal, percent_decimal
from smg.rules.schedule import Phase
from smg.rules.settings import Ranking
from smg.rules.valuation import appraise
from smg.trading import books
from smg.trading.models import Competition, Rank, Team

# Valuing every team for a page view is quick only up to here. Larger competitions get it for one class.
MAX_TEAMS_VALUED_LIVE = 1000
ROWS_AT_ONCE, PAGES_REMEMBERED = 2000, 500


class Standing(NamedTuple):
    team: Team
    overall: int
    in_class: int
    equity: Cents
    percent_return: Fraction
    vs_benchmark: Fraction
    place: int = 0  # in the selection that was asked for
    moved: int | None = None  # places gained in a week

    def line(self) -> "Line":
        team = self.team
        return Line(
            team.pk,
            team.name,
            team.school,
            team.classroom_id,
            team.classroom.name if team.classroom else None,
            *self[1:],
        )


class Selection(NamedTuple):
    """Which ranking: of which close, by which measure, among which teams."""

    day: date | None = None
    measure: Ranking | None = None
    among: dict[str, Any] = {}  # any of classroom, school, region and division
    search: str = ""


def _column(competition: Competition, selection: Selection) -> str:
    return "overall" if selection.measure in (None, competition.rules.ranking) else "by_other_measure"


def close_on_or_before(competition: Competition, day: date | None) -> date | None:
    closes = (session.day for session in reversed(competition.schedule.closed_by(competition.now)))
    return next((close for close in closes if day is None or close <= day), None)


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
                yield _standing(competition, view, named[team], now[1], now[2], now[3], self.day, place, moved)


def own_places(team: Team) -> list[tuple[str, int, int]]:
    """Each ranking that the team is in at the last close: its name, the team's place, and how many are in it."""
    competition = team.competition
    if (mine := _last_rank(team)) is None:
        return []
    groups: dict[str, dict[str, Any]] = {"Overall": {}}
    for name in ("region", "division", "school", "classroom"):
        if value := getattr(team, name):
            groups[f"{value}" if f"{value}" not in groups else f"{value} ({name})"] = {name: value}
    lineups = {name: lineup(competition, mine.day, "overall", among) for name, among in groups.items()}
    return [(name, found.place_of(mine.overall), len(found.teams)) for name, found in lineups.items()]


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


def last_close(competition: Competition) -> date | None:
    return close_on_or_before(competition, None)


def official_ranks(competition: Competition, classroom: int | None = None) -> QuerySet[Rank]:
    ranks = competition.ranks.filter(day=last_close(competition) or date.min)
    if classroom is not None:
        ranks = ranks.filter(team__classroom=classroom)
    return ranks.select_related("team__classroom").order_by("overall", "team_id")


def _last_rank(team: Team) -> Rank | None:
    return next(iter(Rank.objects.filter(day=last_close(team.competition) or date.min, team=team.pk)), None)


def rank_of(team: Team) -> tuple[Rank, int] | None:
    """The team's rank at the last close, and how many teams were ranked."""
    rank = _last_rank(team)
    return (rank, ranked_count(team.competition)) if rank else None


def ranked_count(competition: Competition) -> int:
    return len(lineup_at_last_close(competition).teams)


def lineup_at_last_close(competition: Competition) -> Lineup:
    return lineup(competition, last_close(competition), "overall", {})


def rank_column(competition: Competition, team_field: str) -> Subquery:
    ranks = Rank.objects.filter(day=last_close(competition) or date.min, team=OuterRef(team_field))
    return Subquery(ranks.values("overall"))


def teams_by_rank(competition: Competition) -> QuerySet[Team]:
    """Every student team, with those that have no rank yet at the end."""
    teams = competition.teams.filter(ranked=True).select_related("classroom")
    return teams.alias(place=rank_column(competition, "pk")).order_by(F("place").asc(nulls_last=True), "pk")


def as_standings(competition: Competition, ranks: Iterable[Rank]) -> list[Standing]:
    view = competition.view(competition.now)
    return [
        _standing(competition, view, rank.team, rank.overall, rank.in_class, rank.equity, rank.day) for rank in ranks
    ]


def _index_start(view: MarketView, team: Team) -> int:
    return view.benchmark.on(ranking.benchmark_day(view.schedule, team.joined_at))


def _standing(
    competition: Competition,
    view: MarketView,
    team: Team,
    overall: int,
    in_class: int,
    equity: Cents,
    day: date,
    place: int = 0,
    moved: int | None = None,
) -> Standing:
    earned = ranking.growth(competition.starting_cash, equity)
    market = ranking.growth(_index_start(view, team), view.benchmark.on(day))
    return Standing(team, overall, in_class, equity, earned, earned - market, place or overall, moved)


def unofficial_standings(competition: Competition, classroom: int | None = None) -> list[Standing] | None:
    """None when there is nothing newer than the last close, or there are too many teams."""
    view = competition.view()
    opened = competition.schedule.point(competition.now)[1:] == view.point[1:]
    if view.point.phase is not Phase.OPEN or competition.advancing or not opened:
        return None
    if classroom is None and ranked_count(competition) > MAX_TEAMS_VALUED_LIVE:
        return None
    chosen = competition.teams.filter(ranked=True, frozen=False, disqualified=False, first_fill_on__isnull=False)
    if classroom is not None:
        chosen = chosen.filter(classroom=classroom)
    teams = {team.pk: team for team in chosen.select_related("classroom").order_by("pk")[: MAX_TEAMS_VALUED_LIVE + 1]}
    if len(teams) > MAX_TEAMS_VALUED_LIVE:
        return None
    stored = books.load_portfolios(chosen)
    quotes = view.quotes({security for held in stored.values() for security in held.portfolio.positions})
    equities = [appraise(stored[pk].portfolio, quotes, competition.rules).equity for pk in teams]
    starts, day = [_index_start(view, team) for team in teams.values()], view.point.day
    places = ranking.by_each_measure(equities, starts, view.benchmark.on(day), competition.starting_cash)
    overall = places[competition.rules.ranking]
    in_class = ranking.within([team.classroom_id for team in teams.values()], overall)
    rows = zip(teams.values(), overall, in_class, equities, strict=True)
    return sorted((_standing(competition, view, *row, day) for row in rows), key=lambda standing: standing.overall)
