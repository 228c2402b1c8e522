"""A team's transactions and realized gains, in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from django.db.models import Q, QuerySet, Sum

from smg.reports.calculation import Calculation, dollars, price_each
from smg.reports.short_marks import marks_made_by
from smg.rules.money import TICKS_PER_DOLLAR, Cents, money_text
from smg.rules.portfolio import EntryKind
from smg.rules.securities import Listing
from smg.trading.models import LedgerEntry, Team
from smg.wording import amount_text

TRADE_VERBS = {
    EntryKind.BUY: "Bought",
    EntryKind.SELL: "Sold",
    EntryKind.SHORT: "Sold short",
    EntryKind.COVER: "Covered",
}
INCOME = (EntryKind.DIVIDEND, EntryKind.COUPON, EntryKind.INTEREST)
CLOSING = (EntryKind.SELL, EntryKind.COVER, EntryKind.CASH_OUT, EntryKind.MATURITY)
TRADE_EXTRAS = {"commission": "commission", "sec_fee": "SEC fee", "accrued": "accrued interest"}
DECLARED_SCALE = 10**6  # parts of a tick


@dataclass
class Line:
    entry: LedgerEntry
    listing: Listing | None
    short_mark: LedgerEntry | None = None  # the short's gain or loss that this moved into cash (V3)

    @property
    def settled(self) -> Cents:
        return self.short_mark.cash if self.short_mark else 0

    @property
    def cash(self) -> Cents:
        """All that the team's cash changed by."""
        return self.entry.cash + self.settled

    @property
    def corrected(self) -> bool:
        return bool(self.entry.revision or (self.short_mark and self.short_mark.revision))

    @property
    def closes(self) -> bool:
        return self.entry.kind in CLOSING

    @property
    def is_cash_part(self) -> bool:
        """The cash of a merger that pays shares too. The old shares are closed on a line of their own."""
        return self.entry.kind == EntryKind.CASH_OUT and "held" in self.entry.inputs

    @property
    def cost(self) -> Cents:
        """For a closing entry: what the shares cost, or for a short what buying them back did."""
        entry = self.entry
        was_long = entry.inputs["held"] > 0 if self.is_cash_part else entry.quantity < 0
        return -entry.basis if was_long else entry.basis - entry.gain

    @property
    def proceeds(self) -> Cents:
        return self.cost + self.entry.gain

    @property
    def title(self) -> str:
        entry = self.entry
        kind = EntryKind(self.entry.kind)
        if self.listing is None:
            return "Interest earned on cash" if entry.cash > 0 else "Interest paid on borrowed money"
        symbol = self.listing.symbol
        amount = amount_text(self.listing, abs(entry.quantity))
        match kind:
            case EntryKind.DIVIDEND:
                return f"Dividend from {symbol}" if entry.inputs["held"] > 0 else f"Dividend owed on short {symbol}"
            case EntryKind.SPLIT:
                return f"{symbol} split {entry.inputs['new']}-for-{entry.inputs['old']}"
            case EntryKind.CASH_OUT if self.is_cash_part:
                held = entry.inputs["held"]
                shares = amount_text(self.listing, abs(held))
                return f"Merger: cash {'received' if held > 0 else 'owed'} for {shares} of {symbol}"
            case EntryKind.CASH_OUT:
                return f"{amount} of {symbol} cashed out"
            case EntryKind.EXCHANGE | EntryKind.SPINOFF:
                event = "Merger" if kind is EntryKind.EXCHANGE else "Spin-off"
                if entry.inputs:
                    return f"{event}: {'received' if entry.inputs['held'] > 0 else 'now owe'} {amount} of {symbol}"
                return f"{event}: {amount} of {symbol} exchanged" if entry.quantity else f"{event} from {symbol}"
            case EntryKind.COUPON:
                return f"Coupon from {symbol}"
            case EntryKind.MATURITY:
                return f"{symbol} matured and repaid {amount}"
        return f"{'Margin call: ' if entry.rule == 'M2' else ''}{TRADE_VERBS[kind]} {amount} of {symbol}"

    @property
    def paid_each(self) -> Calculation:
        """A dividend or a merger's cash as declared, which may be to more decimals than a price has."""
        inputs = self.entry.inputs
        declared = Fraction(inputs["amount"])
        if (declared * DECLARED_SCALE).denominator == 1:
            return dollars(declared / TICKS_PER_DOLLAR)
        return price_each(abs(inputs["held"]), declared, abs(self.entry.cash))

    @property
    def detail(self) -> str:
        parts = self._own_details()
        if self.settled:
            result = "gain" if self.settled > 0 else "loss"
            parts.insert(0, f"{money_text(abs(self.settled))} {result} on the short since it was last settled")
        return ", ".join(parts)

    def _own_details(self) -> list[str]:
        entry = self.entry
        inputs = entry.inputs
        if entry.kind in TRADE_VERBS:
            return [f"{money_text(inputs[key])} {label}" for key, label in TRADE_EXTRAS.items() if inputs[key]]
        if self.listing is None:
            return ["For the week to this day"]
        if entry.kind == EntryKind.DIVIDEND or self.is_cash_part:
            return [f"{amount_text(self.listing, abs(inputs['held']))} × {self.paid_each.text}"]
        if entry.kind == EntryKind.EXCHANGE:
            return [self.listing.name]  # since the buyer may have taken the old company's symbol
        if entry.kind == EntryKind.SPLIT:
            before = amount_text(self.listing, abs(inputs["held"]))
            change = f"{before} became {abs(inputs['held'] + entry.quantity):,}"
            if entry.cash and inputs["held"] > 0:
                return [change, "with cash for the part of a share left over"]
            return [change]
        return []


