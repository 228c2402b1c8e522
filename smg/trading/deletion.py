"""Deleting a trial competition whole. It is the only way that ledger entries ever go."""

from typing import NamedTuple

from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from smg.market.models import CorporateAction, Exemption, PriceCorrection, Security, Settlement, Suspension
from smg.once import previews
from smg.trading import disguises, ledger_guard
from smg.trading.catch_up import lock_competition, lock_teams
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry, Order, Statement

# Rows of the market that belong to one competition, which they name in `scope`.
SCOPED = (Exemption, PriceCorrection, CorporateAction, Settlement, Suspension, Security)


class Contents(NamedTuple):
    """What would be lost, as the confirmation shows it."""

    teams: int
    orders: int
    journal_entries: int

    @property
    def basis(self) -> str:
        return previews.basis(*self)


def contents_of(competition: Competition) -> Contents:
    return Contents(
        teams=competition.teams.filter(ranked=True).count(),
        orders=Order.objects.in_competition(competition).count(),
        journal_entries=competition.journals.count(),
    )


def why_it_stays(competition: Competition) -> str:
    """Why the competition cannot be deleted, in words. Empty if it can be."""
    if competition.published_at:
        return _("Its results are published, so it stays. You can archive it.")
    others = competition.enrollments.exclude(classroom=None).exclude(classroom__teacher=competition.owner_id)
    traded = Order.objects.filter(team__in=others.values("team")).exists()
    if traded or competition.journals.filter(student__in=others.values("student")).exists():
        return _("Other teachers' students have work in it, so it stays. You can archive it.")
    return ""


def require_owner(competition: Competition, by: User) -> None:
    """Others may run it, but cannot delete it."""
    if competition.owner_id != by.pk:
        raise PermissionDenied(_("Only whoever started a competition can delete it."))


@transaction.atomic
def delete_competition(competition: Competition, by: User, previewed: str | None = None) -> None:
    """Delete it with its teams, orders and journals. Its classes and students stay."""
    competition = lock_competition(competition.pk)
    require_owner(competition, by)
    lock_teams(competition.teams.all())
    reason = why_it_stays(competition)
    if reason:
        raise Conflict(reason)
    previews.require_unchanged(previewed, contents_of(competition).basis)

    market = competition.market
    scope = competition.pk
    disguises.remember_if_revealed(market)
    with ledger_guard.lifted():
        entries = LedgerEntry.every.filter(team__competition=competition)
        entries.exclude(reverses=None).delete()
        entries.delete()
        competition.log.all().delete()
    Statement.objects.filter(day__in=competition.days, team__competition=competition).delete()
    competition.delete()
    for model in SCOPED:
        model.objects.filter(scope=scope).delete()
    if market.simulated:
        market.delete()
