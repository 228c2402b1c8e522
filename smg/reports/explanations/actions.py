"""The arithmetic behind a dividend, coupon, split, merger or spin-off.

An entry that delivers shares stores how many were `held` (negative for a short), and the ratio of `new` shares to
`old` ones. A merger or spin-off has a second entry, for the old company, which stores none of these.
"""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from smg.reports.calculation import Calculation, dollars, half_a_years_coupon, money, number, price_each, shares_at
from smg.reports.explanations.tables import COUNT, Explanation, Table
from smg.reports.history import Line
from smg.reports.history_words import settled_label
from smg.rules.money import Cents, money_text, rounded
from smg.rules.portfolio import EntryKind
from smg.trading.models import LedgerEntry

WHY = {
    EntryKind.DIVIDEND: gettext_lazy(
        "Whoever holds a share at the start of its ex-date gets the dividend. Whoever is short pays it."
    ),
    EntryKind.COUPON: gettext_lazy("A bond pays half of its yearly coupon every six months."),
    EntryKind.MATURITY: gettext_lazy("When a bond matures, its face value is paid back."),
    EntryKind.CASH_OUT: gettext_lazy("The company stopped trading, so every position was closed at its final price."),
    EntryKind.SPLIT: gettext_lazy("A split changes the number of shares, but not what they are worth together."),
    EntryKind.EXCHANGE: gettext_lazy("In a merger, shares of one company are swapped for shares of another."),
    EntryKind.SPINOFF: gettext_lazy(
        "In a spin-off, part of a company becomes a new one. Its owners get the new shares, "
        "and whoever is short owes them."
    ),
}


def explain_action(line: Line) -> Explanation:
    """Its last table holds the steps to the change in cash."""
    if line.is_merger_cash:
        return _explain_merger_cash(line)

    entry = line.entry
    explanation = Explanation(line.title, str(WHY[EntryKind(entry.kind)]), rule=entry.rule)
    if "new" in entry.inputs:
        _count_shares(explanation.add_table(_("Shares"), COUNT), line)
    elif entry.kind in (EntryKind.EXCHANGE, EntryKind.SPINOFF):
        _state_cost_carried_over(explanation.add_table(_("Cost")), entry)

    _add_cash(explanation.add_table(_("Cash")), line)
    return explanation


def _explain_merger_cash(line: Line) -> Explanation:
    why = _(
        "This merger pays both cash and shares for each old share, and whoever is short owes both. "
        "The shares are on a line of their own."
    )
    explanation = Explanation(line.title, why, rule=line.entry.rule)

    label = _("The cash's share of the cost") if line.held > 0 else _("The cash's share of what the short sold for")
    note = _("It is shared between the cash and the new shares by their value. The rest is carried over to the shares.")
    explanation.add_table(_("Cost")).state(label, money_text(abs(line.entry.basis)), note=note)

    _add_payment(explanation.add_table(_("Cash")), _("Cash from the merger"), line)
    return explanation


def _count_shares(table: Table, line: Line) -> None:
    due = _shares_due(line)
    left_over = _part_left_over(line)

    table.add(_("Shares due") if line.held > 0 else _("Shares owed"), due)
    if left_over.value:
        table.subtract(_("The part of a share left over"), left_over)
    table.total(_("Whole shares"), number(due.value - left_over.value))


def _state_cost_carried_over(table: Table, entry: LedgerEntry) -> None:
    label = _("What the short sold for, carried over") if entry.basis > 0 else _("Cost carried over")
    note = _("It now belongs to the new shares, so this is not a gain or a loss.")
    table.state(label, money_text(abs(entry.basis)), note=note)


def _add_cash(table: Table, line: Line) -> None:
    entry = line.entry
    assert line.listing is not None
    if line.settled:
        table.add(settled_label(line.settled), line.settled)

    match entry.kind:
        case EntryKind.DIVIDEND:
            _add_payment(table, _("Dividend"), line)
        case EntryKind.COUPON:
            table.add(_("Coupon"), half_a_years_coupon(line.listing, line.held))
        case EntryKind.MATURITY:
            table.add(_("Face value"), dollars(abs(entry.quantity)))
        case EntryKind.CASH_OUT:
            _add_cash_out(table, entry)
        case EntryKind.SPLIT | EntryKind.EXCHANGE | EntryKind.SPINOFF if entry.cash:
            _add_cash_for_shares(table, line)


def _add_payment(table: Table, label: str, line: Line) -> None:
    """So much for each share, which an owner gets and a short pays."""
    payment = number(abs(line.held)) * line.paid_per_share
    if line.held > 0:
        table.add(label, payment)
    else:
        table.subtract(label, payment)


def _add_cash_out(table: Table, entry: LedgerEntry) -> None:
    assert entry.price is not None
    shares = abs(entry.quantity)
    was_owned = entry.quantity < 0
    if was_owned:
        table.add(_("Final value"), shares_at(shares, entry.price, entry.cash))
        return

    value_last_settled = -entry.mark
    gain = money(value_last_settled) - shares_at(shares, entry.price, value_last_settled - entry.cash)
    table.add(settled_label(entry.cash), gain, _("Its value then, less its final value."))


def _add_cash_for_shares(table: Table, line: Line) -> None:
    entry = line.entry
    if line.is_old_company:
        note = _("The value of the new shares that you owe is taken off on the merger's other line.")
        table.add(_("The short's value when last settled"), entry.cash, note)
    elif line.held > 0 and not entry.mark:
        table.add(_("The part left over, in cash"), _at_its_price(_part_left_over(line), entry, entry.cash))
    elif entry.kind == EntryKind.SPLIT:
        table.add(settled_label(entry.cash), entry.cash, _("Less than a share was left, so the short was closed."))
    else:
        _add_delivery_with_a_short(table, line)


def _add_delivery_with_a_short(table: Table, line: Line) -> None:
    """A short is kept in cash, so new shares that are owed, or that close a short, are settled in cash."""
    entry = line.entry
    due = _at_its_price(_shares_due(line), entry, abs(entry.cash))
    value = rounded(100 * due.value)

    if line.held > 0:
        table.add(_("Value of the new shares"), due, _("They go first to close your short."))
        if entry.cash != value:
            table.subtract(_("Kept as shares, not as cash"), value - entry.cash)
    else:
        table.subtract(_("Value of the new shares that you owe"), due)
        if entry.cash != -value:
            table.add(_("Paid with shares that you owned"), value + entry.cash)


def _shares_due(line: Line) -> Calculation:
    inputs = line.entry.inputs
    return number(abs(line.held)) * number(inputs["new"]) / number(inputs["old"])


def _part_left_over(line: Line) -> Calculation:
    inputs = line.entry.inputs
    remainder = abs(line.held) * inputs["new"] % inputs["old"]
    return number(remainder) / number(inputs["old"])


def _at_its_price(shares: Calculation, entry: LedgerEntry, value: Cents) -> Calculation:
    assert entry.price is not None
    return shares * price_each(shares.value, entry.price, value)
