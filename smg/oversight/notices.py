"""What a team has been told: what stays on its Summary, and what is new until each student has seen it."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta

from django.db.models import F, Q

from accounts.models import User
from smg.common import bulk
from smg.oversight.models import Announcement, Message, PriceReport
from smg.rules.orders import Cancellation, Status
from smg.trading.models import LedgerEntry, LogEntry, Membership, Order, Team
from smg.wording.log import AUDITED, DISQUALIFIED, WARNED

MOST_OF_A_KIND = 200
LATELY = 5  # lines of the log, for someone who is not on the team


@dataclass
class Notices:
    warnings: list[LogEntry] = field(default_factory=list)
    announcement: Announcement | None = None  # the latest
    # The rest go once they are seen.
    earlier_announcements: list[Announcement] = field(default_factory=list)
    log: list[LogEntry] = field(default_factory=list)
    answers: list[Message] = field(default_factory=list)
    margin_sales: list[LedgerEntry] = field(default_factory=list)
    orders: list[Order] = field(default_factory=list)

    @property
    def newest_at(self) -> datetime | None:
        """When the newest of those that can be marked as seen came."""
        times = [order.changed_at for order in self.orders if order.changed_at]
        times += [sale.posted_at for sale in self.margin_sales]
        times += [line.at for line in self.log]
        times += [answer.at for answer in self.answers]
        times += [announcement.at for announcement in self.earlier_announcements]
        return max(times, default=None)


def notices_for(team: Team, member: Membership | None) -> Notices:
    found = Notices()
    announcements = list(team.competition.announcements.all()[:MOST_OF_A_KIND])
    found.announcement = next(iter(announcements), None)
    told = []
    if bulk.select(LogEntry, ("id",), team=team.pk):  # Most teams have none, and this way is far quicker.
        told = list(team.log.filter(quiet=False).exclude(fact__code=AUDITED.name))
    stays = (WARNED(), DISQUALIFIED()) if team.disqualified else (WARNED(),)
    found.warnings = [line for line in told if line.fact in stays]
    others = [line for line in told if line.fact not in stays]
    if member is None:
        found.log = others[:LATELY]
        return found

    since = member.notices_from
    found.log = [line for line in others if line.at >= since]
    found.earlier_announcements = [earlier for earlier in announcements[1:] if earlier.at >= since]
    found.orders = _changed_orders(member)
    if bulk.select(PriceReport, ("id",), team=team.pk):
        answers = Message.objects.filter(report__team=team, at__gte=since).exclude(author__role="student")
        found.answers = list(answers.select_related("report"))
    if bulk.query("SELECT 1 FROM trading_ledgerentry WHERE team_id = %s AND rule = 'M2' LIMIT 1", team.pk):
        found.margin_sales = list(team.entries.filter(rule="M2", posted_at__gte=since))
    return found


def _changed_orders(member: Membership) -> list[Order]:
    """Not those that this student saw priced, that the team cancelled, or that a line of the log tells of."""
    watched_it_happen = Q(
        entered_by=member.user_id, settled_at=F("entered_at"), status__in=(Status.FILLED, Status.REJECTED)
    )
    changed = Order.objects.filter(team=member.team_id, changed_at__gte=member.notices_from)
    news = changed.exclude(watched_it_happen).exclude(reason__in=(Cancellation.BY_TEAM, Cancellation.VOIDED))
    return list(news.select_related("security").order_by("-changed_at", "-pk")[:MOST_OF_A_KIND])


def mark_seen(team: Team, user: User, through: datetime) -> None:
    """Only up to the newest notice that the page showed. Any that has come since stays."""
    unseen_from = through + timedelta.resolution
    team.memberships.filter(user=user, notices_from__lt=unseen_from).update(notices_from=unseen_from)
