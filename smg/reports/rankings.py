"""Official rankings as of the last close, and unofficial standings at current prices."""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from datetime import date, timedelta
from fractions import Fraction
from typing import Any, NamedTuple

from django.db.models import Count, F, OuterRef, Q, QuerySet, Subquery

from smg.market.view import MarketView
from smg.rules import ranking
from smg.rules.money import Cents, cents_decimal, percent_decimal
from smg.rules.schedule import Phase
from smg.rules.settings import Ranking
from smg.rules.valuation import appraise
from smg.trading import books
from smg.trading.models import Competition, Rank, Team

# Valuing every team for a page view is quick only up to here. Larger competitions get it for one class.
MAX_TEAMS_VALUED_LIVE = 1000


class Standing(NamedTuple):
    team: Team
    overall: int
    in_class: int
    equity: Cents
    percent_return: Fraction
    vs_benchmark: Fraction
    place: int = 0  # in the selection that was asked for
    moved: int | None = None  # places gained in a week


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


def _group(competition: Competition, selection: Selection, day: date | None) -> QuerySet[Rank]:
    among = {f"team__{name}": value for name, value in selection.among.items()}
    return competition.ranks.filter(day=day or date.min, **among).order_by(_column(competition, selection), "team_id")


def selected_ranks(competition: Competition, selection: Selection) -> QuerySet[Rank]:
    ranks = _group(competition, selection, close_on_or_before(competition, selection.day))
    if selection.search:
        ranks = ranks.filter(Q(team__name__icontains=selection.search) | Q(team__school__icontains=selection.search))
    return ranks.select_related("team__classroom__teacher", "team__region", "team__division")


def placed(competition: Competition, selection: Selection, ranks: Iterable[Rank]) -> list[Standing]:
    """With each team's place among those selected, whatever the search, and its movement since a week before."""
    rows, column = list(ranks), _column(competition, selection)
    if not rows:
        return []

    def places(day: date | None) -> dict[int, int]:
        group = _group(competition, selection, day)
        if not selection.among and len(rows) < MAX_TEAMS_VALUED_LIVE:
            return dict(group.filter(team__in=[rank.team_id for rank in rows]).values_list("team", column))
        everyone = dict(group.values_list("team", column))
        order = list(everyone.values())
        return {team: bisect_left(order, overall) + 1 for team, overall in everyone.items()}

    now, before = places(rows[0].day), places(close_on_or_before(competition, rows[0].day - timedelta(weeks=1)))
    return [
        standing._replace(place=now[team], moved=before[team] - now[team] if team in before else None)
        for standing in as_standings(competition, rows)
        if (team := standing.team.pk) in now
    ]


def own_places(team: Team) -> list[tuple[str, int, int]]:
    """Each ranking that the team is in at the last close: its name, the team's place, and how many are in it."""
    ranks = official_ranks(team.competition).order_by()
    if (mine := ranks.filter(team=team).first()) is None:
        return []
    groups = {"Overall": Q(overall__gt=0)}
    for name in ("region", "division", "school", "classroom"):
        if value := getattr(team, name):
            groups[f"{value}" if f"{value}" not in groups else f"{value} ({name})"] = Q(**{f"team__{name}": value})
    counts = ranks.aggregate(
        **{f"all{n}": Count("team", filter=among) for n, among in enumerate(groups.values())},
        **{
            f"ahead{n}": Count("team", filter=among & Q(overall__lt=mine.overall))
            for n, among in enumerate(groups.values())
        },
    )
    return [(name, counts[f"ahead{n}"] + 1, counts[f"all{n}"]) for n, name in enumerate(groups)]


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


def rank_of(team: Team) -> tuple[Rank, int] | None:
    """The team's rank at the last close, and how many teams were ranked."""
    ranks = official_ranks(team.competition)
    rank = ranks.filter(team=team).first()
    return (rank, ranks.count()) if rank else None


def teams_by_rank(competition: Competition) -> QuerySet[Team]:
    """Every student team, with those that have no rank yet at the end."""
    place = Subquery(official_ranks(competition).filter(team=OuterRef("pk")).order_by().values("overall"))
    teams = competition.teams.filter(ranked=True).select_related("classroom")
    return teams.alias(place=place).order_by(F("place").asc(nulls_last=True), "pk")


def as_standings(competition: Competition, ranks: Iterable[Rank]) -> list[Standing]:
    view = competition.view(competition.now)
    return [
        _standing(competition, view, rank.team, rank.overall, rank.in_class, rank.equity, rank.day) for rank in ranks
    ]


def _index_start(view: MarketView, team: Team) -> int:
    return view.benchmark.on(ranking.benchmark_day(view.schedule, team.joined_at))


def _standing(
    competition: Competition, view: MarketView, team: Team, overall: int, in_class: int, equity: Cents, day: date
) -> Standing:
    earned = ranking.growth(competition.starting_cash, equity)
    market = ranking.growth(_index_start(view, team), view.benchmark.on(day))
    return Standing(team, overall, in_class, equity, earned, earned - market, overall)


def unofficial_standings(competition: Competition, classroom: int | None = None) -> list[Standing] | None:
    """None when there is nothing newer than the last close, or there are too many teams."""
    view = competition.view()
    opened = competition.schedule.point(competition.now)[1:] == view.point[1:]
    if view.point.phase is not Phase.OPEN or competition.advancing or not opened:
        return None
    chosen = competition.teams.filter(ranked=True, frozen=False, disqualified=False, first_fill_on__isnull=False)
    if classroom is not None:
        chosen = chosen.filter(classroom=classroom)
    teams = {team.pk: team for team in chosen.select_related("classroom").order_by("pk")[: MAX_TEAMS_VALUED_LIVE + 1]}
    if len(teams) > MAX_TEAMS_VALUED_LIVE:
        return None
    stored = books.load_portfolios(chosen)
    quotes = view.quotes({security for held in stored.values() for security in held.portfolio.positions})
    level = view.benchmark.on(view.point.day)
    results = [
        ranking.Result(
            pk,
            team.classroom_id,
            appraise(stored[pk].portfolio, quotes, competition.rules).equity,
            _index_start(view, team),
            level,
        )
        for pk, team in teams.items()
    ]
    return [
        _standing(competition, view, teams[result.team], overall, in_class, result.equity, view.point.day)
        for result, overall, in_class in ranking.rank(results, competition.rules.ranking, competition.starting_cash)
    ]
