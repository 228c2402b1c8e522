"""A seeded term: its markets, its three competitions, and what the students do."""

import json
from datetime import date, datetime, time, timedelta
from decimal import Decimal
from random import Random
from typing import NamedTuple

from knox.models import AuthToken

from accounts.models import Role, User
from smg.market import calendar, practice
from smg.market.store import save_market
from smg.rules.schedule import EASTERN
from smg.rules.settings import Pricing, Rules
from smg.trading.competitions import create_competition
from smg.trading.orders import look_up
from tests.support.cast import make_class
from tests.support.fake_yahoo import Listed, World

FIRST_DAY = date(2026, 9, 17)
TEAMS = 7
ORDERS_AT_A_TIME = 3
SYMBOLS = ("AAA", "BBB", "CCC", "DDD")
# Priced at opens, priced at closes, and on a clock that the teacher moves through the API.
AT_OPENS = 1
AT_CLOSES = 2
STEPPED = 3
RISKY = {"leverage": Decimal(3), "maintenance": Decimal("0.32"), "margin_call_days": 1}


class Ticket(NamedTuple):
    key: str
    competition: int
    team: int
    order: dict
    cancelled: bool


def at(day, hour, minute=0):
    return datetime.combine(day, time(hour, minute), EASTERN)


class Term:
    def __init__(self, seed, days):
        self.seed = seed
        self.length = days
        self.sessions = calendar.sessions_between(FIRST_DAY, FIRST_DAY + timedelta(days=2 * days + 7))[:days]
        self.days = [session.day for session in self.sessions]
        self.practice = practice.generate(seed, FIRST_DAY, self.days[-1])
        acted_on = {action.security for action in self.practice.actions if action.day in self.days}
        stocks = [listing for listing in self.practice.listings if listing.kind == "stock"]
        self.practice_symbols = [
            stock.symbol for stock in sorted(stocks, key=lambda stock: stock.id not in acted_on)[:8]
        ]

    def world(self):
        """Wild prices, with a dividend or a split on most days."""
        random = Random(self.seed)
        world = World(at(FIRST_DAY, 6))
        days = [session.day for session in calendar.sessions_between(FIRST_DAY - timedelta(days=7), self.days[-1])]
        for symbol in ("^GSPC", *SYMBOLS):
            world.listed[symbol] = entry = Listed(f"Example {symbol}", {}, "INDEX" if "^" in symbol else "EQUITY")
            close = 100
            for day in days:
                luck = random.random() if day > FIRST_DAY and symbol in SYMBOLS else 1
                if luck < 0.15:
                    entry.dividends[day] = random.randint(10, 60) / 100
                elif luck < 0.22 and all(day - earlier > timedelta(days=5) for earlier in entry.splits):
                    new, old = entry.splits[day] = random.choice([(2, 1), (3, 2)]) if close > 70 else (1, 2)
                    close *= old / new
                opening = round(close * random.uniform(0.96, 1.04), 2)
                close = round(opening * random.uniform(0.94, 1.06), 2)
                entry.bars[day] = opening, close
        return world

    def tickets(self, when):
        """While the market is open, real-time orders on the live market would wait for quotes, so there are none."""
        random = Random(f"{self.seed} {when}")
        for number in range(ORDERS_AT_A_TIME):
            competition = random.choice([AT_CLOSES, STEPPED] if when.hour == 12 else [AT_OPENS, AT_CLOSES, STEPPED])
            order = {
                "side": random.choices(["buy", "short", "sell", "cover"], [5, 3, 2, 1])[0],
                "symbol": random.choice(self.practice_symbols if competition == STEPPED else SYMBOLS),
                "quantity": random.choice([11, 35, 101, 777, 1401, 2801]),
            }
            if random.random() < 0.1:
                order["limit_price"] = str(random.randint(50, 150))
            yield Ticket(f"{when} {number}", competition, random.randrange(TEAMS), order, random.random() < 0.1)

    def set_up(self):
        """Runs inside the site's own Django, and prints the teacher's token and each team's id and token."""
        teacher = User.objects.create(username="teacher", role=Role.TEACHER)
        room = make_class(teacher, "Period 1", **{f"Team {number}": ["Kid"] for number in range(TEAMS)})
        stepped = save_market("Practice", "replay", teacher, self.practice)
        teams = {}
        for market, pricing in (
            ("live", Pricing.REAL_TIME),
            ("live", Pricing.END_OF_DAY),
            (stepped, Pricing.REAL_TIME),
        ):
            rules = Rules(pricing=pricing, **RISKY)
            competition = create_competition(teacher, "Term", market, FIRST_DAY, self.days[-1], rules, [room])
            for symbol in SYMBOLS:
                look_up(competition, symbol)
            members = competition.memberships.order_by("team")
            teams[competition.pk] = [(member.team_id, AuthToken.objects.create(member.user)[1]) for member in members]
        print(json.dumps([AuthToken.objects.create(teacher)[1], teams]))
