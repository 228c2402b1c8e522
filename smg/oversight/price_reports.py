"""A team reports a price through its teacher, the coordinator answers, and all three see the thread (T6)."""

from datetime import date
from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from smg.market.view.market_view import clean_symbol
from smg.oversight.models import PriceReport
from smg.trading import access
from smg.trading.errors import Conflict
from smg.trading.models import Team

MOST_OPEN = 10
MOST_MESSAGES = 100
SHOWN = 100


def reports_for(user: User) -> QuerySet[PriceReport]:
    reports = PriceReport.objects.filter(team__in=access.teams_for(user)).select_related("team__competition__market")
    return reports if user.is_student else reports.filter(Q(team__classroom__in=user.taught()) | Q(forwarded=True))


@transaction.atomic
def report(team: Team, by: User, symbol: str, day: date, text: str) -> PriceReport:
    if not access.teaches(by, team):
        raise PermissionDenied("A price is reported by the team or its teacher.")
    if team.reports.exclude(state=PriceReport.State.ANSWERED).count() >= MOST_OPEN:
        raise Conflict(f"Your team has {MOST_OPEN} reports waiting. Wait for an answer first.")
    made = team.reports.create(symbol=clean_symbol(symbol), day=day)
    reply(made, by, text, forward=not by.is_student)
    return made


@transaction.atomic
def reply(report: PriceReport, by: User, text: str, *, forward: bool = False) -> None:
    """A student's message goes to the teacher, and an adult's answers it, unless the teacher passes it on.

    Once it has been passed on, it waits for the coordinator until they answer, whoever else writes.
    """
    report.refresh_from_db(from_queryset=PriceReport.objects.select_for_update(no_key=True))
    if report.messages.count() >= MOST_MESSAGES:
        raise Conflict("This thread is full. Start a new report.")
    report.messages.create(author=by, signed="The team" if by.is_student else str(by), text=text)
    if access.runs(by, report.team.competition):
        report.state = PriceReport.State.ANSWERED
        report.answer_is_new = not access.teaches(by, report.team)
    elif report.state == PriceReport.State.FORWARDED or (forward and not by.is_student):
        report.state = PriceReport.State.FORWARDED
        report.forwarded = True
    else:
        report.state = PriceReport.State.WITH_TEACHER if by.is_student else PriceReport.State.ANSWERED
    report.save()


def mark_answer_seen(report: PriceReport) -> None:
    PriceReport.objects.filter(pk=report.pk).update(answer_is_new=False)


class Waiting(NamedTuple):
    """The reports that an adult should know about, in competitions that are not archived or published."""

    for_you: list[PriceReport]
    with_the_coordinator: list[PriceReport]
    newly_answered: list[PriceReport]


def waiting_for(user: User) -> Waiting:
    current = PriceReport.objects.filter(team__competition__archived=False, team__competition__published_at=None)
    current = current.select_related("team__classroom", "team__competition")
    of_own_teams = current.filter(team__classroom__in=user.taught())
    run = Q(team__competition__owner=user) | Q(team__competition__program__in=user.programs.all())
    forwarded = Q(state=PriceReport.State.FORWARDED)
    return Waiting(
        for_you=[*of_own_teams.filter(state=PriceReport.State.WITH_TEACHER), *current.filter(run, forwarded)[:SHOWN]],
        with_the_coordinator=list(of_own_teams.filter(forwarded).exclude(run)),
        newly_answered=list(of_own_teams.filter(answer_is_new=True)),
    )
