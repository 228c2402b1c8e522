"""Which competitions a correction reaches: one, or all on its market, and never one whose results are published."""

from collections.abc import Iterable

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from smg.market.models import CorporateAction, Exemption, Market
from smg.rules.securities import Action
from smg.trading.models import Competition


def may_correct_everywhere(competition: Competition, user: User) -> bool:
    """Whether they may change the market itself, and so every competition on it."""
    if competition.market.live:
        return user.is_operator
    return competition.market.owner_id == user.pk


def check_reach(competition: Competition, by: User, everywhere: bool) -> None:
    if everywhere and not may_correct_everywhere(competition, by):
        raise PermissionDenied(_("Only the market's owner can change it for other competitions."))


def published_on(market: Market) -> set[int]:
    """The ids of the competitions on a market that no correction may reach any more."""
    return set(market.competitions.exclude(published_at=None).values_list("pk", flat=True))


def unpublished_on(market: Market) -> QuerySet[Competition]:
    return market.competitions.filter(published_at=None)


def exempt_from(shared: CorporateAction, competitions: Iterable[int]) -> None:
    """Keep one of the market's actions from holding in these competitions."""
    Exemption.objects.bulk_create(Exemption(action=shared, scope=competition) for competition in competitions)


def give_own_copy(action: Action, competitions: Iterable[int], *, by_hand: bool = False) -> None:
    """Store the action for each of these competitions alone, where no later change to the market can touch it."""
    for competition in competitions:
        own = CorporateAction.of(action)
        own.scope = competition
        own.by_hand = by_hand
        own.save()
