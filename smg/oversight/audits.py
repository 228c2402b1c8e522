"""Checking one team before the results are published, and reading the log of what was done to teams."""

from typing import NamedTuple

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from smg.once import previews
from smg.oversight import flags
from smg.oversight.models import Flag
from smg.reports.account import account_of
from smg.reports.past import Change, account_at, change_between
from smg.rules.orders import Status
from smg.trading import access, interventions
from smg.trading.audit import audit_teams
from smg.trading.catch_up import lock_competition
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry, LogEntry, Order, Team
from smg.wording.log import AUDITED


class Audit(NamedTuple):
    differences: list[str]  # between its books and its ledger; there should be none
    flags: QuerySet[Flag]  # that have not been dismissed
    change: Change  # where its gain came from, since the start


def audit_of(team: Team) -> Audit:
    """Check its books against the ledger, and gather what may explain its result."""
    competition = team.competition
    at_the_start = account_at(team, competition.schedule.begins_at)
    return Audit(
        differences=audit_teams(competition, [team.pk]),
        flags=flags.queue(competition).filter(team=team),
        change=change_between(at_the_start, account_of(team)),
    )


def orders_to_check(team: Team) -> QuerySet[Order]:
    """All but those that were rejected, newest first."""
    return team.orders.exclude(status=Status.REJECTED).select_related("security").order_by("-pk")


def replaced_entries(team: Team) -> QuerySet[LedgerEntry]:
    """The ledger entries that corrections reversed, newest first. Marks to market move no cash, and are left out."""
    reversed_entries = LedgerEntry.every.filter(team=team, reversal__isnull=False)
    return reversed_entries.exclude(kind="mark").order_by("-at", "-pk")


def books_basis(team: Team) -> str:
    """Stands for a team's books as they were shown. Every change to them adds to its ledger."""
    return previews.basis(LedgerEntry.every.filter(team=team).count())


@transaction.atomic
def mark_audited_as_shown(team: Team, by: User, reason: str, basis: str) -> None:
    """Log that the team was audited, unless its books have changed since `basis` was made."""
    lock_competition(team.competition_id)
    if basis != books_basis(team):
        raise Conflict(_("Its books have changed since you opened the page. Check them again, and then mark it."))
    interventions.mark_audited(team, by, reason)


def audited_team_ids(competition: Competition) -> set[int]:
    return set(competition.log.of_kind(AUDITED).values_list("team", flat=True))


def log_for(user: User, competition: Competition) -> QuerySet[LogEntry]:
    """All of it for whoever runs the competition. Others get the entries about their own teams."""
    if access.runs(user, competition):
        return competition.log.all()
    return competition.log.filter(team__in=access.teams_for(user))
