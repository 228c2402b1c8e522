"""Standings at current prices, while the market is open."""

from django.db.models import QuerySet

from smg.market.view.market_view import MarketView
from smg.reports.rankings.official import ranked_count
from smg.reports.rankings.standing import Standing, index_start, names_of
from smg.rules import ranking
from smg.rules.money import Cents
from smg.rules.schedule import Phase
from smg.rules.valuation import appraise
from smg.trading import books
from smg.trading.models import Competition, Team

# Valuing every team for a page view is quick only up to here. Larger competitions get it for one class.
MAX_TEAMS_VALUED_LIVE = 1000


def unofficial_standings(competition: Competition, classroom: int | None = None) -> list[Standing] | None:
    """Best first. None when there is nothing newer than the last close, or there are too many teams."""
    view = competition.view()
    if not _teams_are_in_todays_session(competition, view):
        return None
    if classroom is None and ranked_count(competition) > MAX_TEAMS_VALUED_LIVE:
        return None

    teams = competition.teams.filter(ranked=True, frozen=False, disqualified=False, first_fill_on__isnull=False)
    if classroom is not None:
        teams = teams.filter(classroom=classroom)
    joined = dict(teams.order_by("pk").values_list("pk", "joined_at")[: MAX_TEAMS_VALUED_LIVE + 1])
    if len(joined) > MAX_TEAMS_VALUED_LIVE:
        return None

    index_starts = {team: index_start(view, joined_at) for team, joined_at in joined.items()}
    return _ranked(competition, _equities(competition, view, teams), index_starts, view.benchmark.on(view.point.day))


def _teams_are_in_todays_session(competition: Competition, view: MarketView) -> bool:
    """The market is open, and the teams have had this morning's splits and dividends, which its prices reflect."""
    if view.point.phase is not Phase.OPEN or competition.advancing:
        return False
    done_through = competition.schedule.point(competition.now)
    return done_through.day == view.point.day and done_through.phase is Phase.OPEN


def _equities(competition: Competition, view: MarketView, teams: QuerySet[Team]) -> dict[int, Cents]:
    portfolios = {team: stored.portfolio for team, stored in books.load_portfolios(teams).items()}
    held: set[int] = set()
    for portfolio in portfolios.values():
        held.update(portfolio.positions)
    quotes = view.quotes(held)
    return {team: appraise(portfolio, quotes, competition.rules).equity for team, portfolio in portfolios.items()}


def _ranked(
    competition: Competition, equities: dict[int, Cents], index_starts: dict[int, int], index_now: int
) -> list[Standing]:
    teams = names_of([team for team in index_starts if team in equities])
    places = ranking.by_each_measure(
        [equities[team.pk] for team in teams],
        [index_starts[team.pk] for team in teams],
        index_now,
        competition.starting_cash,
    )[competition.rules.ranking]
    class_places = ranking.within([team.classroom_id for team in teams], places)

    standings = []
    for team, place, class_place in zip(teams, places, class_places, strict=True):
        earned = ranking.growth(competition.starting_cash, equities[team.pk])
        standing = Standing(
            team=team,
            place=place,
            overall=place,
            in_class=class_place,
            equity=equities[team.pk],
            percent_return=earned,
            vs_benchmark=earned - ranking.growth(index_starts[team.pk], index_now),
        )
        standings.append(standing)
    return sorted(standings, key=lambda standing: standing.place)
