"""Orders in words, with a whole sentence for each side. These filters and tags need no {% load %}."""

from django import template
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from smg.reports import standing_orders
from smg.reports.preview import CrowdedOut
from smg.rules.money import price_text, rate_text
from smg.rules.orders import Conditions, Side
from smg.rules.securities import Listing
from smg.rules.standing import trail_share
from smg.ticket.placing import Wanted
from smg.trading.models import Order, Team
from smg.wording import amount_text

register = template.Library()
register.filter("can_be_canceled_at", Order.can_be_canceled_at)
register.filter("waiting_in", standing_orders.waiting)
register.filter("gap", standing_orders.gap_of)

TRADE = {
    Side.BUY: _("Buy {amount} of {symbol}"),
    Side.SELL: _("Sell {amount} of {symbol}"),
    Side.SHORT: _("Sell short {amount} of {symbol}"),
    Side.COVER: _("Cover {amount} of {symbol}"),
}
TRADE_IN_UNKNOWN_SYMBOL = {
    Side.BUY: _("Buy {quantity:,} {symbol}"),
    Side.SELL: _("Sell {quantity:,} {symbol}"),
    Side.SHORT: _("Sell short {quantity:,} {symbol}"),
    Side.COVER: _("Cover {quantity:,} {symbol}"),
}
SHORT_TITLE = {
    Side.BUY: _("buy {symbol}"),
    Side.SELL: _("sell {symbol}"),
    Side.SHORT: _("short {symbol}"),
    Side.COVER: _("cover {symbol}"),
}
CANCELED = {
    Side.BUY: _("Your order to buy {symbol} is canceled."),
    Side.SELL: _("Your order to sell {symbol} is canceled."),
    Side.SHORT: _("Your order to short {symbol} is canceled."),
    Side.COVER: _("Your order to cover {symbol} is canceled."),
}
BEING_CANCELED = _(
    "Your order is being canceled. A test of it was already due and is waiting for its price, so it may still fill."
)
CROWDED_OUT = {
    Side.BUY: _("After this, your pending order to buy {amount} of {symbol} would be refused at today's prices."),
    Side.SELL: _("After this, your pending order to sell {amount} of {symbol} would be refused at today's prices."),
    Side.SHORT: _("After this, your pending order to short {amount} of {symbol} would be refused at today's prices."),
    Side.COVER: _("After this, your pending order to cover {amount} of {symbol} would be refused at today's prices."),
}


@register.simple_tag
def trade_words(side: Side, listing: Listing, quantity: int) -> str:
    """Such as "Buy 10 shares of CALM"."""
    return TRADE[side].format(amount=amount_text(listing, quantity), symbol=listing.symbol)


@register.simple_tag
def trade_link(team: Team, side: Side, listing: Listing, quantity: int) -> SafeString:
    """The same words, as a link to a ticket that is filled in."""
    address = reverse("trade", args=[team.pk], query={"side": side, "symbol": listing.symbol, "amount": quantity})
    return format_html('<a href="{}">{}</a>', address, trade_words(side, listing, quantity))


@register.filter
def order_title(order: Order) -> str:
    """Such as "Buy 10 shares of CALM, limit $49.50". It keeps the symbol that the order was entered under."""
    side = Side(order.side)
    if order.security:
        amount = amount_text(order.security.listing(), order.current_quantity)
        title = TRADE[side].format(amount=amount, symbol=order.symbol)
    else:
        title = TRADE_IN_UNKNOWN_SYMBOL[side].format(quantity=order.quantity, symbol=order.symbol)

    title = _with_prices(title, order.conditions._replace(stop=order.current_stop), order.current_limit)
    if order.forced:
        title = _("Forced sale: {order}").format(order=title)
    return title


@register.simple_tag
def ticket_title(wanted: Wanted, listing: Listing, quantity: int) -> str:
    """For the button that places it. A standing order's prices are named, since it is not a trade yet."""
    title = trade_words(wanted.side, listing, quantity)
    return _with_prices(title, wanted.conditions, wanted.limit) if wanted.conditions.make_it_stand else title


def _with_prices(title: str, conditions: Conditions, limit: int | None) -> str:
    if conditions.trail:
        title = _("{order}, trailing stop {trail}").format(order=title, trail=rate_text(trail_share(conditions.trail)))
    elif conditions.stop:
        title = _("{order}, stop {stop}").format(order=title, stop=price_text(conditions.stop))
    if limit:
        title = _("{order}, limit {limit}").format(order=title, limit=price_text(limit))
    return title


@register.filter
def sells(order: Order) -> bool:
    return Side(order.side).sells


@register.filter
def short_title(order: Order) -> str:
    """Such as "buy CALM", to tell one Cancel button from the next."""
    return SHORT_TITLE[Side(order.side)].format(symbol=order.symbol)


@register.filter
def crowded_out_warning(order: CrowdedOut) -> str:
    amount = amount_text(order.listing, order.quantity)
    return CROWDED_OUT[order.side].format(amount=amount, symbol=order.listing.symbol)


def canceled_message(order: Order) -> str:
    if order.canceling:
        return str(BEING_CANCELED)
    return CANCELED[Side(order.side)].format(symbol=order.symbol)
