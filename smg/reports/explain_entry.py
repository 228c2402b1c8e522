"""The arithmetic behind one line of a team's history."""

from datetime import timedelta
from decimal import Decimal
from fractions import Fraction

from smg.reports.explain import Explanation
from smg.reports.history import TRADE_VERBS, Line
from smg.rules.day import SATURDAY
from smg.rules.fees import sec_fee_rate
from smg.rules.money import money_text, price_text, rate_text, rounded, to_cents
from smg.rules.portfolio import EntryKind
from smg.rules.schedule import day_of
from smg.rules.settings import Rules, exact
from smg.trading.models import Team


def explain_entry(team: Team, line: Line) -> Explanation:
    entry, rules = line.entry, team.competition.rules
    if entry.kind in TRADE_VERBS:
        found = _trade(line, rules)
    elif entry.kind == EntryKind.INTEREST:
        found = _interest(team, line, rules)
    else:
        found = _action(line)
    return found.add("Change in cash", entry.cash)


def _trade(line: Line, rules: Rules) -> Explanation:
    entry, inputs, listing = line.entry, line.entry.inputs, line.listing
    assert listing is not None
    assert entry.price is not None
    short, sign = entry.kind in (EntryKind.SHORT, EntryKind.COVER), -1 if entry.quantity > 0 else 1
    why = (
        "A short moves no cash but its fees. Its gain or loss is added at each close."
        if short
        else "Every trade pays fees."
    )
    found = Explanation(line.title, "V3" if short else "F1", why)
    if entry.rule == "M2":
        found.rule = "M2"
        found.why = "The margin call was not met in time, so the fewest shares that would end it were traded for you."
        found.add("Equity before", money_text(inputs["equity"])).add(
            "Minimum maintenance before", money_text(inputs["maintenance"])
        )
        found.add(
            "Short by",
            money_text(inputs["maintenance"] - inputs["equity"]),
            f"Each $1 of stock closed lowers the minimum by {rate_text(rules.maintenance)}",
        )
    each = price_text(entry.price) + (" per $100" if listing.is_bond else "")
    value = f"{listing.amount_text(abs(entry.quantity))} × {each}"
    if short:
        found.add("Value, which moves no cash", 0, f"{value} = {money_text(inputs['gross'])}")
    else:
        found.add("Value", sign * inputs["gross"], value)
    if inputs["accrued"]:
        found.add(
            "Accrued interest",
            sign * inputs["accrued"],
            "Earned since the last coupon, so the buyer pays it to the seller",
        )
    share = f" + {rate_text(rules.commission_rate)} of the value" if rules.commission_rate else ""
    found.add("Commission", -inputs["commission"], f"{money_text(to_cents(rules.commission))} a trade{share}")
    if inputs["sec_fee"]:
        rate = sec_fee_rate(entry.day, rules)
        found.add("SEC fee", -inputs["sec_fee"], f"{money_text(inputs['gross'])} × ${rate} ÷ 1,000,000, rounded up")
    return found


def _interest(team: Team, line: Line, rules: Rules) -> Explanation:
    found = Explanation(
        line.title, "F3", "Each day counts the cash at its end. The week is added up, then rounded once."
    )
    last = line.entry.day
    day = max(last - timedelta(days=(last.weekday() - SATURDAY) % 7), team.first_fill_on or last)
    others = team.entries.exclude(kind=EntryKind.INTEREST, day=last).filter(at__lte=line.entry.at)
    moves = [(day_of(at), cash) for at, cash in others.values_list("at", "cash")]
    while day <= last:
        cash = team.competition.starting_cash + sum(amount for when, amount in moves if when <= day)
        rate = rules.credit_rate if cash >= 0 else rules.debit_rate
        earned = Decimal(rounded(cash * exact(rate) * 100 / 365)).scaleb(-4)
        found.add(
            f"{day:%A}", f"{'−' if earned < 0 else ''}${abs(earned)}", f"{money_text(cash)} × {rate_text(rate)} ÷ 365"
        )
        day += timedelta(days=1)
    return found


def _action(line: Line) -> Explanation:
    entry, inputs, listing = line.entry, line.entry.inputs, line.listing
    assert listing is not None
    found = Explanation(line.title, entry.rule, "")
    match entry.kind:
        case EntryKind.DIVIDEND:
            found.why = "Whoever holds a share at the start of its ex-date gets the dividend. Whoever is short pays it."
            found.add("Dividend", entry.cash, line.detail)
        case EntryKind.COUPON:
            found.why = "A bond pays half of its yearly coupon every six months."
            found.add(
                "Coupon", entry.cash, f"${inputs['held']:,} × {(listing.coupon or Decimal(0)).normalize():f}% ÷ 2"
            )
        case EntryKind.MATURITY:
            found.why = "When a bond matures, its face value is paid back."
            found.add("Face value", entry.cash)
        case EntryKind.CASH_OUT:
            found.why = "The company stopped trading, so every position was closed at its final price."
            worth = f"{abs(entry.quantity):,} × {price_text(entry.price or 0)}"
            found.add(
                "Final value",
                entry.cash,
                f"{money_text(-entry.mark)} when last marked − {worth}" if entry.mark else worth,
            )
        case _ if "new" in inputs:
            found.why = "Your shares change in number, but not in what they are worth together."
            whole = Fraction(abs(inputs["held"]) * inputs["new"], inputs["old"])
            found.add(
                "Shares due",
                f"{float(whole):,.4f}".rstrip("0").rstrip("."),
                f"{abs(inputs['held']):,} × {inputs['new']} ÷ {inputs['old']}",
            )
            found.add("Whole shares", f"{int(whole):,}")
            if whole % 1 and inputs["held"] > 0:
                found.add(
                    "The part left over, in cash",
                    entry.cash,
                    f"{float(whole % 1):.4f} × {price_text(entry.price or 0)}",
                )
        case _:
            found.why = "What you paid for these shares is carried over to the new ones, in proportion to their worth."
            found.add("Cost carried over", money_text(abs(entry.basis)))
    return found
