"""Entering a corporate action that the market's data missed, and removing one that was entered."""

from datetime import date, datetime

from django.core.exceptions import ValidationError
from django.db.models import Q, QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from accounts.models import User
from smg import wording
from smg.market import calendar
from smg.market.models import CorporateAction, Security, Suspension
from smg.market.settlements import Resolution
from smg.oversight.corrections.correction import Correction, find_listing
from smg.oversight.corrections.reach import check_reach, exempt_from, give_own_copy, published_on, unpublished_on
from smg.rules.schedule import day_of
from smg.rules.securities import ENDINGS, Action, ActionKind, Kind, Listing
from smg.trading import suspensions
from smg.trading.errors import Conflict
from smg.trading.models import Competition
from smg.wording import log as lines

ALREADY_HAS_ONE = {
    ActionKind.DIVIDEND: gettext_lazy("{symbol} already has a dividend on that day."),
    ActionKind.SPINOFF: gettext_lazy("{symbol} already has a spinoff on that day."),
    ActionKind.EXCHANGE: gettext_lazy("{symbol} already has an exchange on that day."),
    ActionKind.CASH_OUT: gettext_lazy("{symbol} already has a cash-out on that day."),
    ActionKind.SPLIT: gettext_lazy("{symbol} already has a split on that day."),
    ActionKind.RENAME: gettext_lazy("{symbol} already has a rename on that day."),
}


def action(
    competition: Competition,
    by: User,
    symbol: str,
    day: date,
    kind: ActionKind,
    value: str,
    other_symbol: str = "",
    everywhere: bool = False,
) -> Correction:
    """An action at the open of a day that is past or still to come. `value` is written as in an actions file."""
    check_reach(competition, by, everywhere)
    session = calendar.session_on(day)
    if not session or not competition.starts_on <= day <= competition.ends_on:
        raise ValidationError({"day": _("Choose a trading day in the competition.")})

    bell = session.opens_at
    listing = _company(competition, symbol, bell)
    if competition.market.live and everywhere and competition.now < bell <= competition.clock:
        raise Conflict(_("That day's open is still being played. Try again shortly."))

    resolution = suspensions.read_resolution(competition, listing.id, kind, value, other_symbol, bell)
    new = resolution.action(listing.id, day)

    def apply() -> None:
        if kind is ActionKind.RENAME:
            _drop_spare_symbol(competition, new, everywhere)
        if any(_repeats(new, known) for known in competition.view(bell).actions(listing.id)):
            raise ValidationError({"kind": ALREADY_HAS_ONE[kind].format(symbol=listing.symbol)})
        _store(competition, new, everywhere)

    # Nothing is suspended here, so a dividend's sentence must not speak of resuming.
    described = wording.settlements.PAY(amount=new.amount) if kind is ActionKind.DIVIDEND else resolution.fact
    fact = lines.ADDED_ACTION(symbol=listing.symbol, day=day, action=described)
    return Correction(fact, since=day, apply=apply, security=listing.id, everywhere=everywhere)


def entered_by_hand(competition: Competition) -> QuerySet[CorporateAction]:
    """The competition's own actions, and those for its whole market that its clock has reached. Newest first."""
    own = Q(scope=competition.pk)
    shared = Q(scope=None, security__market=competition.market, day__lte=competition.view().point.day)
    return CorporateAction.objects.filter(own | shared, by_hand=True).select_related("security").order_by("-pk")


def undo_action(competition: Competition, by: User, row: CorporateAction) -> Correction:
    """Remove an action that was entered by hand."""
    everywhere = row.scope is None
    check_reach(competition, by, everywhere)

    def apply() -> None:
        stored = CorporateAction.objects.filter(pk=row.pk).first()
        if stored is None:
            raise Conflict(_("That action has been removed already."))
        _remove(competition, stored)
        if row.kind in (ActionKind.RENAME, *ENDINGS):
            _require_own_symbol(competition, row.security, row.day, everywhere)

    fact = lines.REMOVED_ACTION(kind=row.kind, symbol=row.security.symbol, day=row.day)
    return Correction(fact, since=row.day, apply=apply, security=row.security_id, everywhere=everywhere)


def settlement(competition: Competition, by: User | None, suspension: Suspension, resolution: Resolution) -> Correction:
    """End a suspension that was still open at the last close, as of that close (D5)."""

    def apply() -> None:
        suspensions.settle_at(competition.ends_at, competition, suspension, resolution, by)

    fact = suspensions.log_line(suspension, resolution)
    return Correction(fact, since=day_of(competition.ends_at), apply=apply, security=suspension.security_id)


def _company(competition: Competition, symbol: str, bell: datetime) -> Listing:
    holders = suspensions.holders_of(competition, symbol, bell)
    listing = holders[0].listing if holders else find_listing(competition, symbol)
    if listing.is_bond or listing.kind is Kind.INDEX:
        raise ValidationError({"symbol": _("Only a stock, ETF or fund can have a corporate action.")})
    return listing


def _repeats(new: Action, known: Action) -> bool:
    another_company = new.kind is ActionKind.SPINOFF and new.other != known.other
    return known.kind is new.kind and known.ex_date == new.day and not another_company


def _store(competition: Competition, new: Action, everywhere: bool) -> None:
    if new.kind not in (ActionKind.DIVIDEND, ActionKind.RENAME):
        _drop_turns(competition, new, everywhere)

    row = CorporateAction.of(new)
    row.scope = None if everywhere else competition.pk
    row.by_hand = True
    row.save()

    if everywhere:
        exempt_from(row, published_on(competition.market))
    if new.kind is ActionKind.RENAME:
        _require_own_symbol(competition, row.security, new.day, everywhere)


def _remove(competition: Competition, row: CorporateAction) -> None:
    """A published competition in which one of the market's actions held keeps it."""
    if row.scope is None:
        never_had_it = set(row.exemptions.values_list("scope", flat=True))
        give_own_copy(row.action(), published_on(competition.market) - never_had_it, by_hand=True)
    row.delete()


def _drop_spare_symbol(competition: Competition, rename: Action, everywhere: bool) -> None:
    """A second rename on one day replaces the first, so that two securities can swap symbols by way of a spare one."""
    renames = CorporateAction.objects.filter(
        security=rename.security,
        day=rename.day,
        kind=ActionKind.RENAME,
        scope=None if everywhere else competition.pk,
        by_hand=True,
    )
    for earlier in renames.exclude(new_symbol=rename.new_symbol):
        _remove(competition, earlier)


def _drop_turns(competition: Competition, new: Action, everywhere: bool) -> None:
    """What an earlier version played for this company that day now counts the same shares as the new action."""
    that_day = CorporateAction.objects.filter(scope__in=_reached(competition, everywhere), day=new.day)
    delivered = that_day.filter(security=new.security).values("other")
    that_day.filter(Q(security__in=(new.security, new.other)) | Q(security__in=delivered)).update(turn=0)


def _require_own_symbol(competition: Competition, security: Security, since: date, everywhere: bool) -> None:
    for scope in _reached(competition, everywhere):
        suspensions.require_own_symbol(security, since, scope)


def _reached(competition: Competition, everywhere: bool) -> list[int]:
    if everywhere:
        return list(unpublished_on(competition.market).values_list("pk", flat=True))
    return [competition.pk]
