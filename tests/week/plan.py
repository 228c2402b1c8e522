"""A made-up week: its prices and actions, the bars that Yahoo drops, and the teams' orders. The seed fixes them all."""

from datetime import date, datetime, time, timedelta
from random import Random
from typing import NamedTuple

from smg.market import calendar
from smg.rules.schedule import EASTERN
from tests.support.fake_yahoo import Listed

EARLIER = [session.day for session in calendar.sessions_between(date(2026, 9, 28), date(2026, 10, 2))]
WEEK = [session.day for session in calendar.sessions_between(date(2026, 10, 5), date(2026, 10, 9))]
INDEX = "^GSPC"
SYMBOLS_A_TEAM = 20
TYPES = {"EQUITY": 80, "ETF": 15, "MUTUALFUND": 5}
RATIOS = [(2, 1), (3, 1), (3, 2), (1, 5)]
# The chance of each, for one symbol on one day.
DIVIDEND = 0.03
SPLIT = 0.008
DROPPED = 0.04
TEAMS_THAT_TRADE = 0.3


def on(day, hour, minute=0):
    return datetime.combine(day, time(hour, minute), EASTERN)


class Order(NamedTuple):
    at: datetime
    team: int
    side: str
    symbol: str
    quantity: int


class Plan:
    """Even teams play in real time, and order before the open. Odd ones are priced at the end of the day."""

    def __init__(self, symbols, seed):
        self.random = Random(seed)
        self.symbols = [f"S{number:04}" for number in range(symbols)]
        self.listed = {symbol: self.company(symbol) for symbol in self.symbols}
        self.listed[INDEX] = Listed("Example Index", self.walk(5000, {}), "INDEX", "SNP")
        self.holdings = [self.symbols[start : start + SYMBOLS_A_TEAM] for start in range(0, symbols, SYMBOLS_A_TEAM)]
        self.orders = sorted(self.first_orders() + self.later_orders(), key=lambda order: order.at)
        self.dropped = self.dropped_bars()

    def company(self, symbol):
        [kind] = self.random.choices(list(TYPES), list(TYPES.values()))
        splits = {day: self.random.choice(RATIOS) for day in WEEK if self.random.random() < SPLIT}
        entry = Listed(f"Example {symbol}", self.walk(self.random.uniform(40, 120), splits), kind, splits=splits)
        if kind == "MUTUALFUND":
            entry.exchange = "NAS"
        for day in WEEK:
            if not entry.dividends and day not in splits and self.random.random() < DIVIDEND:
                entry.dividends[day] = round(entry.bars[day][0] * self.random.uniform(0.002, 0.01), 3)
        return entry

    def walk(self, price, splits):
        bars = {}
        for day in EARLIER + WEEK:
            new, old = splits.get(day, (1, 1))
            opening = round(price * old / new * self.random.uniform(0.98, 1.02), 2)
            price = round(opening * self.random.uniform(0.97, 1.03), 2)
            bars[day] = (opening, price)
        return bars

    def time_for(self, team, day):
        return on(day, 12) if team % 2 else on(day, 8)

    def first_orders(self):
        """On Monday every symbol is bought or sold short."""
        orders = []
        for team, symbols in enumerate(self.holdings):
            for symbol in symbols:
                is_short = self.listed[symbol].type != "MUTUALFUND" and self.random.random() < 0.1
                side = "short" if is_short else "buy"
                orders.append(Order(self.time_for(team, WEEK[0]), team, side, symbol, self.random.randint(25, 45)))
        return orders

    def later_orders(self):
        orders = []
        for day in WEEK[1:]:
            for team, symbols in enumerate(self.holdings):
                if self.random.random() < TEAMS_THAT_TRADE:
                    at = self.time_for(team, day)
                    orders.append(Order(at, team, "sell", self.random.choice(symbols), 10))
                    orders.append(Order(at, team, "buy", self.random.choice(self.symbols), 15))
        return orders

    def dropped_bars(self):
        """Each with the time when it turns up. Half never do."""
        bars = [(symbol, day) for symbol in self.symbols for day in WEEK if self.random.random() < DROPPED]
        bars += [(INDEX, day) for day in self.random.sample(WEEK, 2)]
        return {bar: on(bar[1], 10) + timedelta(days=self.random.choice([1, 100])) for bar in bars}
