"""What a team has been told: what stays on its Summary, and what is new until each student has seen it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import cached_property
from typing import NamedTuple

from django.db.models import F, Q
from django.utils import timezone

from accounts.models import Role, User
from smg.common import bulk
from smg.oversight.models import Announcement, Message
from smg.reports import history
from smg.rules.orders import Cancellation, Status
from smg.rules.portfolio import Rule
from smg.trading.models import LogEntry, Membership, Order, Team
from smg.wording.log import AUDITED, DISQUALIFIED, WARNED

MOST_OF_A_KIND = 200
LOG_LINES_FOR_A_VISITOR = 5


@dataclass
class Notices:
    """Each list has the newest first, except the margin call's sales and the answers."""

    # These stay.
    warnings: list[LogEntry] = field(default_factory=list)
    announcement: Announcement | None = None  # the latest

    # These go once they are seen.
    earlier_announcements: list[Announcement] = field(default_factory=list)
    log: list[LogEntry] = field(default_factory=list)
    answers: list[Message] = field(default_factory=list)  # to the team's price reports
    margin_sales: list[history.Line] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)

    @cached_property
    def newest_at(self) -> datetime | None:
        """When the newest of those that can be marked as seen came."""
        times = [order.changed_at for order in self.orders if order.changed_at]
        times += [sale.entry.posted_at for sale in self.margin_sales]
        times += [line.at for line in self.log]
        times += [answer.at for answer in self.answers]
        times += [announcement.at for announcement in self.earlier_announcements]
        return max(times, default=None)


def notices_for(team: Team, member: Membership | None) -> Notices:
    """For one of the team's students or, with no `member`, for a visitor such as its teacher."""
    announcements = list(team.competition.announcements.all()[:MOST_OF_A_KIND])
    has = _rare_things_of(team)
    log = _log(team) if has.log_lines else []
    passing = [line for line in log if not _stays(line, team)]

    notices = Notices(
        warnings=[line for line in log if _stays(line, team)],
        announcement=announcements[0] if announcements else None,
    )
    if member is None:
        notices.log = passing[:LOG_LINES_FOR_A_VISITOR]
        return notices

    since = member.notices_from
    notices.log = [line for line in passing if line.at >= since]
    notices.earlier_announcements = [earlier for earlier in announcements[1:] if earlier.at >= since]
    notices.orders = _changed_orders(member)
    if has.price_reports:
        notices.answers = _answers(team, since)
    if has.margin_sales:
        notices.margin_sales = _margin_sales(team, since)
    return notices


class _RareThings(NamedTuple):
    """Whether a team has any at all. Most have none."""

    log_lines: bool
    price_reports: bool
    margin_sales: bool


def _rare_things_of(team: Team) -> _RareThings:
    # Raw SQL pays here: building the three querysets that it spares was measured at a seventh of Summary's CPU time.
    sql = """
        SELECT
            EXISTS (SELECT 1 FROM trading_logentry WHERE team_id = %s),
            EXISTS (SELECT 1 FROM oversight_pricereport WHERE team_id = %s),
            EXISTS (SELECT 1 FROM trading_ledgerentry WHERE team_id = %s AND rule = %s)
    """
    [row] = bulk.query(sql, team.pk, team.pk, team.pk, Rule.MARGIN_SALE.value)
    return _RareThings(*row)


def _log(team: Team) -> list[LogEntry]:
    """An audit is on the team's record, but is no news."""
    return [line for line in team.log.filter(quiet=False) if not AUDITED.matches(line.fact)]


def _stays(line: LogEntry, team: Team) -> bool:
    """A warning stays for good, and a disqualification while it lasts."""
    return WARNED.matches(line.fact) or (team.disqualified and DISQUALIFIED.matches(line.fact))


def _changed_orders(member: Membership) -> list[Order]:
    """Not those that this student saw priced, that the team canceled, or that a line of the log tells of."""
    watched_it_happen = Q(
        entered_by=member.user_id, settled_at=F("entered_at"), status__in=(Status.FILLED, Status.REJECTED)
    )
    changed = Order.objects.filter(team=member.team_id, changed_at__gte=member.notices_from)
    news = changed.exclude(watched_it_happen).exclude(reason__in=(Cancellation.BY_TEAM, Cancellation.VOIDED))
    return list(news.select_related("security").order_by("-changed_at", "-pk")[:MOST_OF_A_KIND])


def _answers(team: Team, since: datetime) -> list[Message]:
    answers = Message.objects.filter(report__team=team, at__gte=since).exclude(author__role=Role.STUDENT)
    return list(answers.select_related("report"))


def _margin_sales(team: Team, since: datetime) -> list[history.Line]:
    sales = team.entries.filter(rule=Rule.MARGIN_SALE, posted_at__gte=since)
    return history.as_lines(team, sales) if sales else []


def mark_seen(team: Team, user: User, through: datetime) -> None:
    """Clear the notices up to the newest that the page showed. Any that has come since stays."""
    unseen_from = min(through, timezone.now()) + timedelta.resolution
    team.memberships.filter(user=user, notices_from__lt=unseen_from).update(notices_from=unseen_from)
