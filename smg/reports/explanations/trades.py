"""The arithmetic behind a purchase, a sale, a short sale or a cover."""

from fractions import Fraction

from django.db.models import Q, Sum
from django.utils.translation import gettext as _

from smg.reports.calculation import Calculation, accrued_interest, dollars, face_at, money, number, percent, shares_at
from smg.reports.explanations.tables import Explanation, Table
from smg.reports.history import TRADES, Line
from smg.reports.history_words import settled_label
from smg.rules.fees import sec_fee_rate
from smg.rules.money import money_text, value_of
from smg.rules.portfolio import EntryKind, Rule
from smg.rules.settings import Rules
from smg.rules.valuation import BOND_MARGIN_PERCENT
from smg.trading.models import Team


def explain_trade(team: Team, line: Line) -> Explanation:
    """Its last table holds the steps to the change in cash."""
    rules = team.competition.rules
    is_short = line.entry.kind in (EntryKind.SHORT, EntryKind.COVER)

    if line.is_margin_sale:
        explanation = _explain_margin_sale(line, rules)
    elif is_short:
        why = _(
            "Selling short brings in no cash, and covering does not pay for the shares. "
            "Instead, the whole short's gain or loss is settled in cash at each close, and whenever you trade it."
        )
        explanation = Explanation(line.title, why, rule=Rule.MARK)
    else:
        explanation = Explanation(line.title, _("Cash changes by the value of the trade, and by any fees."), rule="F1")

    if is_short:
        value = money_text(line.entry.inputs["gross"])
        trade = explanation.add_table(_("The trade"))
        trade.state(_("Value"), value, _value_traded(line), _("This is not paid in cash."))

    cash = explanation.add_table(_("Cash"))
    if not is_short:
        _add_value(cash, line)
    elif line.settled:
        _add_settlement(cash, team, line)
    _add_fees(cash, line, rules)
    return explanation


def _explain_margin_sale(line: Line, rules: Rules) -> Explanation:
    assert line.listing is not None
    maintenance = line.entry.inputs["maintenance"]
    equity = line.entry.inputs["equity"]
    if line.listing.is_bond:
        freed_per_100 = Fraction(BOND_MARGIN_PERCENT[line.listing.kind])
    else:
        freed_per_100 = 100 * Fraction(rules.maintenance)

    why = _(
        "The margin call was not met in time, so this trade was made for you: "
        "just enough to end the call, or the whole holding if less would not do."
    )
    note = _("Closing $100 of {symbol} lowers the minimum by {amount}.").format(
        symbol=line.listing.symbol, amount=dollars(freed_per_100).text
    )
    explanation = Explanation(line.title, why, rule=Rule.MARGIN_SALE)

    table = explanation.add_table(_("Before the trade"))
    table.add(_("Minimum maintenance"), maintenance)
    table.subtract(_("Less your equity"), equity)
    table.total(_("Below the minimum by"), maintenance - equity, note)
    return explanation


def _value_traded(line: Line) -> Calculation:
    entry = line.entry
    assert line.listing is not None
    assert entry.price is not None
    if line.listing.is_bond:
        return face_at(abs(entry.quantity), entry.price)
    return shares_at(abs(entry.quantity), entry.price, entry.inputs["gross"])


def _add_value(table: Table, line: Line) -> None:
    entry = line.entry
    assert line.listing is not None
    add_or_subtract = table.subtract if entry.kind == EntryKind.BUY else table.add

    add_or_subtract(_("Value"), _value_traded(line))
    if entry.inputs["accrued"]:
        note = _(
            "One coupon, times the days since the last one, divided by the days between coupons. "
            "The buyer pays it to the seller."
        )
        add_or_subtract(_("Accrued interest"), accrued_interest(line.listing, abs(entry.quantity), entry.day), note)


def _add_settlement(table: Table, team: Team, line: Line) -> None:
    """Any trade in a short first settles the gain or loss on all of its shares."""
    entry = line.entry
    assert entry.price is not None
    # Corporate actions come before the trades of the same instant, and only the first of those settles anything.
    earlier = Q(at__lt=entry.at) | (Q(at=entry.at) & ~Q(kind__in=TRADES))
    earlier_entries = team.entries.filter(earlier, security=entry.security_id)
    shares = -earlier_entries.aggregate(held=Sum("quantity", default=0))["held"]

    value_now = value_of(shares, entry.price)
    gain = money(value_now + line.settled) - shares_at(shares, entry.price, value_now)
    table.add(settled_label(line.settled), gain, _("The whole short's value then, less its value at this price."))


def _add_fees(table: Table, line: Line, rules: Rules) -> None:
    entry = line.entry
    value = money(entry.inputs["gross"])

    commission = dollars(rules.commission)
    if rules.commission_rate:
        commission += percent(rules.commission_rate) * value
    table.subtract(_("Commission"), commission)

    if entry.inputs["sec_fee"]:
        fee = value * dollars(sec_fee_rate(entry.day, rules)) / number(1_000_000)
        table.subtract(_("SEC fee"), fee, _("Rounded up to the next cent."), round_up=True)
