"""A team reports a price through its teacher, the coordinator answers, and all three see the thread (T6)."""

from datetime import date

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q, QuerySet

from accounts.models import User
from smg.market.view import clean_symbol
from smg.oversight.models import PriceReport
from smg.trading import access
from smg.trading.errors import Conflict
from smg.trading.models import Team

MOST_OPEN, MOST_MESSAGES = 10, 100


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
    """A student's message goes to the teacher. An adult's answers it, unless the teacher passes it on."""
    if report.messages.count() >= MOST_MESSAGES:
        raise Conflict("This thread is full. Start a new report.")
    report.messages.create(author=by, signed="The team" if by.is_student else str(by), text=text)
    if by.is_student:
        report.state = PriceReport.State.WITH_TEACHER
    elif forward and not access.runs(by, report.team.competition):
        report.state, report.forwarded = PriceReport.State.FORWARDED, True
    else:
        report.state = PriceReport.State.ANSWERED
    report.save()
