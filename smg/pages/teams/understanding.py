"""Pages that show why: a number's arithmetic, the change in equity, weekly statements, and luck or skill."""

from django.http import Http404, HttpResponse
from django.shortcuts import get_object_or_404

from smg.coursework.journals import weeks_so_far
from smg.pages.shared.access import team_for
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request
from smg.reports import history
from smg.reports.account import account_of
from smg.reports.explanations.entries import explain_entry
from smg.reports.explanations.figures import FIGURES
from smg.reports.past import account_at, change_between
from smg.reports.statement import statement_for


def figure(request: Request, pk: int, name: str) -> HttpResponse:
    team = team_for(request, pk)
    if name not in FIGURES:
        raise Http404
    return show(request, "teams/explain.html", team, explanation=FIGURES[name](account_of(team)), back="summary")


def entry(request: Request, pk: int, entry_pk: int) -> HttpResponse:
    team = team_for(request, pk)
    (line,) = history.as_lines(team, [get_object_or_404(history.transactions(team), pk=entry_pk)])
    return show(
        request, "teams/explain.html", team, explanation=explain_entry(team, line), back="history", when=line.entry.day
    )


def why(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    schedule = team.competition.schedule
    closes = {session.day.isoformat(): session for session in schedule.closed_by(team.done_through)}
    first, last = (closes.get(request.GET.get(name, "")) for name in ("from", "to"))
    if first and last and first > last:
        first, last = last, first
    before = account_at(team, first.closes_at if first else schedule.begins_at)
    change = change_between(before, account_at(team, last.closes_at) if last else account_of(team))
    return show(request, "teams/why.html", team, change=change, closes=closes.values(), first=first, last=last)


def statement(request: Request, pk: int) -> HttpResponse:
    team = team_for(request, pk)
    weeks = [week for week in weeks_so_far(team.competition) if week.over]
    if not weeks:
        return show(request, "teams/statement.html", team)
    week = next((week for week in weeks if str(week.number) == request.GET.get("week")), weeks[-1])
    found = statement_for(team, week.last_day)
    return show(
        request,
        "teams/statement.html",
        team,
        weeks=weeks,
        week=week,
        statement=found,
        change=found.change,
        lines=found.lines,
        rank=team.ranks.filter(day=week.last_day).first(),
    )
