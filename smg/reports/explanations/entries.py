"""The arithmetic behind one line of a team's history."""

from datetime import timedelta
from fractions import Fraction

from django.db.models import Q, Sum

from smg.reports.calculation import Calculation, accrued_interest, dollars, face_at, money, number, percent, shares_at
from smg.reports.explanations.actions import explain_action
from smg.reports.explanations.figures import ACCRUED_NOTE
from smg.reports.explanations.tables import PARTS_OF_A_CENT, Explanation, Table
from smg.reports.history import TRADE_VERBS, Line, settled_label
from smg.rules.day import SATURDAY
from smg.rules.fees import sec_fee_rate
from smg.rules.money import money_text, value_of
from smg.rules.portfolio import EntryKind
from smg.rules.schedule import day_of
from smg.rules.settings import Rules
from smg.rules.valuation import BOND_MARGIN_PERCENT
from smg.trading.models import Team

WHY_A_SHORT = (
    "Selling short brings in no cash, and covering does not pay for the shares. "
    "Instead, the whole short's gain or loss is settled in cash at each close, and whenever you trade it."
)
WHY_FORCED = (
    "The margin call was not met in time, so this trade was made for you: "
    "just enough to end the call, or the whole holding if less would not do."
)


def explain_entry(team: Team, line: Line) -> Explanation:
    """Its last table ends in the change in cash."""
    if line.entry.kind in TRADE_VERBS:
        found = _trade(team, line)
    elif line.entry.kind == EntryKind.INTEREST:
        found = _interest(team, line)
    else:
        found = explain_action(line)
    found.tables[-1].total("Change in cash", line.cash)
    return found


def _trade(team: Team, line: Line) -> Explanation:
    entry = line.entry
    rules = team.competition.rules
    short = entry.kind in (EntryKind.SHORT, EntryKind.COVER)
    if entry.rule == "M2":
        found = _forced(line, rules)
    elif short:
        found = Explanation(line.title, "V3", WHY_A_SHORT)
    else:
        found = Explanation(line.title, "F1", "Cash changes by the value of the trade, and by any fees.")
    if short:
        value = money_text(entry.inputs["gross"])
        found.table("The trade").state("Value", value, _gross(line), "This is not paid in cash.")
        table = found.table("Cash")
        _add_settlement(table, team, line)
    else:
        table = found.table("Cash")
        _add_value(table, line)
    _add_fees(table, line, rules)
    return found


def _forced(line: Line, rules: Rules) -> Explanation:
    assert line.listing is not None
    inputs = line.entry.inputs
    share = Fraction(rules.maintenance)
    if line.listing.is_bond:
        share = Fraction(BOND_MARGIN_PERCENT[line.listing.kind], 100)
    found = Explanation(line.title, "M2", WHY_FORCED)
    table = found.table("Before the trade")
    table.add("Minimum maintenance", inputs["maintenance"])
    table.subtract("Less your equity", inputs["equity"])
    note = f"Closing $100 of {line.listing.symbol} lowers the minimum by {dollars(100 * share).text}."
    table.total("Below the minimum by", inputs["maintenance"] - inputs["equity"], note)
    return found


def _gross(line: Line) -> Calculation:
    entry = line.entry
    assert line.listing is not None
    assert entry.price is not None
    if line.listing.is_bond:
        return face_at(abs(entry.quantity), entry.price)
    return shares_at(abs(entry.quantity), entry.price, entry.inputs["gross"])


def _add_value(table: Table, line: Line) -> None:
    entry = line.entry
    assert line.listing is not None
    count = table.subtract if entry.kind == EntryKind.BUY else table.add
    count("Value", _gross(line))
    if entry.inputs["accrued"]:
        earned = accrued_interest(line.listing, abs(entry.quantity), entry.day)
        count("Accrued interest", earned, f"{ACCRUED_NOTE} The buyer pays it to the seller.")


def _add_settlement(table: Table, team: Team, line: Line) -> None:
    if not line.settled:
        return
    entry = line.entry
    assert entry.price is not None
    # Corporate actions come before the trades of the same instant, and only the first of those settles anything.
    earlier = Q(at__lt=entry.at) | (Q(at=entry.at) & ~Q(kind__in=TRADE_VERBS))
    before = team.entries.filter(earlier, security=entry.security_id)
    shares = -before.aggregate(held=Sum("quantity", default=0))["held"]
    value = value_of(shares, entry.price)
    gain = money(value + line.settled) - shares_at(shares, entry.price, value)
    table.add(settled_label(line.settled), gain, "The whole short's value then, less its value at this price.")


def _add_fees(table: Table, line: Line, rules: Rules) -> None:
    inputs = line.entry.inputs
    gross = money(inputs["gross"])
    commission = dollars(rules.commission)
    if rules.commission_rate:
        commission += percent(rules.commission_rate) * gross
    table.subtract("Commission", commission)
    if inputs["sec_fee"]:
        fee = gross * dollars(sec_fee_rate(line.entry.day, rules)) / number(1_000_000)
        table.subtract("SEC fee", fee, "Rounded up to the next cent.", round_up=True)


def _interest(team: Team, line: Line) -> Explanation:
    rules = team.competition.rules
    why = "Each day counts the cash at its end: above zero it earns interest, and below zero it costs interest."
    found = Explanation(line.title, "F3", why)
    table = found.table("Day", PARTS_OF_A_CENT)
    last = line.entry.day
    saturday = last - timedelta(days=(last.weekday() - SATURDAY) % 7)
    day = max(saturday, team.first_fill_on or last)
    others = team.entries.exclude(pk=line.entry.pk).filter(at__lte=line.entry.at)
    moves = [(day_of(at), cash) for at, cash in others.values_list("at", "cash")]
    while day <= last:
        cash = team.competition.starting_cash + sum(amount for when, amount in moves if when <= day)
        rate = rules.credit_rate if cash >= 0 else rules.debit_rate
        table.add(f"{day:%A}", money(cash) * percent(rate) / number(365))
        day += timedelta(days=1)
    return found
