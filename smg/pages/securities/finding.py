"""Turning what a student types into a security. The feed is asked only on a deliberate search, never while typing."""

from dataclasses import dataclass, field

from smg.market.live import directory, lookups
from smg.market.live.source import FeedDown, Profile
from smg.market.view import names
from smg.market.view.market_view import MarketView, clean_symbol
from smg.reports import market
from smg.rules.prices import Quote
from smg.rules.securities import is_cboe_etf
from smg.trading.errors import Conflict
from smg.trading.models import Competition
from smg.trading.orders import look_up

LONGEST_SYMBOL = 7


@dataclass
class Found:
    quote: Quote | None = None  # if it is certain
    here: list[market.Mover] = field(default_factory=list)
    elsewhere: list[Profile] = field(default_factory=list)  # on the feed, and not yet in this market
    can_search_further: bool = False
    feed_is_down: bool = False


def by_symbol(competition: Competition, view: MarketView, text: str, *, ask_feed: bool) -> Quote | None:
    """Raises Conflict if the feed is needed and down."""
    text = names.without_cashtag(text)
    quote = view.find(clean_symbol(text))
    if not competition.market.live:
        return quote if quote and quote.price else None
    if quote is None or (quote.ended and ask_feed):
        quote = view.find(look_up(competition, text) if ask_feed else directory.spelled(clean_symbol(text)))
    if quote and _lacks_prices(competition, quote):
        quote = view.find(look_up(competition, text)) if ask_feed else None
    if quote:
        directory.note_interest(quote.listing.id)
    return quote


def _lacks_prices(competition: Competition, quote: Quote) -> bool:
    listing = quote.listing
    return not quote.price and competition.rules.cboe_etfs and is_cboe_etf(listing.kind, listing.exchange)


def by_name(competition: Competition, view: MarketView, text: str, *, ask_feed: bool) -> Found:
    here = [mover for mover in market.search(market.browse(view, matching=text), text) if not mover.quote.ended]
    found = Found(here=here, can_search_further=competition.market.live and not ask_feed)
    if competition.market.live and ask_feed:
        shown = {mover.quote.listing.symbol for mover in here}
        try:
            profiles = [profile for profile in directory.search(text) if profile.symbol not in shown]
            cboe_etfs = competition.rules.cboe_etfs
            found.elsewhere = sorted(profiles, key=lambda profile: not lookups.is_listed(profile, cboe_etfs=cboe_etfs))
        except FeedDown:
            found.feed_is_down = True
    return found


def find(competition: Competition, view: MarketView, text: str, *, ask_feed: bool) -> Found:
    text = names.without_cashtag(text)
    if not text:
        return Found()
    try:
        if quote := by_symbol(competition, view, text, ask_feed=ask_feed and len(text) <= LONGEST_SYMBOL):
            return Found(quote)
    except Conflict:
        # The student has waited once already, so only what is known here is searched.
        found = Found(here=by_name(competition, view, text, ask_feed=False).here, feed_is_down=True)
    else:
        found = by_name(competition, view, text, ask_feed=ask_feed)
    named = [mover.quote for mover in found.here if names.same(mover.quote.listing.name, text)]
    return Found(named[0]) if len(named) == 1 else found
