"""Writing each close's ranks from the teams' statements (D3)."""

from collections.abc import Iterable, Sequence
from datetime import date, datetime
from itertools import repeat
from typing import NamedTuple

from django.db import transaction

from smg.common import bulk
from smg.market.models import new_revision
from smg.rules import ranking
from smg.rules.schedule import midnight
from smg.rules.settings import Ranking
from smg.trading.models import Competition, Rank, Statement, Team

LARGE = 5000  # A close of this many teams is too large for the database to plan around by guessing.
TEAM_DAYS_AT_ONCE = 100_000  # about a second's ranking


class Results(NamedTuple):
    """The ranked teams at one close. A national close is too large for a record each, so these are parallel columns."""

    teams: Sequence[int]
    classes: Sequence[int | None]
    equities: Sequence[int]


def write_ranks(competition: Competition, through: datetime) -> None:
    """Rank the closes that a step has just played."""
    days = _closes(competition, competition.now, through)
    if days:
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
    closed = competition.schedule.closed_by(competition.now)
    if closed:
        rewrite_ranks(competition, midnight(closed[-1].day))


def rank_missed_closes(competition: Competition, teams: Iterable[Team]) -> None:
    """Teams that come back return to every ranking that they missed."""
    missed: set[date] = set()
    for team in teams:
        missed.update(team.statements.exclude(day__in=team.ranks.values("day")).values_list("day", flat=True))
    if missed:
        rewrite_ranks(competition, midnight(min(missed)))


def continue_reranking(competition: Competition) -> None:
    """Rank one more of the closes that `rewrite_ranks` left. The caller holds the competition's lock."""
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
    index_on = competition.view(through).benchmark.on

    # A team that joined late is measured against the index from its own start.
    usual_start = index_on(ranking.benchmark_day(schedule, schedule.begins_at))
    late = competition.teams.filter(joined_at__gte=schedule.sessions[0].opens_at).values_list("pk", "joined_at")
    late_starts = {team: index_on(ranking.benchmark_day(schedule, joined_at)) for team, joined_at in late.iterator()}

    for day in days:
        results = _results(competition, day)
        if results is None:
            continue
        index_starts = [late_starts.get(team, usual_start) for team in results.teams]
        places = ranking.by_each_measure(results.equities, index_starts, index_on(day), competition.starting_cash)
        _insert(competition, day, results, places)
        if len(results.teams) >= LARGE and day == days[-1]:
            transaction.on_commit(_refresh_statistics, robust=True)


def _results(competition: Competition, day: date) -> Results | None:
    statements = Statement.objects.filter(
        day=day, team__competition=competition, team__ranked=True, team__disqualified=False
    )
    rows = list(statements.values_list("team", "team__classroom", "equity"))
    if not rows:
        return None
    teams, classes, equities = zip(*rows, strict=True)
    return Results(teams, classes, equities)


def _insert(competition: Competition, day: date, results: Results, places: dict[Ranking, list[int]]) -> None:
    measure = competition.rules.ranking
    other_measure = Ranking.VS_BENCHMARK if measure is Ranking.EQUITY else Ranking.EQUITY
    count = len(results.teams)
    columns: dict[str, Iterable[object]] = {
        "competition": repeat(competition.pk, count),
        "day": repeat(day, count),
        "team": results.teams,
        "equity": results.equities,
        "overall": places[measure],
        "in_class": ranking.within(results.classes, places[measure]),
        "by_other_measure": places[other_measure],
    }
    bulk.insert(Rank, tuple(columns), zip(*columns.values(), strict=True))


def _refresh_statistics() -> None:
    bulk.analyze(Rank, ("competition", "day"))
    bulk.analyze(Statement, ("day",))
