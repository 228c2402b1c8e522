"""Plays the week twice: on a perfect feed, and through yfinance on a Yahoo that limits requests and drops bars."""

from collections import Counter
from contextlib import contextmanager, suppress
from copy import deepcopy
from datetime import timedelta
from itertools import count
from unittest.mock import patch

from django.db import transaction
from django.test import override_settings

from accounts.models import Role, User
from smg.market.live import directory, timetable
from smg.market.live.source import FeedDown
from smg.market.models import CorporateAction, DailyPrice, Suspension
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
from tests.week.report import Report

PERFECT = "tests.support.plain_source.Perfect"
YAHOO = "tests.support.fake_yahoo.source"
COMPARED = ("At the open", "At the close")
MINUTE = timedelta(seconds=61)
GIVE_UP_AT = on(WEEK[-1], 0) + timedelta(days=7)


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
            self.go_to(on(day, 21, 1))
            self.run_jobs()
            assert day in self.closed_at
            say(f"{day:%A} is played on the perfect feed")

    def play_under_pressure(self, every, say):
        """The jobs run every so many minutes. All day, another team trades in real time and students search."""
        self.world.now = on(WEEK[0], 0)
        for minute in count():
            instant = self.world.now + MINUTE
            if WEEK[-1] in self.closed_at or instant > GIVE_UP_AT:
                return
            self.go_to(instant)
            if minute % every == 0:
                self.world.missing = {bar for bar, until in self.plan.dropped.items() if instant < until}
                days_closed = len(self.closed_at)
                self.run_jobs()
                if len(self.closed_at) > days_closed:
                    say(f"{max(self.closed_at):%A} closed on Yahoo, on {instant:%A at %H:%M}")
            is_open = timetable.is_open(instant) and day_of(instant) in WEEK
            if is_open and minute % self.minutes_between_visits == 0:
                self.visit(minute)
                jobs.run_job("quotes")

    @property
    def minutes_between_visits(self):
        return max(720 // self.world.limit, 1)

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
        "suspensions": Counter(Suspension.objects.values_list("security__symbol", "cause", "day")),
    }


@contextmanager
def set_up(symbols, seed):
    """In a transaction that is rolled back."""
    week = Week(Plan(symbols, seed))
    settings = override_settings(WALL_CLOCK="tests.support.fake_yahoo.now", PRICE_SOURCE=PERFECT)
    with patch.object(fake_yahoo, "current", week.world), settings, transaction.atomic():
        week.set_up()
        yield week
        transaction.set_rollback(True)


def on_a_perfect_feed(symbols, seed, say=print):
    with set_up(symbols, seed) as week:
        week.play_in_peace(say)
        return week.report()


def on_yahoo(symbols, seed, limit, every, say=print):
    with set_up(symbols, seed) as week, override_settings(PRICE_SOURCE=YAHOO, FEED_REQUESTS_PER_HOUR=limit):
        week.world.limit = limit
        week.play_under_pressure(every, say)
        return week.report()
