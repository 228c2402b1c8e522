"""What needs a teacher's eye, over all their classes, and what is new for a student."""

from collections import defaultdict
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.db.models import F, Q, QuerySet

from accounts.models import SignInFailures, User
from accounts.signin import FREE_TRIES
from smg.coursework import journals
from smg.market import bulk
from smg.reports.account import Account, accounts_of
from smg.rules.orders import Status
from smg.rules.securities import Kind
from smg.trading import access
from smg.trading.models import Competition, Membership, Order, Plan, Team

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
    for competition in access.competitions_for(teacher).filter(archived=False, now__lt=F("ends_at")):
        teams = competition.teams.filter(classroom__in=teacher.taught())
        for account in accounts_of(competition, teams):
            _check(found, account)
        refused = Order.objects.filter(
            team__in=teams, status=Status.REJECTED, settled_at__gte=competition.clock - RECENT
        )
        found.refused += refused.select_related("team__classroom", "security").order_by("-pk")[:50]
        found.missing_journals += _missing_journals(competition, students.filter(memberships__competition=competition))
    return found


def _check(found: Attention, account: Account) -> None:
    if account.team.first_fill_on is None:
        found.not_traded.append(account.team)
    if account.team.margin_call_since:
        found.margin_calls.append(account)
    largest, everything = account.largest, max(account.valuation.equity, account.invested)
    if largest and largest.quote.listing.kind is Kind.STOCK and largest.value * 100 >= ONE_STOCK_PERCENT * everything:
        found.one_stock.append(account)


def _missing_journals(competition: Competition, students: QuerySet[User]) -> list[tuple[Competition, User, list[int]]]:
    due = [week.number for week in journals.weeks_so_far(competition) if week.over]
    without = set(Plan.objects.filter(competition=competition, journal=False).values_list("teacher", flat=True))
    done = defaultdict(set)
    entries = competition.journals.filter(Q(excused=True) | ~Q(text=""), student__in=students)
    for student, week in entries.values_list("student", "week"):
        done[student].add(week)
    asked = (student for student in students if student.classroom and student.classroom.teacher_id not in without)
    return [
        (competition, student, late) for student in asked if (late := [n for n in due if n not in done[student.pk]])
    ]


def news_for(member: Membership) -> tuple[Any, Any]:
    """Orders that were settled, and sales that were forced, since the student last said that they had seen them."""
    unseen = Q(settled_at__gt=member.seen_through) | Q(pk__gt=member.seen_order)
    watched_it_happen = Q(entered_by=member.user_id, settled_at=F("entered_at"))
    settled = (
        Order.objects.filter(unseen, team=member.team_id).exclude(status=Status.PENDING).exclude(watched_it_happen)
    )
    orders = (
        settled.exclude(status=Status.CANCELLED, reason="").select_related("security").order_by("-settled_at", "-pk")
    )
    if not bulk.query("SELECT 1 FROM trading_ledgerentry WHERE team_id = %s AND rule = 'M2' LIMIT 1", member.team_id):
        return orders, []  # as for nearly every team, and this way is far quicker
    return orders, member.team.entries.filter(rule="M2", at__gt=member.seen_through)
