"""The current price of a security at any point in a competition (V1, V2)."""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from dataclasses import dataclass, field, replace
from datetime import date, datetime, timedelta
from fractions import Fraction
from typing import NamedTuple

from smg.rules import bonds
from smg.rules.money import TICKS_PER_DOLLAR, Cents, Price, divide, rounded, value_of
from smg.rules.schedule import Phase, Point
from smg.rules.securities import BONDS, ENDINGS, Action, ActionKind, Bar, Listing, PricedAction

# A price below this share of the last one, or above its inverse, is not believed until something explains it.
LARGEST_FALL = Fraction(7, 10)


def is_jump(before: Price, after: Price) -> bool:
    """Whether a move is too large to believe by itself."""
    if not before:
        return False
    return not LARGEST_FALL <= Fraction(after) / before <= 1 / LARGEST_FALL


class Halt(NamedTuple):
    """A suspension as the rules see it: the security does not trade from just after its start until its end (A6)."""

    security: int
    starts_at: datetime
    ends_at: datetime | None

    def covers(self, instant: datetime) -> bool:
        return self.starts_at <= instant and (self.ends_at is None or instant < self.ends_at)

    def hides(self, bell: datetime) -> bool:
        """Whether a bell's price is left out. That of the bell at which it starts still counts."""
        return self.covers(bell) and bell != self.starts_at


@dataclass(frozen=True, slots=True)
class Quote:
    """A security's price at one point, and whether an order can fill at it."""

    listing: Listing
    price: Price  # 0 only before the security's first price
    traded: bool = False  # an order can fill at this price now
    # As it traded then, so after a split or dividend it cannot be compared with `price`. `Tape.change_on` can.
    previous_close: int | None = None
    ended: bool = False  # cashed out, merged away or matured
    accrued_per_100: Fraction = Fraction(0)
    suspended: bool = False
    priced_on: date | None = None
    quoted_at: datetime | None = None  # if the price is a live quote
    share_price: int | None = field(init=False)  # the price again, unless it is a bond's or has a fraction

    def __post_init__(self) -> None:
        plain = isinstance(self.price, int) and self.listing.kind not in BONDS
        object.__setattr__(self, "share_price", self.price if plain else None)

    def doubts(self, live_price: int) -> bool:
        """Whether a live quote is not to be trusted: it comes during a suspension, or is a jump from this price."""
        return self.suspended or is_jump(self.price, live_price)

    def gross(self, quantity: int) -> Cents:
        """The value without accrued interest."""
        if self.listing.kind in BONDS:
            return rounded(Fraction(abs(quantity) * self.price, TICKS_PER_DOLLAR))
        return value_of(abs(quantity), self.price)

    def accrued(self, quantity: int) -> Cents:
        """The interest that a bond has earned since its last coupon."""
        return divide(abs(quantity) * self.accrued_per_100.numerator, self.accrued_per_100.denominator)

    def value(self, quantity: int) -> Cents:
        """What this quantity is worth, long or short, with any accrued interest."""
        if self.listing.kind in BONDS:
            return self.gross(quantity) + self.accrued(quantity)
        return value_of(abs(quantity), self.price)


class Quotes(dict[int, Quote]):
    """Quotes by security id, each worked out when first asked for and then shared by every team."""

    def __init__(self, find: Callable[[int], Quote]) -> None:
        self.find = find

    def __missing__(self, security: int) -> Quote:
        quote = self.find(security)
        self[security] = quote
        return quote


