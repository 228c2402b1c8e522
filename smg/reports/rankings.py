"""Official rankings as of the last close, and unofficial standings at current prices."""

from collections.abc import Iterable
from datetime import date, datetime
from fractions import Fraction
from typing import Any, NamedTuple

from django.db.models import OuterRef, QuerySet, Subquery

from smg.market.view.market_view import MarketView
from smg.reports.lineups import Lineup, lineup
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


def close_on_or_before(competition: Competition, day: date | None) -> date | None:
    closes = (session.day for session in reversed(competition.schedule.closed_by(competition.now)))
    return next((close for close in closes if day is None or close <= day), None)


def own_places(team: Team) -> list[tuple[str, int, int]]:
    """Each ranking that the team is in at the last close: its name, the team's place, and how many are in it."""
    competition = team.competition
    if (mine := _last_rank(team)) is None:
        return []
    groups: dict[str, dict[str, Any]] = {"Overall": {}}
    for name in ("region", "division", "school", "classroom"):
        if value := getattr(team, name):
            title = f"{value} ({name})" if str(value) in groups else str(value)
            groups[title] = {name: value}
    lineups = {name: lineup(competition, mine.day, "overall", among) for name, among in groups.items()}
    return [(name, found.place_of(mine.overall), len(found.teams)) for name, found in lineups.items()]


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


def best_first(competition: Competition, teams: Iterable[int]) -> list[int]:
    """Those that have no rank yet come at the end."""
    ids = set(teams)
    ranked = [team for team in lineup_at_last_close(competition).teams if team in ids]
    return ranked + sorted(ids.difference(ranked))


def as_standings(competition: Competition, ranks: Iterable[Rank]) -> list[Standing]:
    view = competition.view(competition.now)
    return [
        standing_of(competition, view, rank.team, rank.overall, rank.in_class, rank.equity, rank.day) for rank in ranks
    ]


def index_start(view: MarketView, joined_at: datetime) -> int:
    return view.benchmark.on(ranking.benchmark_day(view.schedule, joined_at))


def returns(competition: Competition, equity: Cents, market: Fraction) -> tuple[Fraction, Fraction]:
    """A team's own, and how far that is above the market's."""
    earned = ranking.growth(competition.starting_cash, equity)
    return earned, earned - market


def standing_of(
    competition: Competition, view: MarketView, team: Team, overall: int, in_class: int, equity: Cents, day: date
) -> Standing:
    market = ranking.growth(index_start(view, team.joined_at), view.benchmark.on(day))
    return Standing(team, overall, in_class, equity, *returns(competition, equity, market))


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
    starts = [index_start(view, team.joined_at) for team in teams.values()]
    day = view.point.day
    places = ranking.by_each_measure(equities, starts, view.benchmark.on(day), competition.starting_cash)
    overall = places[competition.rules.ranking]
    in_class = ranking.within([team.classroom_id for team in teams.values()], overall)
    rows = zip(teams.values(), overall, in_class, equities, strict=True)
    return sorted((standing_of(competition, view, *row, day) for row in rows), key=lambda standing: standing.overall)
