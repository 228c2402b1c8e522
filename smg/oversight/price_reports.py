"""Reporting a price that looks wrong (T6).

A team reports it to their teacher, who answers or forwards it to the coordinator. All three then see the thread.
"""

from datetime import date
from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from smg.market.view.market_view import clean_symbol
from smg.oversight.models import PriceReport
from smg.trading import access
from smg.trading.errors import Conflict
from smg.trading.models import Team

MAX_TEXT = 1000
MOST_OPEN = 10  # for each team
MOST_MESSAGES = 100  # in each thread
MOST_FORWARDED_SHOWN = 100


class Waiting(NamedTuple):
    """The reports that an adult should know about."""

    for_you: list[PriceReport]
    with_the_coordinator: list[PriceReport]
    newly_answered: list[PriceReport]


def reports_for(user: User) -> QuerySet[PriceReport]:
    """Those of their own teams. Whoever runs a competition also sees those that were forwarded."""
    reports = PriceReport.objects.filter(team__in=access.teams_for(user)).select_related("team__competition__market")
    if user.is_student:
        return reports
    return reports.filter(Q(team__classroom__in=user.taught()) | Q(forwarded=True))


def waiting_for(user: User) -> Waiting:
    """Competitions that are archived or published are left out."""
    current = PriceReport.objects.filter(team__competition__archived=False, team__competition__published_at=None)
    current = current.select_related("team__classroom", "team__competition")
    of_own_teams = current.filter(team__classroom__in=user.taught())

    is_forwarded = Q(state=PriceReport.State.FORWARDED)
    is_run_by_user = Q(team__competition__owner=user) | Q(team__competition__program__in=user.programs.all())
    as_teacher = of_own_teams.filter(state=PriceReport.State.WITH_TEACHER)
    as_coordinator = current.filter(is_run_by_user, is_forwarded)[:MOST_FORWARDED_SHOWN]
    return Waiting(
        for_you=[*as_teacher, *as_coordinator],
        with_the_coordinator=list(of_own_teams.filter(is_forwarded).exclude(is_run_by_user)),
        newly_answered=list(of_own_teams.filter(answer_is_new=True)),
    )


@transaction.atomic
def report(team: Team, by: User, symbol: str, day: date, text: str) -> PriceReport:
    """Start a thread. A student's goes to the teacher, and a teacher's straight to the coordinator."""
    if not access.teaches(by, team):
        raise PermissionDenied(_("A price is reported by the team or its teacher."))
    if team.reports.exclude(state=PriceReport.State.ANSWERED).count() >= MOST_OPEN:
        raise Conflict(_("Your team has {count} reports waiting. Wait for an answer first.").format(count=MOST_OPEN))

    made = team.reports.create(symbol=clean_symbol(symbol), day=day)
    forward(made, by, text)
    return made


@transaction.atomic
def reply(report: PriceReport, by: User, text: str) -> None:
    """A student's message puts the report with the teacher, and an adult's answers it.

    Once it has been forwarded, it waits for the coordinator until they answer, whoever else writes.
    """
    _add_message(report, by, text)
    if access.runs(by, report.team.competition):
        report.state = PriceReport.State.ANSWERED
        report.answer_is_new = not access.teaches(by, report.team)
    elif report.state != PriceReport.State.FORWARDED:
        report.state = PriceReport.State.WITH_TEACHER if by.is_student else PriceReport.State.ANSWERED
    report.save()


def can_forward(report: PriceReport, user: User) -> bool:
    """A teacher can, unless they run the competition themselves."""
    return not user.is_student and not access.runs(user, report.team.competition)


@transaction.atomic
def forward(report: PriceReport, by: User, text: str) -> None:
    """Send it on to the coordinator with a message. From someone who cannot forward it, this is a plain reply."""
    if not can_forward(report, by):
        reply(report, by, text)
        return

    _add_message(report, by, text)
    report.state = PriceReport.State.FORWARDED
    report.forwarded = True
    report.save()


def mark_as_read(report: PriceReport, by: User) -> None:
    """The coordinator's answer is new until one of the team's teachers has opened it."""
    if report.answer_is_new and by.taught().filter(pk=report.team.classroom_id or 0).exists():
        PriceReport.objects.filter(pk=report.pk).update(answer_is_new=False)


def _add_message(report: PriceReport, by: User, text: str) -> None:
    """Locks the report and reads it again. A student's message is unsigned, since a coordinator may read it."""
    report.refresh_from_db(from_queryset=PriceReport.objects.select_for_update(no_key=True))
    if report.messages.count() >= MOST_MESSAGES:
        raise Conflict(_("This thread is full. Start a new report."))
    report.messages.create(author=by, signed="" if by.is_student else str(by), text=text)
