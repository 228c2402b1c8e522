"""Correcting one day's open or close."""

from datetime import date

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from accounts.models import User
from smg.market import calendar
from smg.market.models import DailyPrice, PriceCorrection
from smg.market.models.prices import NO_PRICE
from smg.oversight.corrections.correction import Correction, find_listing
from smg.oversight.corrections.reach import check_reach, published_on
from smg.rules.facts import Fact
from smg.rules.securities import EXCHANGE_TRADED, Kind, Listing
from smg.trading.models import Competition
from smg.wording import log as lines


def price(
    competition: Competition,
    by: User,
    symbol: str,
    day: date,
    opening: int | None,
    close: int | None,
    everywhere: bool = False,
) -> Correction:
    """Give a day that has been played another open, another close, or both."""
    check_reach(competition, by, everywhere)
    listing = find_listing(competition, symbol)
    _check_prices(competition, listing, day, opening, close)

    given = {"open": opening, "close": close}
    new = {column: value for column, value in given.items() if value}

    def apply() -> None:
        if everywhere:
            _change_the_market(competition, listing.id, day, new)
        else:
            PriceCorrection.objects.update_or_create(
                scope=competition.pk, security_id=listing.id, day=day, defaults=new
            )

    return Correction(
        _log_line(listing.symbol, day, opening, close),
        since=day,
        apply=apply,
        security=listing.id,
        everywhere=everywhere,
        of_the_index=listing.kind is Kind.INDEX,
    )


def _check_prices(
    competition: Competition, listing: Listing, day: date, opening: int | None, close: int | None
) -> None:
    if not opening and not close:
        raise ValidationError({"close": _("Give the right open, the right close, or both.")})
    if opening and listing.kind not in EXCHANGE_TRADED:
        raise ValidationError({"open": _("{symbol} has only a closing price.").format(symbol=listing.symbol)})
    if not _has_been_played(competition, day, at_the_close=bool(close)):
        raise ValidationError({"day": _("Choose a trading day whose price has been played.")})


def _has_been_played(competition: Competition, day: date, *, at_the_close: bool) -> bool:
    session = calendar.session_on(day)
    if session is None:
        return False
    bell = session.closes_at if at_the_close else session.opens_at
    return bell <= min(competition.now, competition.ends_at)


def _change_the_market(competition: Competition, security: int, day: date, new: dict[str, int]) -> None:
    shared = DailyPrice.objects.filter(security=security, day=day)
    old = shared.first()
    for published in published_on(competition.market):
        _keep_old_prices(old or DailyPrice(security_id=security, day=day), published)

    if old:
        shared.update(**new)
    else:
        DailyPrice.objects.create(security_id=security, day=day, **new)

    # The competition's own earlier correction would otherwise hide the new price from it.
    PriceCorrection.objects.filter(scope=competition.pk, security=security, day=day).update(**new)


def _keep_old_prices(old: DailyPrice, competition: int) -> None:
    """Give a published competition its own copy of the day as it sees it now, with any price that it lacks."""
    kept, is_new = PriceCorrection.objects.get_or_create(scope=competition, security_id=old.security_id, day=old.day)
    seen = old.bar() if is_new else kept.applied_to(old.bar())
    kept.open = seen.open or NO_PRICE
    kept.close = seen.close or NO_PRICE
    kept.save()


def _log_line(symbol: str, day: date, opening: int | None, close: int | None) -> Fact:
    if opening and close:
        return lines.CORRECTED_OPEN_AND_CLOSE(symbol=symbol, open=opening, close=close, day=day)
    if opening:
        return lines.CORRECTED_OPEN(symbol=symbol, open=opening, day=day)
    return lines.CORRECTED_CLOSE(symbol=symbol, close=close, day=day)
