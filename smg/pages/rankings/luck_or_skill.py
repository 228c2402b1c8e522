"""Luck or skill: results beside what chance alone gave."""

from fractions import Fraction
from statistics import median

from django.http import HttpResponse

from smg.common.charts import hill_chart
from smg.pages.shared.access import adults_only, competition_for, team_for
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request, page_of
from smg.reports import history, luck, rankings
from smg.reports.account import account_of, accounts_of
from smg.reports.gradebook import most_held_at_once
from smg.trading import access
from smg.trading.models import LedgerEntry


def _hill(chance: luck.Chance, marks: list[float], label: str) -> str:
    return hill_chart(luck.histogram(chance.returns, marks), marks, label)


def team_luck(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    account = account_of(team)
    curve = account.curve()
    picks = most_held_at_once(team.entries)[team.pk]
    if len(curve) < 2 or not picks:
        return show(request, "rankings/team_luck.html", team)
    start = team.competition.starting_cash
    equities = [point.equity for point in curve]
    index = [point.benchmark for point in curve]
    result = Fraction(equities[-1], start) - 1
    chance = luck.by_chance(team.competition, team.joined_at, picks)
    borrowing = team.entries.filter(kind="interest", cash__lt=0).values_list("cash", flat=True)
    return show(
        request,
        "rankings/team_luck.html",
        team,
        result=result,
        index=Fraction(index[-1], start) - 1,
        chance=chance,
        percentile=chance and chance.percentile(result),
        chart=chance and _hill(chance, [float(result)], "Where your team falls among 1,000 random portfolios"),
        ride=luck.ride_of(equities),
        index_ride=luck.ride_of(index),
        account=account,
        fees=history.totals(team)["fees"],
        borrowing=-sum(borrowing),
    )


@adults_only
def class_luck(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    teams = access.teams_for(request.user).filter(competition=competition)
    page = page_of(request, rankings.official_ranks(competition).filter(team__in=teams))
    standings = rankings.as_standings(competition, page)
    ids = [standing.team.pk for standing in standings]
    entries = LedgerEntry.objects.filter(team__in=ids)
    picks = round(median(most_held_at_once(entries).values() or [1]))
    chance = luck.by_chance(competition, competition.schedule.begins_at, picks) if standings else None
    equities = {team: [competition.starting_cash] for team in ids}
    for team, equity in competition.statements_of(ids).order_by("day").values_list("team", "equity"):
        equities[team].append(equity)
    costs = history.costs_by_team(entries)
    accounts = {account.team.pk: account for account in accounts_of(competition, teams.filter(pk__in=ids))}
    rows = [
        {
            "standing": standing,
            "percentile": chance and chance.percentile(standing.percent_return),
            "ride": luck.ride_of(equities[standing.team.pk]),
            "account": accounts[standing.team.pk],
            "costs": costs.get(standing.team.pk, 0),
        }
        for standing in standings
    ]
    results = [standing.percent_return for standing in standings]
    return show(
        request,
        "rankings/class_luck.html",
        competition,
        page=page,
        rows=rows,
        chance=chance,
        within=chance and sum(chance.usual[0] <= result <= chance.usual[2] for result in results),
        beat_index=sum(standing.vs_benchmark > 0 for standing in standings),
        chart=chance
        and _hill(chance, [float(result) for result in results], "Where the teams fall among 1,000 random portfolios"),
    )
