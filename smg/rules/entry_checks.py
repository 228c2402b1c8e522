"""The checks on an order when it is entered (O5)."""

from collections.abc import Container
from datetime import datetime

from smg.rules.orders import Reason, Refusal, Side
from smg.rules.prices import Quote
from smg.rules.schedule import Schedule
from smg.rules.securities import BONDS, GOOD_RATINGS, LISTED_EXCHANGES, Kind, Listing, is_cboe_etf
from smg.rules.settings import CBOE_ETFS_LABEL, Pricing, Rules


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
) -> datetime | Refusal:
    """The order's pricing moment, or the first check that it fails."""
    due_at = schedule.pricing_moment(now, at_close=is_priced_at_the_close(quote.listing if quote else None, rules))
    if due_at is None:
        if now < schedule.begins_at:
            message = f"The competition has not begun. You can trade from {schedule.starts_on:%B %d, %Y}."
        else:
            message = "The competition is over, so there is no more trading. You can still see your results."
        return Refusal(Reason.COMPETITION_CLOSED, message)
    if quote is None:
        return Refusal(
            Reason.UNKNOWN_SECURITY, f"Nothing in this market trades as {symbol}. Search by the company's name."
        )
    return check_security(side, quote, rules, blocked) or _check_size(side, quantity, quote.listing, rules) or due_at


def check_security(side: Side, quote: Quote, rules: Rules, blocked: Container[int]) -> Refusal | None:
    listing = quote.listing
    symbol = quote.listing.symbol
    if listing.kind is Kind.INDEX:
        message = f"{symbol} is an index, which only measures the market. Look for an ETF that follows it."
        return Refusal(Reason.UNKNOWN_SECURITY, message)
    if quote.ended:
        what = "has matured" if listing.is_bond else "was bought out or closed down"
        return Refusal(Reason.UNKNOWN_SECURITY, f"{symbol} {what} and no longer trades. Choose something else.")
    if side.opens and (refusal := _check_listed(listing, rules)):
        return refusal
    if side.opens and listing.id in blocked:
        message = f"{symbol} is blocked in this competition. You can close what you hold, or choose something else."
        return Refusal(Reason.BLOCKED, message)
    if side.opens and listing.barred:
        return Refusal(Reason.BLOCKED, f"{symbol} is not allowed, because {listing.barred}. Choose something else.")
    return _check_bond(side, listing, rules) or _check_short(side, listing, rules)


def _check_listed(listing: Listing, rules: Rules) -> Refusal | None:
    if listing.is_bond or listing.exchange.upper() in LISTED_EXCHANGES:
        return None
    if not is_cboe_etf(listing.kind, listing.exchange):
        where = "over the counter" if listing.exchange.upper() == "OTC" else f"on {listing.exchange}"
        message = f"{listing.symbol} trades {where}. Choose something listed on Nasdaq or the New York Stock Exchange."
        return Refusal(Reason.NOT_LISTED, message)
    if rules.cboe_etfs:
        return None
    return Refusal(
        Reason.NOT_LISTED,
        f"{listing.symbol} is an ETF listed on Cboe, and the setting “{CBOE_ETFS_LABEL}” (cboe_etfs) is off in this "
        "competition. Choose an ETF on Nasdaq or the New York Stock Exchange, or ask your teacher about that setting.",
    )


def _check_bond(side: Side, listing: Listing, rules: Rules) -> Refusal | None:
    if listing.is_bond and not rules.bonds:
        return Refusal(Reason.BONDS_OFF, "This competition does not trade bonds. Choose a stock, an ETF or a fund.")
    if side is Side.BUY and listing.kind in (Kind.MUNICIPAL, Kind.CORPORATE) and listing.rating not in GOOD_RATINGS:
        rating = f"is rated {listing.rating}" if listing.rating else "has no rating"
        return Refusal(
            Reason.LOW_RATING, f"{listing.symbol} {rating}. Choose a Treasury, or a bond rated BBB or better."
        )
    return None


def _check_short(side: Side, listing: Listing, rules: Rules) -> Refusal | None:
    if side is not Side.SHORT:
        return None
    if not rules.margin:
        return Refusal(Reason.NO_SHORT, "This competition has no short selling. You can buy, and sell what you own.")
    if listing.is_bond or listing.kind is Kind.FUND:
        return Refusal(Reason.NO_SHORT, "Funds and bonds cannot be sold short. Only stocks and ETFs can.")
    return None


def _check_size(side: Side, quantity: int, listing: Listing, rules: Rules) -> Refusal | None:
    if listing.is_bond:
        if quantity % listing.step:
            nearest = max(quantity - quantity % listing.step, listing.step)
            message = f"{listing.symbol} trades in steps of ${listing.step:,} of face value. Try ${nearest:,}."
            return Refusal(Reason.BAD_QUANTITY, message)
    elif side.opens and quantity < rules.min_shares:
        message = f"The smallest order to {side} is {rules.min_shares:,} shares. Try {rules.min_shares:,} or more."
        return Refusal(Reason.BAD_QUANTITY, message)
    return None
