"""What needs a teacher's eye, over all their classes."""

from dataclasses import dataclass, field
from datetime import timedelta

from django.db.models import F, QuerySet

from accounts.classes import tell_apart
from accounts.models import Classroom, SignInFailures, User
from accounts.signin import FREE_TRIES
from smg.reports import gradebook
from smg.reports.account import Account, accounts_of
from smg.rules.orders import Status
from smg.rules.securities import Kind
from smg.trading import access
from smg.trading.models import Competition, Order, Team
from smg.trading.plans import plan_for

RECENT = timedelta(days=7)
ONE_STOCK_PERCENT = 80


@dataclass
class Attention:
    never_signed_in: list[User] = field(default_factory=list)
    locked_out: list[User] = field(default_factory=list)
    not_traded: list[Team] = field(default_factory=list)
    margin_calls: list[Account] = field(default_factory=list)
    one_stock: list[Account] = field(default_factory=list)
    refused: list[Order] = field(default_factory=list)
    missing_journals: list[tuple[Competition, User, list[int]]] = field(default_factory=list)

    @property
    def count(self) -> int:
        return sum(map(len, vars(self).values()))


def needs_attention(teacher: User) -> Attention:
    found = Attention()
    students = User.objects.filter(classroom__in=teacher.taught(), is_active=True).select_related("classroom")
    students = students.order_by("classroom__name", "first", "pk")
    found.never_signed_in = list(students.filter(last_login=None))
    found.locked_out = list(
        students.filter(username__in=SignInFailures.objects.filter(count__gte=FREE_TRIES).values("username"))
    )
    tell_apart([*found.never_signed_in, *found.locked_out])
    for competition in access.competitions_for(teacher).filter(archived=False, now__lt=F("ends_at")):
        teams = competition.teams.filter(classroom__in=teacher.taught(), withdrawn=False)
        for account in accounts_of(competition, teams):
            _check(found, account)
        refused = Order.objects.filter(
            team__in=teams, status=Status.REJECTED, settled_at__gte=competition.clock - RECENT
        )
        found.refused += refused.select_related("team__classroom", "security").order_by("-pk")[:50]
        found.missing_journals += _missing_journals(competition, teacher.taught())
    return found


def _check(found: Attention, account: Account) -> None:
    if account.team.first_fill_on is None:
        found.not_traded.append(account.team)
    if account.team.margin_call_since:
        found.margin_calls.append(account)
    largest = account.largest
    everything = max(account.valuation.equity, account.invested)
    if largest and largest.quote.listing.kind is Kind.STOCK and largest.value * 100 >= ONE_STOCK_PERCENT * everything:
        found.one_stock.append(account)


def _missing_journals(
    competition: Competition, classes: QuerySet[Classroom]
) -> list[tuple[Competition, User, list[int]]]:
    found = []
    for classroom in classes.filter(enrollments__competition=competition).distinct():
        for mark in gradebook.marks(competition, classroom, plan_for(competition, classroom)):
            if mark.missing_weeks and mark.left_in_week is None:
                mark.student.classroom = classroom
                found.append((competition, mark.student, mark.missing_weeks))
    return found
