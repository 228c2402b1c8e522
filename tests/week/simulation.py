"""Plays the week twice: on a perfect feed, and through yfinance on a Yahoo that limits requests and drops bars."""

from collections import Counter
from contextlib import suppress
from copy import deepcopy
from datetime import timedelta
from itertools import count
from typing import NamedTuple

from django.db import transaction
from django.test import override_settings

from accounts.models import Role, User
from smg.market.live import directory, timetable
from smg.market.live.source import FeedDown
from smg.market.models import CorporateAction, DailyPrice, Review
from smg.rules.orders import Side
from smg.rules.schedule import day_of
from smg.trading import orders
from smg.trading.audit import audit
from smg.trading.competitions import create_competition
from smg.trading.models import Competition, LedgerEntry, Order, Position, Rank, Statement, Team
from tasks import jobs
from tasks.models import JobRun
from tests.support import fake_yahoo
from tests.support.cast import make_class
from tests.support.paper import rules_with
from tests.week.plan import WEEK, Plan, on

PERFECT = "tests.support.plain_source.Perfect"
YAHOO = "tests.support.fake_yahoo.source"
COMPARED = ("At the open", "At the close")
MINUTE = timedelta(seconds=61)
END = on(WEEK[-1], 23, 59)


class Report(NamedTuple):
    books: dict
    requests: Counter  # by day
    peak_hour: int
    refusals: int
    closed_at: dict  # when each day's ranks were written
    searches: Counter
    real_time_orders: Counter


class Week:
    def __init__(self, plan):
        self.plan = plan
        self.world = fake_yahoo.World(on(WEEK[0] - timedelta(days=1), 12), deepcopy(plan.listed))
        self.to_place = list(enumerate(plan.orders))
        self.closed_at = {}
        self.searches = Counter()

    def set_up(self):
        """On Sunday, from the perfect feed, as if the symbols had joined over the weeks before."""
        teacher = User.objects.create(username="teacher", role=Role.TEACHER)
        numbers = range(len(self.plan.holdings))
        self.start(teacher, COMPARED[0], "real_time", numbers[::2])
        self.start(teacher, COMPARED[1], "end_of_day", numbers[1::2])
        competition = self.start(teacher, "Busy", "real_time", ["busy"])
        for symbol in self.plan.symbols:
            self.world.now += timedelta(seconds=1)
            orders.look_up(competition, symbol)

    def start(self, teacher, name, pricing, teams):
        classroom = make_class(teacher, name, **{f"Team {team}": [f"Kid{team}"] for team in teams})
        classroom.students.update(accepted_rules_at=self.world.now)
        rules = rules_with(pricing=pricing, ranking="vs_benchmark")
        return create_competition(teacher, name, "live", WEEK[0], WEEK[-1], rules, [classroom])

    def place(self, team, side, symbol, quantity, key=""):
        team = Team.objects.get(name=f"Team {team}")
        ticket = orders.Ticket(Side(side), symbol, quantity)
        orders.place_order(team, team.memberships.get().user, ticket, key)

    def go_to(self, instant):
        while self.to_place and self.to_place[0][1].at <= instant:
            number, order = self.to_place.pop(0)
            self.world.now = order.at
            self.place(*order[1:], key=f"order-{number}")
        self.world.now = instant

    def run_jobs(self):
        for name in ("prices", "days", "corrections"):
            jobs.run_job(name)
        errors = list(JobRun.objects.exclude(error="").values_list("error"))
        assert not errors, errors
        played = min(Competition.objects.values_list("now", flat=True))
        for day in WEEK:
            if played >= on(day, 16):
                self.closed_at.setdefault(day, self.world.now)

    def play_in_peace(self, say):
        for day in WEEK:
            for instant in (on(day, 10, 6), on(day, 21, 1)):
                self.go_to(instant)
                self.run_jobs()
            say(f"{day:%A} is played on the perfect feed")

    def play_under_pressure(self, every, say):
        """The jobs run every so many minutes. All day, another team trades in real time and students search."""
        self.world.now = on(WEEK[0], 0)
        for minute in count():
            if (instant := self.world.now + MINUTE) > END:
                return
            self.go_to(instant)
            if minute % every == 0:
                self.world.missing = {bar for bar, until in self.plan.dropped.items() if instant < until}
                days_closed = len(self.closed_at)
                self.run_jobs()
                if len(self.closed_at) > days_closed:
                    say(f"{max(self.closed_at):%A} closed on Yahoo, on {instant:%A at %H:%M}")
            if timetable.is_open(instant):
                if minute % self.minutes_between_visits == 0:
                    self.visit(minute)
                jobs.run_job("quotes")

    @property
    def minutes_between_visits(self):
        return 720 // self.world.limit

    def visit(self, minute):
        stocks = [symbol for symbol in self.plan.symbols[:10] if self.plan.listed[symbol].type != "MUTUALFUND"]
        turn = minute // self.minutes_between_visits
        if turn % 4 == 0:
            self.searches["asked"] += 1
            with suppress(FeedDown):
                directory.search(self.plan.symbols[turn % len(self.plan.symbols)])
                self.searches["answered"] += 1
        else:
            self.place("busy", "buy", stocks[turn % len(stocks)], 10)

    def report(self):
        assert list(audit()) == []
        requests = Counter(day_of(instant) for instant in self.world.asked_at)
        peak = self.world.peak_hour() if requests else 0
        busy = Order.objects.filter(team__name="Team busy")
        quoted = Counter(placed=busy.count(), quoted=busy.exclude(quote=None).count())
        return Report(books(), requests, peak, self.world.refusals, self.closed_at, self.searches, quoted)


