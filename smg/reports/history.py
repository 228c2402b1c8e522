"""A team's transactions and realized gains, in words."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from django.db.models import Q, QuerySet, Sum

from smg.rules.money import TICKS_PER_DOLLAR, Cents, money_text, price_text
from smg.rules.portfolio import EntryKind
from smg.rules.securities import Listing
from smg.trading.models import LedgerEntry, Team

TRADE_VERBS = {
    EntryKind.BUY: "Bought",
    EntryKind.SELL: "Sold",
    EntryKind.SHORT: "Sold short",
    EntryKind.COVER: "Covered",
}
INCOME = (EntryKind.DIVIDEND, EntryKind.COUPON, EntryKind.INTEREST)
CLOSING = (EntryKind.SELL, EntryKind.COVER, EntryKind.CASH_OUT, EntryKind.MATURITY)


@dataclass
class Line:
    entry: LedgerEntry
    listing: Listing | None

    @property
    def closes(self) -> bool:
        return self.entry.kind in CLOSING

    @property
    def cost(self) -> Cents:
        """For a closing entry: what the shares cost, or for a short what buying them back did."""
        entry = self.entry
        return -entry.basis if entry.quantity < 0 else entry.basis - entry.gain

    @property
    def proceeds(self) -> Cents:
        return self.cost + self.entry.gain

    @property
    def title(self) -> str:
        entry, kind = self.entry, EntryKind(self.entry.kind)
        if self.listing is None:
            return "Interest earned on cash" if entry.cash > 0 else "Interest paid on borrowed money"
        symbol, amount = self.listing.symbol, self.listing.amount_text(abs(entry.quantity))
        match kind:
            case EntryKind.DIVIDEND:
                return f"Dividend from {symbol}" if entry.inputs["held"] > 0 else f"Dividend owed on short {symbol}"
            case EntryKind.SPLIT:
                return f"{symbol} split {entry.inputs['new']}-for-{entry.inputs['old']}"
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
    def detail(self) -> str:
        entry, inputs = self.entry, self.entry.inputs
        if entry.kind in TRADE_VERBS:
            parts = (("commission", "commission"), ("sec_fee", "SEC fee"), ("accrued", "accrued interest"))
            return ", ".join(f"{money_text(inputs[key])} {label}" for key, label in parts if inputs[key])
        if entry.kind == EntryKind.DIVIDEND:
            amount = Fraction(inputs["amount"])
            each = (
                price_text(amount)
                if amount.denominator == 1
                else f"${float(amount / TICKS_PER_DOLLAR):.8f}".rstrip("0")
            )
            return f"{abs(inputs['held']):,} shares × {each}"
        if entry.kind == EntryKind.SPLIT:
            change = f"{abs(inputs['held']):,} shares became {abs(inputs['held'] + entry.quantity):,}"
            return f"{change}, with cash for the part of a share left over" if entry.cash > 0 else change
        return "For the week to this day" if entry.kind == EntryKind.INTEREST else ""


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
    return [Line(entry, quotes[entry.security_id].listing if entry.security_id else None) for entry in entries]
