"""A team's money and holdings, which change only by ledger entries."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from smg.rules.money import Cents, Price, divide, value_of
from smg.rules.schedule import Point


class Position(NamedTuple):
    quantity: int = 0  # negative if short
    basis: Cents = 0  # what a long cost, or minus what a short was sold for, fees included (V7)
    mark: Cents = 0  # a short's value when last marked (V3)

    def basis_of(self, quantity: int) -> Cents:
        """The average cost of part of the position."""
        return divide(self.basis * abs(quantity), abs(self.quantity))


NO_POSITION = Position()


class EntryKind(StrEnum):
    BUY = "buy"
    SELL = "sell"
    SHORT = "short"
    COVER = "cover"
    MARK = "mark"
    INTEREST = "interest"
    DIVIDEND = "dividend"
    SPLIT = "split"
    CASH_OUT = "cash_out"
    EXCHANGE = "exchange"
    SPINOFF = "spinoff"
    COUPON = "coupon"
    MATURITY = "maturity"


class Rule(StrEnum):
    """The rule that made a ledger entry. Each value is that rule's code in docs/rules.md."""

    FILL = "O3"
    MARGIN_SALE = "M2"  # made by force, because a margin call was not met in time
    MARK = "V3"  # a short's gain or loss, moved into cash
    INTEREST = "F3"
    DIVIDEND = "A1"
    SPLIT = "A2"
    CASH_OUT = "A4"
    MERGER = "A5"  # or a spin-off: either delivers another company's shares
    BOND_PAYMENT = "B3"  # a coupon, or the face value at maturity


@dataclass(slots=True)
class Entry:
    """One change to a portfolio. Cash, quantity, basis and mark are differences."""

    kind: EntryKind
    rule: Rule
    at: datetime
    day: date
    cash: Cents = 0
    security: int | None = None
    quantity: int = 0
    basis: Cents = 0
    mark: Cents = 0
    price: Price | None = None
    fees: Cents = 0  # already counted in cash
    carried: Cents = 0  # basis that came from another security, and so is no gain
    order: int | None = None
    inputs: dict[str, int | str] = field(default_factory=dict)

    @property
    def gain(self) -> Cents:
        """The realized gain or income: nothing for a purchase or a mark."""
        return self.cash + self.basis + self.mark - self.carried


class QuantityChange(NamedTuple):
    security: int | None
    day: date
    quantity: int


@dataclass(slots=True)
class Portfolio:
    """A team's cash and positions, with what it must remember from one day to the next."""

    cash: Cents
    positions: dict[int, Position] = field(default_factory=dict)
    first_fill_on: date | None = None
    # The sums of day-end balances, above and below zero, since interest was last posted (F3).
    credit_cent_days: int = 0
    debit_cent_days: int = 0
    margin_call_since: date | None = None
    entries: list[Entry] = field(default_factory=list)  # posted since this copy was made
    recent: Sequence[QuantityChange] = ()  # from the stored ledger, and only for a dividend that is reported late

    def copy(self) -> "Portfolio":
        """The same balances and positions, with no entries posted yet."""
        return Portfolio(
            self.cash,
            self.positions.copy(),
            self.first_fill_on,
            self.credit_cent_days,
            self.debit_cent_days,
            self.margin_call_since,
            [],
            self.recent,
        )

    def position(self, security: int) -> Position:
        return self.positions.get(security, NO_POSITION)

    def held_before(self, security: int, day: date) -> int:
        """The quantity that was held when a day began."""
        changes: list[QuantityChange | Entry] = [*self.recent, *self.entries]
        since = sum(change.quantity for change in changes if change.security == security and change.day >= day)
        return self.position(security).quantity - since

    def post(self, entry: Entry) -> None:
        """Add an entry, and change the cash and the position by it."""
        self.entries.append(entry)
        self.cash += entry.cash
        if entry.security is None:
            return
        quantity, basis, mark = self.positions.get(entry.security, NO_POSITION)
        position = Position(quantity + entry.quantity, basis + entry.basis, mark + entry.mark)
        if position.quantity:
            self.positions[entry.security] = position
        else:
            assert position == NO_POSITION, "a closed position keeps no basis or mark"
            self.positions.pop(entry.security, None)

    def mark_short(self, security: int, price: Price, point: Point) -> None:
        """Move a short's gain or loss since its last mark into cash (V3). A long is left alone."""
        held = self.position(security)
        if held.quantity >= 0:
            return
        gain = held.mark - value_of(-held.quantity, price)
        if gain:
            self.post(Entry(EntryKind.MARK, Rule.MARK, point.at, point.day, gain, security, mark=-gain, price=price))
