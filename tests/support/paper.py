"""One team played on paper: the pure rules with no database."""

from dataclasses import replace
from datetime import date
from decimal import Decimal

from smg.market import calendar
from smg.rules import day, settling, standing
from smg.rules.entry_checks import admit
from smg.rules.moments import moments_between
from smg.rules.money import cents_decimal, to_cents, to_price
from smg.rules.orders import Order, Refusal, Side, Status
from smg.rules.portfolio import Portfolio
from smg.rules.prices import Tape
from smg.rules.schedule import Schedule
from smg.rules.settings import Rules
from smg.rules.valuation import appraise
from tests.support.markets import at, conditions, market_data

NO_COSTS = {"commission": "0", "sec_fee_rate": "0", "credit_rate": "0", "debit_rate": "0"}


def rules_with(**settings):
    return Rules.from_json(Rules().to_json() | settings)


class Paper:
    def __init__(self, data=None, ends_on=date(2026, 11, 30), **settings):
        data = data or market_data()
        self.ids = {listing.symbol: listing.id for listing in data.listings}
        self.tape = Tape(data.listings, data.bars, data.actions)
        self.schedule = Schedule(date(2026, 10, 1), calendar.sessions_between(date(2026, 10, 1), ends_on))
        self.rules = rules_with(**settings)
        self.now = self.schedule.begins_at
        self.portfolio = Portfolio(to_cents(self.rules.starting_cash))
        self.orders = []
        self.ledger = []
        self.statements = []

    def go(self, when):
        to = at(when) if isinstance(when, str) else when
        books = day.run(
            self.portfolio, self.orders, moments_between(self.schedule, self.tape, self.now, to), self.rules
        )
        self.now = to
        self.portfolio = books.portfolio.copy()
        self.orders = books.orders
        self.ledger += books.portfolio.entries
        self.statements += books.statements
        return self

    @property
    def quotes(self):
        return self.tape.quotes(self.schedule.point(self.now))

    def order(self, side, quantity, symbol, limit=None, blocked=(), **waiting):
        """The `Refusal` if there is one, which has a `reason`. Otherwise the `Order`, which has a `status`."""
        side = Side(side)
        quote = self.quotes[self.ids[symbol]] if symbol in self.ids else None
        blocked = [self.ids[name] for name in blocked]
        asked = conditions(**waiting)
        due = admit(
            side,
            symbol,
            quantity,
            quote,
            now=self.now,
            schedule=self.schedule,
            rules=self.rules,
            blocked=blocked,
            standing=asked.make_it_stand,
        )
        if isinstance(due, Refusal):
            return due
        order = Order(len(self.orders) + 1, side, quote.listing.id, quantity, due, limit and to_price(Decimal(limit)))
        order = replace(order, standing=standing.as_entered(asked, due, self.schedule))
        if due == self.now:
            order = settling.try_or_wait(self.portfolio, order, self.quotes, self.schedule.point(self.now), self.rules)
            self.ledger += self.portfolio.entries
            self.portfolio = self.portfolio.copy()
        self.orders.append(order)
        return order.refusal if order.status is Status.REJECTED else order

    @property
    def value(self):
        return appraise(self.portfolio, self.quotes, self.rules)

    @property
    def cash(self):
        return f"{cents_decimal(self.portfolio.cash):,}"

    @property
    def equity(self):
        return f"{cents_decimal(self.value.equity):,}"

    @property
    def held(self):
        return {
            symbol: self.portfolio.positions[key].quantity
            for symbol, key in self.ids.items()
            if key in self.portfolio.positions
        }
