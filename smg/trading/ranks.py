"""Writing each close's ranks from the teams' statements (D3)."""

from datetime import datetime

from smg.market import bulk
from smg.rules import ranking
from smg.rules.settings import Ranking
from smg.trading.models import Competition, Rank, Statement


def write_ranks(competition: Competition, through: datetime, after: datetime | None = None) -> None:
    after = after or competition.now
    schedule = competition.schedule
    days = [session.day for session in schedule.closed_by(through) if session.closes_at > after]
    if not days:
        return
    index = competition.view(through).benchmark
    teams = {
        team: (classroom, index.on(ranking.benchmark_day(schedule, joined_at)))
        for team, classroom, joined_at in competition.teams.filter(ranked=True)
        .values_list("pk", "classroom", "joined_at")
        .iterator()
    }
    for day in days:
        level = index.on(day)
        statements = Statement.objects.filter(
            team__competition=competition, team__ranked=True, team__disqualified=False, day=day
        )
        results = [
            ranking.Result(team, teams[team][0], equity, teams[team][1], level)
            for team, equity in statements.values_list("team", "equity")
        ]
        measure, cash = competition.rules.ranking, competition.starting_cash
        (other,) = set(Ranking) - {measure}
        by_other = {result.team: place for result, place, _ in ranking.rank(results, other, cash)}
        bulk.insert(
            Rank,
            ["competition", "day", "team", "equity", "overall", "in_class", "by_other_measure"],
            (
                (competition.pk, day, result.team, result.equity, overall, in_class, by_other[result.team])
                for result, overall, in_class in ranking.rank(results, measure, cash)
            ),
        )


def rewrite_ranks(competition: Competition, after: datetime) -> None:
    """Rank the closes since an instant again. The caller holds the competition's lock."""
    days = [session.day for session in competition.schedule.sessions if session.closes_at > after]
    if days:
        competition.ranks.filter(day__gte=days[0]).delete()
        write_ranks(competition, competition.now, after)
