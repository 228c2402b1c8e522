"""A security's recent prices, with a standing order's stop and limit drawn across them."""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from smg.common.charts import Level, line_chart
from smg.market.view.market_view import MarketView
from smg.pages.orders.forms import TicketForm
from smg.reports.security_history import Close, adjusted_closes
from smg.rules.money import TICKS_PER_DOLLAR, Price, price_text, rounded
from smg.rules.orders import Side
from smg.rules.prices import Quote
from smg.rules.standing import trailing_stop
from smg.trading.models import Order, Team

CLOSES_SHOWN = 40


class PriceChart(NamedTuple):
    picture: SafeString
    price: Price
    stop: Price | None
    limit: Price | None


def chart_for_ticket(team: Team, form: TicketForm, quote: Quote) -> PriceChart | None:
    """With as much of a standing order as has been typed. An ordinary order has no chart."""
    can_stand = team.competition.rules.standing_orders and quote.listing.can_have_standing_orders
    if not (form.is_standing and can_stand and "side" in form.cleaned_data):
        return None

    conditions = form.conditions()
    stop = conditions.stop
    if conditions.trail:
        stop = rounded(trailing_stop(Side(form.cleaned_data["side"]), quote.price, conditions.trail))
    return _chart(team.view(), quote, stop, form.limit_price())


def chart_for_order(team: Team, order: Order) -> PriceChart | None:
    """For one that is waiting. A stop that has been triggered no longer matters, and is left off."""
    assert order.security_id is not None
    view = team.view()
    quote = view.quotes([order.security_id])[order.security_id]
    return _chart(view, quote, None if order.triggered_at else order.current_stop, order.current_limit)


def _chart(view: MarketView, quote: Quote, stop: Price | None, limit: Price | None) -> PriceChart | None:
    if not quote.price:
        return None
    closes = adjusted_closes(view, quote.listing.id)[-CLOSES_SHOWN:]
    now = Close(view.point.day, quote.price)
    points = [close for close in closes if close.day < now.day] or [now]
    points.append(now)

    levels = []
    recent_prices = _("Recent prices of {symbol}, ending at {price}.")
    sentences = [recent_prices.format(symbol=quote.listing.symbol, price=price_text(quote.price))]
    if stop:
        levels.append(Level("stop", _dollars(stop)))
        sentences.append(_("The stop is at {price}.").format(price=price_text(stop)))
    if limit:
        levels.append(Level("limit", _dollars(limit)))
        sentences.append(_("The limit is at {price}.").format(price=price_text(limit)))

    days = [point.day for point in points]
    prices = [_dollars(point.price) for point in points]
    return PriceChart(line_chart(days, [prices], " ".join(sentences), levels), quote.price, stop, limit)


def _dollars(price: Price) -> float:
    return float(price) / TICKS_PER_DOLLAR
