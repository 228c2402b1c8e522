"""Official rankings as of the last close, and unofficial standings at current prices."""

from collections.abc import Iterable
from datetime import date
from fractions import Fraction
from typing import NamedTuple

from django.db.models import F, OuterRef, QuerySet, Subquery

from smg.market.view import MarketView
from smg.rules import ranking
from smg.rules.money import Cents
from smg.rules.schedule import Phase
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


def last_close(competition: Competition) -> date | None:
    closed = competition.schedule.closed_by(competition.now)
    return closed[-1].day if closed else None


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
    return [_standing(competition, view, rank.team, rank.overall, rank.in_class, rank.equity) for rank in ranks]


def _index_start(view: MarketView, team: Team) -> int:
    return view.benchmark.on(ranking.benchmark_day(view.schedule, team.joined_at))


def _standing(
    competition: Competition, view: MarketView, team: Team, overall: int, in_class: int, equity: Cents
) -> Standing:
    earned = ranking.growth(competition.starting_cash, equity)
    market = ranking.growth(_index_start(view, team), view.benchmark.on(view.point.day))
    return Standing(team, overall, in_class, equity, earned, earned - market)


def unofficial_standings(competition: Competition, classroom: int | None = None) -> list[Standing] | None:
    """None when there is nothing newer than the last close, or there are too many teams."""
    view = competition.view()
    opened = competition.schedule.point(competition.now)[1:] == view.point[1:]
    if view.point.phase is not Phase.OPEN or competition.advancing or not opened:
        return None
    chosen = competition.teams.filter(ranked=True, frozen=False, first_fill_on__isnull=False)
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
        _standing(competition, view, teams[result.team], overall, in_class, result.equity)
        for result, overall, in_class in ranking.rank(results, competition.rules)
    ]