class CashLine(NamedTuple):
    label: str
    amount: Cents


def cash_lines(fill: LedgerEntry) -> list[CashLine]:
    """What a trade's entry did to cash. The last line is the whole change, and the others add up to it."""
    sign = -1 if fill.quantity > 0 else 1
    mark = marks_made_by([fill]).get(fill.pk)
    settled = mark.cash if mark else 0
    lines = []
    if fill.kind in (EntryKind.BUY, EntryKind.SELL):
        lines.append(CashLine("Value", sign * fill.inputs["gross"]))
    if fill.inputs["accrued"]:
        lines.append(CashLine("Accrued interest", sign * fill.inputs["accrued"]))
    if settled:
        lines.append(CashLine(settled_label(settled), settled))
    lines.append(CashLine("Fees", -fill.fees))
    lines.append(CashLine("Change in cash", fill.cash + settled))
    return lines


def settled_label(settled: Cents) -> str:
    return f"{'Gain' if settled > 0 else 'Loss'} on the short since it was last settled"


def transactions(team: Team) -> QuerySet[LedgerEntry]:
    """Newest first. Daily marks of shorts are in the books but not shown (V3)."""
    return team.entries.exclude(kind=EntryKind.MARK).select_related("order").order_by("-at", "-pk")


def realized(team: Team) -> QuerySet[LedgerEntry]:
    """The entries that closed all or part of a position."""
    return transactions(team).exclude(kind__in=INCOME).filter(Q(kind__in=CLOSING) | ~Q(gain=0))


def totals(team: Team) -> dict[str, Cents]:
    return team.entries.aggregate(
        realized=Sum("gain", filter=~Q(kind__in=INCOME), default=0),
        dividends=Sum("gain", filter=Q(kind__in=(EntryKind.DIVIDEND, EntryKind.COUPON)), default=0),
        interest=Sum("gain", filter=Q(kind=EntryKind.INTEREST), default=0),
        fees=Sum("fees", default=0),
    )


def costs_by_team(entries: QuerySet[LedgerEntry]) -> dict[int, Cents]:
    """Fees, and interest on borrowing."""
    borrowing = Sum("cash", filter=Q(kind=EntryKind.INTEREST, cash__lt=0), default=0)
    return dict(entries.values_list("team").annotate(costs=Sum("fees") - borrowing))


def as_lines(team: Team, entries: Iterable[LedgerEntry]) -> list[Line]:
    entries = list(entries)
    quotes = team.view().quotes({e.security_id for e in entries if e.security_id})
    marks = marks_made_by(entries)
    lines = []
    for entry in entries:
        listing = quotes[entry.security_id].listing if entry.security_id else None
        lines.append(Line(entry, listing, marks.get(entry.pk)))
    return lines