class Tape:
    """Some securities' prices and actions. Bars are in date order and start with the last one before the period."""

    def __init__(
        self,
        listings: Iterable[Listing],
        bars: Mapping[int, Sequence[Bar]],
        actions: Iterable[Action],
        halts: Sequence[Halt] = (),
    ) -> None:
        self.listings = {listing.id: listing for listing in listings}
        self.bars = bars
        self.halts = halts
        self._actions_of: dict[int, list[Action]] = {}
        self._actions_on: dict[date, list[Action]] = {}
        for action in sorted(actions, key=lambda action: action.sequence):
            self._actions_of.setdefault(action.security, []).append(action)
            self._actions_on.setdefault(action.day, []).append(action)

    def as_each_bell_rang(self) -> "Tape":
        """For playing a stepped clock's past again. What was played where the clock stood came before a suspension."""
        tape = copy(self)
        tape.halts = [halt._replace(starts_at=halt.starts_at + timedelta.resolution) for halt in self.halts]
        return tape

    def quotes(self, point: Point) -> Quotes:
        """Every security's quote at a point, with the suspended ones marked."""
        suspended = {pause.security for pause in self.halts if pause.covers(point.at)}

        def find(security: int) -> Quote:
            quote = self.quote(security, point.day, point.phase)
            return replace(quote, traded=False, suspended=True) if security in suspended else quote

        return Quotes(find)

    def quote(self, security: int, day: date, phase: Phase) -> Quote:
        """The latest price by this part of a day, adjusted for any action since (V1)."""
        listing = self.listings[security]
        bars = self.bars.get(security, ())
        index = bisect_left(bars, day, key=lambda bar: bar.day)
        previous = bars[index - 1] if index else None

        price: Price = 0
        priced_on = None
        if previous:
            price = previous.close or previous.open or 0
            priced_on = previous.day

        at_this_bell = None
        if index < len(bars) and bars[index].day == day and phase is not Phase.NIGHT:
            today = bars[index]
            at_this_bell = today.close if phase is Phase.CLOSED else today.open
            latest = at_this_bell or today.open
            if latest:
                price = latest
                priced_on = day

        ended = listing.maturity is not None and listing.maturity <= day
        for action in self._actions_of.get(security, ()):
            if (action.day, action.phase) > (day, phase):
                break
            if priced_on and action.ex_date > priced_on:
                price = action.price_after(price)
            if action.kind is ActionKind.RENAME:
                listing = replace(listing, symbol=action.new_symbol, name=action.new_name or listing.name)
            if action.kind in ENDINGS:
                ended = True

        return Quote(
            listing,
            price,
            traded=at_this_bell is not None and not ended,
            previous_close=previous.close if previous else None,
            ended=ended,
            accrued_per_100=bonds.accrued_per_100(listing, day) if listing.is_bond else Fraction(0),
            priced_on=priced_on,
        )

    def latest_change(self, security: int, point: Point) -> Fraction | None:
        """The move on the last day with a price so far, without the effect of that day's dividends and splits."""
        for bar in reversed(self.bars.get(security, ())):
            latest = self.quote(security, bar.day, point.phase if bar.day == point.day else Phase.CLOSED)
            if bar.day <= point.day and latest.traded:
                return self.change_on(security, bar.day, latest.price)
        return None

    def change_on(self, security: int, day: date, price: Price) -> Fraction | None:
        """How far a price is from the close before that day, leaving out what the day's actions did."""
        before = self.quote(security, day, Phase.NIGHT).price
        for action in self._actions_of.get(security, ()):
            if before and action.ex_date == day:
                before = action.price_after(before)
        return Fraction(price) / before - 1 if before else None

    def actions_of(self, security: int) -> Sequence[Action]:
        return self._actions_of.get(security, ())

    def actions_on(self, day: date, phase: Phase = Phase.OPEN) -> list[PricedAction]:
        """The actions at one bell in order, each with the price that the earlier ones left."""
        prices: dict[int, Price] = {}
        priced = []
        for action in self._actions_on.get(day, ()):
            if action.phase is phase:
                price = prices.get(action.security) or self.quote(action.security, day, Phase(phase - 1)).price
                priced.append(PricedAction(action, price))
                prices[action.security] = action.price_after(price)
        return priced

    def coupons_on(self, day: date) -> list[Listing]:
        """The bonds that pay a coupon on this day."""
        return [bond for bond in self.listings.values() if bond.is_bond and bonds.pays_coupon(bond, day)]