def books():
    def rows(model, *columns):
        ours = model.objects.filter(team__competition__name__in=COMPARED)
        return Counter(ours.values_list("team__name", *columns))

    amounts = ("cash", "quantity", "basis", "mark", "fees", "gain", "price")
    return {
        "orders": rows(Order, "key", "status", "reason", "price", "settled_at"),
        "ledger": rows(LedgerEntry, "order__key", "kind", "at", "security__symbol", *amounts),
        "positions": rows(Position, "security__symbol", "quantity", "basis"),
        "statements": rows(Statement, "day", "cash", "long_value", "short_value", "equity"),
        "ranks": rows(Rank, "day", "overall", "in_class", "by_other_measure", "equity"),
        "index": Counter(DailyPrice.objects.filter(security__kind="index").values_list("day", "close")),
        "actions": Counter(CorporateAction.objects.values_list("security__symbol", "kind", "day", "amount", "new")),
        "reviews": Counter(Review.objects.values_list("security__symbol", "cause", "day")),
    }


def simulate(symbols, seed, limit, every, say=lambda text: None):
    """The perfect feed's report, then Yahoo's. Each week is played in a transaction that is rolled back."""
    plan = Plan(symbols, seed)
    reports = []
    for source in (PERFECT, YAHOO):
        week = Week(plan)
        fake_yahoo.current = week.world
        try:
            with transaction.atomic(), override_settings(WALL_CLOCK="tests.support.fake_yahoo.now"):
                with override_settings(PRICE_SOURCE=PERFECT):
                    week.set_up()
                    if source == PERFECT:
                        week.play_in_peace(say)
                if source == YAHOO:
                    week.world.limit = limit
                    with override_settings(PRICE_SOURCE=YAHOO, FEED_REQUESTS_PER_HOUR=limit):
                        week.play_under_pressure(every, say)
                reports.append(week.report())
                transaction.set_rollback(True)
        finally:
            fake_yahoo.current = None
    return reports


def faults(perfect, yahoo, limit):
    """What went wrong on Yahoo, in words."""
    found = []
    for name, right in perfect.books.items():
        got = yahoo.books[name]
        if got != right:
            found.append(f"The {name} differ: {list(got - right)[:3]} instead of {list(right - got)[:3]}")
    for day in WEEK:
        if day not in yahoo.closed_at or day_of(yahoo.closed_at[day]) != day:
            found.append(f"{day:%A} did not close the same evening")
    if yahoo.peak_hour > limit or yahoo.refusals:
        found.append(f"One hour had {yahoo.peak_hour} requests, and {yahoo.refusals} were refused")
    return found
