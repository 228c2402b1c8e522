"""Writing each close's ranks from the teams' statements (D3)."""

from collections.abc import Iterable
from datetime import date, datetime
from itertools import repeat

from django.db import transaction

from smg.common import bulk
from smg.market.models import new_revision
from smg.rules import ranking
from smg.rules.schedule import midnight
from smg.rules.settings import Ranking
from smg.trading.models import Competition, Rank, Statement, Team

COLUMNS = ("competition", "day", "team", "equity", "overall", "in_class", "by_other_measure")
LARGE = 5000  # A close of this many teams is too large for the database to plan around by guessing.
TEAM_DAYS_AT_ONCE = 100_000  # about a second's ranking


def write_ranks(competition: Competition, through: datetime) -> None:
    """For the closes that a step has just played."""
    if days := _closes(competition, competition.now, through):
        _write(competition, days, through)
        _save(competition)


def rewrite_ranks(competition: Competition, after: datetime) -> None:
    """Rank the closes since an instant again. The caller holds the competition's lock.

    If that is too much for a request, only the last close is done, and `continue_reranking` does the rest.
    """
    days = _closes(competition, after, competition.now)
    if len(days) > 1 and len(days) * competition.teams.count() > TEAM_DAYS_AT_ONCE:
        competition.rerank_from = min(days[0], competition.rerank_from or date.max)
        days = days[-1:]
    if days:
        _replace(competition, days)
        _save(competition)


def rank_last_close_again(competition: Competition) -> None:
    """A team that leaves is dropped from the latest ranking and those to come, but not from earlier ones."""
    if closed := competition.schedule.closed_by(competition.now):
        rewrite_ranks(competition, midnight(closed[-1].day))


def rank_missed_closes(competition: Competition, teams: Iterable[Team]) -> None:
    """Teams that come back return to every ranking that they missed."""
    missed: set[date] = set()
    for team in teams:
        missed.update(team.statements.exclude(day__in=team.ranks.values("day")).values_list("day", flat=True))
    if missed:
        rewrite_ranks(competition, midnight(min(missed)))


def continue_reranking(competition: Competition) -> None:
    """One close. The caller holds the competition's lock."""
    if competition.rerank_from is None:
        return
    day, *later = _closes(competition, midnight(competition.rerank_from), competition.now)
    _replace(competition, [day])
    competition.rerank_from = min(later, default=None)
    _save(competition, announce=not later)  # only once, since every process then reads the rankings afresh


def _closes(competition: Competition, after: datetime, through: datetime) -> list[date]:
    return [session.day for session in competition.schedule.closed_by(through) if session.closes_at > after]


def _save(competition: Competition, *, announce: bool = True) -> None:
    if announce:
        competition.ranks_revision = new_revision()
    competition.save(update_fields=["ranks_revision", "rerank_from"])


def _replace(competition: Competition, days: list[date]) -> None:
    competition.ranks.filter(day__in=days).delete()
    _write(competition, days, competition.now)


def _write(competition: Competition, days: list[date], through: datetime) -> None:
    schedule = competition.schedule
    level_on = competition.view(through).benchmark.on
    usual_start = level_on(ranking.benchmark_day(schedule, schedule.begins_at))
    late = competition.teams.filter(joined_at__gte=schedule.sessions[0].opens_at).values_list("pk", "joined_at")
    late_starts = {team: level_on(ranking.benchmark_day(schedule, joined_at)) for team, joined_at in late.iterator()}
    for day in days:
        if rows := _results(competition, day):
            teams, classes, equities = zip(*rows, strict=True)
            del rows
            starts = [late_starts.get(team, usual_start) for team in teams]
            places = ranking.by_each_measure(equities, starts, level_on(day), competition.starting_cash)
            measure = competition.rules.ranking
            (other,) = set(Ranking) - {measure}
            columns = (teams, equities, places[measure], ranking.within(classes, places[measure]), places[other])
            bulk.insert(Rank, COLUMNS, zip(repeat(competition.pk), repeat(day), *columns, strict=False))
            if len(teams) >= LARGE and day == days[-1]:
                transaction.on_commit(_refresh_statistics, robust=True)


def _refresh_statistics() -> None:
    bulk.analyze(Rank, ("competition", "day"))
    bulk.analyze(Statement, ("day",))


def _results(competition: Competition, day: date) -> list[tuple[int, int | None, int]]:
    statements = Statement.objects.filter(
        day=day, team__competition=competition, team__ranked=True, team__disqualified=False
    )
    return list(statements.values_list("team", "team__classroom", "equity"))
