"""A market whose few prices are written out in advance, played through the same rules as a competition."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime, time
from decimal import Decimal
from functools import cached_property

from smg.rules import day
from smg.rules.moments import Moment, moments_between
from smg.rules.money import Cents, to_price
from smg.rules.orders import Order, Side
from smg.rules.portfolio import Portfolio
from smg.rules.prices import Quotes, Tape
from smg.rules.schedule import EASTERN, Schedule, Session
from smg.rules.securities import Bar, Listing
from smg.rules.settings import Rules
from smg.rules.valuation import appraise

OPENS = time(9, 30)
CLOSES = time(16)

# Nothing can be borrowed, cash earns nothing, and a trade costs a dollar.
RULES = Rules(
    margin=False,
    credit_rate=Decimal(0),
    commission=Decimal(1),
    sec_fee_rate=Decimal(0),
    min_price=Decimal(0),
    min_shares=0,
    bonds=True,
)


@dataclass(frozen=True)
class Script:
    """The market closes once at each stop. The days between them pass with no trading."""

    stops: Sequence[date]
    closes: Mapping[Listing, Sequence[str]]  # in dollars, one for each stop until the security ends

    @cached_property
    def tape(self) -> Tape:
        bars = {}
        for listing, closes in self.closes.items():
            dated = zip(self.stops, closes, strict=False)
            bars[listing.id] = [Bar(stop, None, to_price(Decimal(close))) for stop, close in dated]
        return Tape(self.closes, bars, actions=())

    @cached_property
    def schedule(self) -> Schedule:
        sessions = [
            Session(stop, datetime.combine(stop, OPENS, EASTERN), datetime.combine(stop, CLOSES, EASTERN))
            for stop in self.stops
        ]
        return Schedule(self.stops[0], sessions)

    @cached_property
    def moments(self) -> list[Moment]:
        return moments_between(self.schedule, self.tape, self.schedule.begins_at, self.schedule.ends_at)

    def close_at(self, stop: int) -> datetime:
        return self.schedule.sessions[stop].closes_at

    def quotes(self, stop: int) -> Quotes:
        return self.tape.quotes(self.schedule.point(self.close_at(stop)))

    def order(self, side: Side, listing: Listing, quantity: int, stop: int) -> Order:
        return Order(id=listing.id, side=side, security=listing.id, quantity=quantity, due_at=self.close_at(stop))

    def play(
        self,
        portfolio: Portfolio,
        orders: Iterable[Order],
        through: int,
        after: int | None = None,
        rules: Rules = RULES,
    ) -> day.Books:
        """From the start, or from the close of one stop, to the close of another."""
        start = self.schedule.begins_at if after is None else self.close_at(after)
        end = self.close_at(through)
        return day.run(portfolio, orders, [moment for moment in self.moments if start < moment.point.at <= end], rules)

    def worth(self, portfolio: Portfolio, stop: int) -> Cents:
        return appraise(portfolio, self.quotes(stop), RULES).equity
