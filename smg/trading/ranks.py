"""Writing each close's ranks from the teams' statements (D3)."""

from datetime import date, datetime
from itertools import repeat

from django.db import transaction

from smg.market import bulk
from smg.market.models import new_revision
from smg.rules import ranking
from smg.rules.settings import Ranking
from smg.trading.models import Competition, Rank, Statement

COLUMNS = ("competition", "day", "team", "equity", "overall", "in_class", "by_other_measure")
LARGE = 5000  # A close of this many teams is too large for the database to plan around by guessing.


def write_ranks(competition: Competition, through: datetime, after: datetime | None = None) -> None:
    after = after or competition.now
    schedule = competition.schedule
    days = [session.day for session in schedule.closed_by(through) if session.closes_at > after]
    if not days:
        return
    competition.ranks_revision = new_revision()
    competition.save(update_fields=["ranks_revision"])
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


def rewrite_ranks(competition: Competition, after: datetime) -> None:
    """Rank the closes since an instant again. The caller holds the competition's lock."""
    days = [session.day for session in competition.schedule.sessions if session.closes_at > after]
    if days:
        competition.ranks.filter(day__gte=days[0]).delete()
        write_ranks(competition, competition.now, after)
