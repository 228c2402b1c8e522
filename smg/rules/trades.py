"""What a fill does to the books (V3, V7, F1, F2, B2)."""

from datetime import date

from smg.rules.fees import fees_for
from smg.rules.money import Cents
from smg.rules.orders import Side
from smg.rules.portfolio import Entry, EntryKind, Portfolio, Rule
from smg.rules.prices import Quote
from smg.rules.schedule import Point
from smg.rules.settings import Rules


def cost_with_fees(side: Side, quantity: int, quote: Quote, day: date, rules: Rules) -> Cents:
    """How much buying power a buy or short needs."""
    return quote.value(quantity) + fees_for(quote.gross(quantity), day, rules, selling=side.sells).total


def trade(
    portfolio: Portfolio, side: Side, quantity: int, quote: Quote, point: Point, rules: Rules, order: int | None = None
) -> None:
    """Post a fill that has passed its checks. One without an order is a forced sale."""
    security = quote.listing.id
    portfolio.mark_short(security, quote.price, point)
    held = portfolio.position(security)
    gross = quote.gross(quantity)
    value = quote.value(quantity)
    fees = fees_for(gross, point.day, rules, selling=side.sells)
    change = -quantity if side.sells else quantity

    if side in (Side.SHORT, Side.COVER):  # A short sale brings in no cash. Its gains come as it is marked.
        cash = -fees.total
        mark = quote.value(held.quantity + change) - held.mark
    else:
        proceeds = value if side.sells else -value
        cash = proceeds - fees.total
        mark = 0

    portfolio.post(
        Entry(
            EntryKind(side),
            Rule.MARGIN_SALE if order is None else Rule.FILL,
            point.at,
            point.day,
            cash,
            security,
            change,
            basis=-(cash + mark) if side.opens else -held.basis_of(quantity),
            mark=mark,
            price=quote.price,
            fees=fees.total,
            order=order,
            inputs={"gross": gross, "accrued": value - gross, "commission": fees.commission, "sec_fee": fees.sec_fee},
        )
    )
    portfolio.first_fill_on = portfolio.first_fill_on or point.day
