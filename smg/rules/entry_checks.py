"""The checks on an order when it is entered (O5). Those that need its price are in `fill_checks`."""

from collections.abc import Collection, Container
from datetime import datetime

from smg.rules import refusals
from smg.rules.orders import Reason, Refusal, Side
from smg.rules.prices import Quote
from smg.rules.schedule import Schedule
from smg.rules.securities import (
    BONDS,
    GOOD_RATINGS,
    LISTED_EXCHANGES,
    THIN_VOLUME,
    Barred,
    Kind,
    Listing,
    is_cboe_etf,
    is_offered,
)
from smg.rules.settings import Pricing, Rules


def is_priced_at_the_close(listing: Listing | None, rules: Rules) -> bool:
    """Whether an order waits for a close, and not for an open or a quote (O1)."""
    closing_price_only = listing is not None and listing.kind in {Kind.FUND, *BONDS}
    return closing_price_only or rules.pricing is Pricing.END_OF_DAY


def admit(
    side: Side,
    symbol: str,
    quantity: int,
    quote: Quote | None,
    *,
    now: datetime,
    schedule: Schedule,
    rules: Rules,
    blocked: Container[int] = (),
    short_list: Collection[int] = (),
    standing: bool = False,
) -> datetime | Refusal:
    """The moment at which the order will be priced, or else the first check that it fails."""
    listing = quote.listing if quote else None
    due_at = schedule.pricing_moment(now, at_close=is_priced_at_the_close(listing, rules))
    if due_at is None and now < schedule.begins_at:
        return Refusal(Reason.COMPETITION_CLOSED, refusals.NOT_BEGUN(starts_on=schedule.starts_on))
    if due_at is None:
        return Refusal(Reason.COMPETITION_CLOSED, refusals.COMPETITION_OVER())
    if quote is None:
        return Refusal(Reason.UNKNOWN_SECURITY, refusals.UNKNOWN_SYMBOL(symbol=symbol))

    refusal = check_security(side, quote, rules, blocked, short_list)
    if standing and not refusal:
        refusal = _check_standing(quote.listing, rules)
    return refusal or _check_size(side, quantity, quote.listing, rules) or due_at


def check_security(
    side: Side, quote: Quote, rules: Rules, blocked: Container[int], short_list: Collection[int]
) -> Refusal | None:
    """The first reason, if any, that this security cannot be traded this way in any quantity."""
    listing = quote.listing
    return (
        _check_still_trades(quote)
        or _check_exchange(side, listing, rules)
        or _check_short_list(side, listing, short_list)
        or _check_allowed(side, listing, blocked)
        or _check_bond(side, listing, rules)
        or _check_short(side, listing, rules)
    )


def _check_still_trades(quote: Quote) -> Refusal | None:
    listing = quote.listing
    if listing.kind is Kind.INDEX:
        return Refusal(Reason.UNKNOWN_SECURITY, refusals.IS_AN_INDEX(symbol=listing.symbol))
    if quote.ended and listing.is_bond:
        return Refusal(Reason.UNKNOWN_SECURITY, refusals.HAS_MATURED(symbol=listing.symbol))
    if quote.ended:
        return Refusal(Reason.UNKNOWN_SECURITY, refusals.NO_LONGER_TRADES(symbol=listing.symbol))
    return None


def _check_exchange(side: Side, listing: Listing, rules: Rules) -> Refusal | None:
    exchange = listing.exchange.upper()
    if not side.opens or listing.is_bond or exchange in LISTED_EXCHANGES:
        return None
    if exchange == "OTC":
        return Refusal(Reason.NOT_LISTED, refusals.OVER_THE_COUNTER(symbol=listing.symbol))
    if not is_cboe_etf(listing.kind, listing.exchange):
        return Refusal(Reason.NOT_LISTED, refusals.OTHER_EXCHANGE(symbol=listing.symbol, exchange=listing.exchange))
    if not rules.cboe_etfs:
        return Refusal(Reason.NOT_LISTED, refusals.CBOE_ETFS_OFF(symbol=listing.symbol))
    return None


def _check_short_list(side: Side, listing: Listing, short_list: Collection[int]) -> Refusal | None:
    if side.opens and not is_offered(listing, short_list):
        return Refusal(Reason.BLOCKED, refusals.OFF_THE_LIST(symbol=listing.symbol))
    return None


def _check_allowed(side: Side, listing: Listing, blocked: Container[int]) -> Refusal | None:
    if not side.opens:
        return None
    if listing.id in blocked:
        return Refusal(Reason.BLOCKED, refusals.BLOCKED(symbol=listing.symbol))
    if listing.barred == Barred.LEVERAGED:
        return Refusal(Reason.BLOCKED, refusals.LEVERAGED(symbol=listing.symbol))
    if listing.barred:
        return Refusal(Reason.BLOCKED, refusals.THINLY_TRADED(symbol=listing.symbol, volume=THIN_VOLUME))
    return None


def _check_bond(side: Side, listing: Listing, rules: Rules) -> Refusal | None:
    if listing.is_bond and not rules.bonds:
        return Refusal(Reason.BONDS_OFF, refusals.BONDS_OFF())

    needs_a_rating = side is Side.BUY and listing.kind in (Kind.MUNICIPAL, Kind.CORPORATE)
    if not needs_a_rating or listing.rating in GOOD_RATINGS:
        return None
    if listing.rating:
        return Refusal(Reason.LOW_RATING, refusals.LOW_RATING(symbol=listing.symbol, rating=listing.rating))
    return Refusal(Reason.LOW_RATING, refusals.NO_RATING(symbol=listing.symbol))


def _check_short(side: Side, listing: Listing, rules: Rules) -> Refusal | None:
    if side is not Side.SHORT:
        return None
    if not rules.margin:
        return Refusal(Reason.NO_SHORT, refusals.SHORT_SELLING_OFF())
    if listing.is_bond or listing.kind is Kind.FUND:
        return Refusal(Reason.NO_SHORT, refusals.CANNOT_BE_SHORTED())
    return None


def _check_standing(listing: Listing, rules: Rules) -> Refusal | None:
    if not rules.standing_orders:
        return Refusal(Reason.NO_STANDING, refusals.STANDING_ORDERS_OFF())
    if not listing.can_have_standing_orders:
        return Refusal(Reason.NO_STANDING, refusals.CANNOT_STAND())
    return None


def _check_size(side: Side, quantity: int, listing: Listing, rules: Rules) -> Refusal | None:
    step = listing.step
    if listing.is_bond and quantity % step:
        nearest = max(quantity - quantity % step, step)
        fact = refusals.NOT_A_WHOLE_STEP(symbol=listing.symbol, step=step, nearest=nearest)
        return Refusal(Reason.BAD_QUANTITY, fact)
    if not listing.is_bond and side.opens and quantity < rules.min_shares:
        return Refusal(Reason.BAD_QUANTITY, refusals.TOO_FEW_SHARES(side=side, least=rules.min_shares))
    return None
