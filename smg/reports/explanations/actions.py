"""The arithmetic behind a dividend, coupon, split, merger or spin-off."""

from smg.reports.calculation import Calculation, half_a_years_coupon, money, number, price_each, shares_at
from smg.reports.explanations.tables import COUNT, Explanation, Table
from smg.reports.history import Line, settled_label
from smg.rules.money import Cents, money_text, rounded
from smg.rules.portfolio import EntryKind
from smg.trading.models import LedgerEntry

WHY = {
    EntryKind.DIVIDEND: "Whoever holds a share at the start of its ex-date gets the dividend. "
    "Whoever is short pays it.",
    EntryKind.COUPON: "A bond pays half of its yearly coupon every six months.",
    EntryKind.MATURITY: "When a bond matures, its face value is paid back.",
    EntryKind.CASH_OUT: "The company stopped trading, so every position was closed at its final price.",
    EntryKind.SPLIT: "A split changes the number of shares, but not what they are worth together.",
    EntryKind.EXCHANGE: "In a merger, shares of one company are swapped for shares of another.",
    EntryKind.SPINOFF: "In a spin-off, part of a company becomes a new one. Its owners get the new shares, "
    "and whoever is short owes them.",
}
WHY_A_CASH_PART = (
    "This merger pays both cash and shares for each old share, and whoever is short owes both. "
    "The shares are on a line of their own."
)


def explain_action(line: Line) -> Explanation:
    """Its last table holds the steps to the change in cash."""
    entry = line.entry
    assert line.listing is not None
    if line.is_cash_part:
        return _explain_cash_part(line)
    found = Explanation(line.title, entry.rule, WHY[EntryKind(entry.kind)])
    if "new" in entry.inputs:
        _count_shares(found.table("Shares", COUNT), entry)
    elif entry.kind in (EntryKind.EXCHANGE, EntryKind.SPINOFF):
        _state_cost(found.table("Cost"), entry)
    table = found.table("Cash")
    if line.settled:
        table.add(settled_label(line.settled), line.settled)
    match entry.kind:
        case EntryKind.DIVIDEND:
            _add_payment(table, "Dividend", line)
        case EntryKind.COUPON:
            table.add("Coupon", half_a_years_coupon(line.listing, entry.inputs["held"]))
        case EntryKind.MATURITY:
            table.add("Face value", 100 * abs(entry.quantity))
        case EntryKind.CASH_OUT:
            _add_cash_out(table, entry)
        case _ if entry.cash:
            _add_cash_for_shares(table, entry)
    return found


def _explain_cash_part(line: Line) -> Explanation:
    entry = line.entry
    found = Explanation(line.title, entry.rule, WHY_A_CASH_PART)
    what = "The cash's share of the cost" if entry.inputs["held"] > 0 else "The cash's share of what the short sold for"
    note = "It is shared between the cash and the new shares by their value. The rest is carried over to the shares."
    found.table("Cost").state(what, money_text(abs(entry.basis)), note=note)
    _add_payment(found.table("Cash"), "Cash from the merger", line)
    return found


def _add_payment(table: Table, label: str, line: Line) -> None:
    held = line.entry.inputs["held"]
    count = table.add if held > 0 else table.subtract
    count(label, number(abs(held)) * line.paid_each)


def _shares_due(entry: LedgerEntry) -> Calculation:
    return number(abs(entry.inputs["held"])) * number(entry.inputs["new"]) / number(entry.inputs["old"])


def _part_left_over(entry: LedgerEntry) -> Calculation:
    old = entry.inputs["old"]
    return number(abs(entry.inputs["held"]) * entry.inputs["new"] % old) / number(old)


def _count_shares(table: Table, entry: LedgerEntry) -> None:
    due = _shares_due(entry)
    part = _part_left_over(entry)
    table.add("Shares due" if entry.inputs["held"] > 0 else "Shares owed", due)
    if part.value:
        table.subtract("The part of a share left over", part)
    table.total("Whole shares", number(due.value - part.value))


def _state_cost(table: Table, entry: LedgerEntry) -> None:
    note = "It now belongs to the new shares, so this is not a gain or a loss."
    what = "What the short sold for, carried over" if entry.basis > 0 else "Cost carried over"
    table.state(what, money_text(abs(entry.basis)), note=note)


def _add_cash_out(table: Table, entry: LedgerEntry) -> None:
    assert entry.price is not None
    shares = abs(entry.quantity)
    if entry.quantity < 0:
        table.add("Final value", shares_at(shares, entry.price, entry.cash))
        return
    gain = money(-entry.mark) - shares_at(shares, entry.price, -entry.mark - entry.cash)
    table.add(settled_label(entry.cash), gain, "Its value then, less its final value.")


def _add_cash_for_shares(table: Table, entry: LedgerEntry) -> None:
    if not entry.inputs:
        note = "The value of the new shares that you owe is taken off on the merger's other line."
        table.add("The short's value when last settled", entry.cash, note)
    elif entry.inputs["held"] > 0 and not entry.mark:
        part = _part_left_over(entry)
        table.add("The part left over, in cash", _at_its_price(part, entry, entry.cash))
    elif entry.kind == EntryKind.SPLIT:
        table.add(settled_label(entry.cash), entry.cash, "Less than a share was left, so the short was closed.")
    else:
        _add_delivery_with_a_short(table, entry)


def _add_delivery_with_a_short(table: Table, entry: LedgerEntry) -> None:
    """A short is kept in cash, so new shares that are owed, or that close a short, are settled in cash."""
    due = _at_its_price(_shares_due(entry), entry, abs(entry.cash))
    value = rounded(100 * due.value)
    if entry.inputs["held"] > 0:
        table.add("Value of the new shares", due, "They go first to close your short.")
        if entry.cash != value:
            table.subtract("Kept as shares, not as cash", value - entry.cash)
    else:
        table.subtract("Value of the new shares that you owe", due)
        if entry.cash != -value:
            table.add("Paid with shares that you owned", value + entry.cash)


def _at_its_price(shares: Calculation, entry: LedgerEntry, value: Cents) -> Calculation:
    assert entry.price is not None
    return shares * price_each(shares.value, entry.price, value)
