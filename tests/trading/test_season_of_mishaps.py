"""Everything that can happen to a competition, in any order. Hypothesis searches for an order that breaks a promise."""

from contextlib import ExitStack, suppress
from datetime import date, timedelta

import pytest
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Sum
from hypothesis import HealthCheck, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from hypothesis.stateful import run_state_machine_as_test as search

from accounts import classes
from accounts.models import User
from smg.coursework import erasure, journals, moves
from smg.market import calendar
from smg.market.settlements import RESUME
from smg.oversight import corrections, publishing
from smg.oversight.corrections import posting
from smg.oversight.models import Award
from smg.reports import gradebook
from smg.rules.money import to_price
from smg.rules.securities import ActionKind
from smg.trading import clock, forced_sales, interventions, orders, plans, stop_restatement, suspensions, teams
from smg.trading.audit import audit
from smg.trading.errors import Conflict
from smg.trading.models import Competition, LedgerEntry, Order
from tests.support.cast import Cast, make_class
from tests.support.markets import at

LAST_DAY = date(2026, 10, 16)
TRADING_DAYS = [session.day for session in calendar.sessions_between(date(2026, 10, 1), LAST_DAY)]
WAYS_TO_WAIT = [{}, {}, {"until": "10-30"}, {"stop": "60", "until": "10-09"}, {"trail": "0.1", "until": "10-30"}]

symbols = st.sampled_from(["RISE", "FALL", "TWIN", "GONE"])
any_of_them = st.integers(0, 11)
days = st.sampled_from(TRADING_DAYS)
dollars = st.sampled_from([5, 41, 100, 300])


def pick(rows, number):
    rows = list(rows)
    return rows[number % len(rows)] if rows else None


def if_allowed():
    """The product may refuse anything with a reason. It may not fail."""
    return suppress(Conflict, ValidationError)


class Season(RuleBasedStateMachine):
    seen = set()  # what the search has come across, so that a test can tell that it got somewhere

    def __init__(self):
        super().__init__()
        self.undoing = ExitStack()
        self.undoing.enter_context(transaction.atomic())
        self.cast = Cast()
        self.teacher = self.cast.teacher
        self.classes = [self.cast.classroom, make_class(self.teacher, "Period 2", Owls=["Dev", "Eli"])]
        self.cast.start(classrooms=self.classes, ends_on=LAST_DAY, standing_orders=True)
        self.published = None

    def teardown(self):
        transaction.set_rollback(True)
        self.undoing.close()

    @property
    def competition(self):
        return Competition.objects.get(pk=self.cast.competition.pk)

    def students(self):
        return User.objects.filter(classroom__in=self.classes).order_by("pk")

    def orders(self, **conditions):
        return Order.objects.filter(team__competition=self.cast.competition, **conditions).order_by("pk")

    def post(self, make_correction, *arguments):
        """What is posted is what was previewed."""
        with if_allowed():
            shown = posting.preview(self.competition, make_correction(*arguments))
            posted = posting.post(self.competition, self.teacher, make_correction(*arguments), "Why", shown.previewed)
            assert [(change.team, change.after) for change in posted.changes] == [
                (change.team, change.after) for change in shown.changes
            ]
            self.seen.add(make_correction.__name__)

    @initialize()
    def everyone_holds_something(self):
        clock.advance(self.competition, at("10-01 10:00"))
        for student, symbol in enumerate(["RISE", "TWIN", "FALL", "GONE"]):
            self.enter_an_order(student, "buy", 400, symbol, None, {})
            self.enter_an_order(student, "sell", 100, symbol, None, {})
            self.enter_an_order(student, "sell", 50, symbol, None, {"trail": "0.2", "until": "10-14"})

    @rule(
        student=any_of_them,
        side=st.sampled_from(["buy", "buy", "sell", "sell", "short", "cover"]),
        quantity=st.sampled_from([10, 101, 300, 900]),
        symbol=symbols,
        limit=st.sampled_from([None, None, None, 45, 110]),
        waiting=st.sampled_from(WAYS_TO_WAIT),
    )
    def enter_an_order(self, student, side, quantity, symbol, limit, waiting):
        playing = self.students().filter(memberships__competition=self.cast.competition)
        if by := pick(playing, student):
            with if_allowed():
                self.cast.order(side, quantity, symbol, limit, by=by, note="A reason", **waiting)

    @rule(order=any_of_them)
    def cancel_an_order(self, order):
        by_a_member = self.orders(status="pending", team__memberships__user=F("entered_by"))
        if waiting := pick(by_a_member, order):
            with if_allowed():
                orders.cancel_order(waiting, waiting.entered_by)

    @rule(hours=st.sampled_from([7, 17, 24, 72, 130]))
    def move_the_clock(self, hours):
        competition = self.competition
        with if_allowed():
            clock.advance(competition, min(competition.now + timedelta(hours=hours), competition.ends_at))

    @rule(symbol=symbols | st.just("IDX"), day=days, price=dollars, is_the_open=st.booleans())
    def correct_a_price(self, symbol, day, price, is_the_open):
        prices = (to_price(price), None) if is_the_open else (None, to_price(price))
        played = min(day, self.competition.now.date())
        self.post(corrections.price, self.competition, self.teacher, symbol, played, *prices)

    @rule(
        symbol=symbols,
        day=days,
        action=st.sampled_from([("split", "1:1000"), ("split", "3:2"), ("dividend", "2"), ("cash_out", "7")]),
    )
    def add_a_corporate_action(self, symbol, day, action):
        kind, value = action
        self.post(corrections.action, self.competition, self.teacher, symbol, day, ActionKind(kind), value)

    @rule(action=any_of_them)
    def remove_a_corporate_action(self, action):
        if row := pick(corrections.entered_by_hand(self.competition), action):
            self.post(corrections.undo_action, self.competition, self.teacher, row)

    @rule(order=any_of_them)
    def void_a_trade(self, order):
        self.post(corrections.void, pick(self.orders(), order))

    @rule(order=any_of_them)
    def restore_a_trade(self, order):
        if voided := pick(self.orders(reason="voided"), order):
            self.post(corrections.restore, voided)

    @rule(order=any_of_them, price=dollars)
    def reprice_a_trade(self, order, price):
        self.post(corrections.reprice, pick(self.orders(), order), to_price(price))

    @rule(symbol=symbols)
    def suspend_or_resume(self, symbol):
        if not self.resume_all():
            with if_allowed():
                suspensions.suspend(self.competition, symbol, "Checking", self.teacher)
                self.seen.add("suspend")

    def resume_all(self):
        listed = list(suspensions.open_suspensions(self.competition))
        for suspension in listed:
            resume = RESUME
            if self.competition.finished:
                self.post(corrections.settlement, self.competition, self.teacher, suspension, resume)
            else:
                with if_allowed():
                    suspensions.settle(self.competition, suspension, resume, self.teacher)
        return listed

    @rule(symbol=symbols)
    def force_a_sale(self, symbol):
        with if_allowed():
            forced_sales.force_sale(self.competition, self.teacher, symbol, "Not allowed")

    @rule(team=any_of_them)
    def disqualify_or_reinstate(self, team):
        chosen = pick(self.competition.teams.order_by("pk"), team)
        action = "reinstate" if chosen.disqualified else "disqualify"
        with if_allowed():
            interventions.act_on_team(chosen, self.teacher, action, "Why")
            self.seen.add(action)

    @rule(student=any_of_them, week=any_of_them)
    def hand_in_a_journal(self, student, week):
        if writer := pick(self.students().filter(is_active=True), student):
            number = pick(journals.weeks_so_far(self.competition), week).number
            journals.hand_in(writer, self.competition, number, "What we did")

    @rule(
        student=any_of_them,
        change=st.sampled_from(["other class", "other team", "new team", "withdraw or restore", "erase"]),
        choice=any_of_them,
    )
    def change_a_roster(self, student, change, choice):
        """Nobody else's credit falls, and nor does theirs unless they are erased."""
        chosen = pick(self.students(), student)
        if chosen is None:
            return
        before = self.credit()
        if change == "other class":
            moves.move_students([chosen], self.classes[chosen.classroom == self.classes[0]], self.teacher)
        elif change == "withdraw or restore":
            withdraw_or_restore = moves.withdraw if chosen.is_active else moves.restore
            withdraw_or_restore(chosen, self.teacher)
        elif change == "erase":
            before.pop(chosen.pk, None)
            erasure.erase(chosen, self.teacher)
        else:
            group = pick(chosen.classroom.groups.order_by("pk"), choice) if change == "other team" else None
            place = str(group.pk) if group else classes.NEW_GROUP
            classes.rearrange(chosen.classroom, chosen.classroom.name, {}, {chosen.pk: place})
            teams.follow_class(chosen.classroom)
        after = self.credit()
        for pk, earned in before.items():
            assert all(now >= then for now, then in zip(after[pk], earned, strict=True)), (change, earned, after[pk])
        self.seen.add(change)

    def credit(self):
        competition = self.competition
        earned = {}
        for classroom in self.classes:
            for grade in gradebook.grades(competition, classroom, plans.plan_for(competition, classroom)):
                assert grade.student.pk not in earned, "a student is in two gradebooks"
                if grade.has_credit:
                    earned[grade.student.pk] = (
                        grade.reasons.done,
                        grade.journal.done,
                        grade.holdings.done,
                        grade.score or 0,
                    )
        return earned

    @precondition(lambda self: self.competition.now >= at("10-08 00:00") and not self.published)
    @rule()
    def finish_and_publish(self):
        with if_allowed():
            clock.advance(self.competition, self.competition.ends_at)
        self.resume_all()
        with if_allowed():
            publishing.publish(self.competition, self.teacher, "Checked")
            self.published = self.results()
            self.seen.add("publish")

    def results(self):
        competition = self.competition
        return (
            list(Award.objects.values_list("fact", "place", "team", "hundredths")),
            list(LedgerEntry.every.order_by("pk").values_list("pk", "cash")),
            list(self.orders().values_list("pk", "status", "filled_quantity", "price")),
            [
                (team.pk, team.cash, team.disqualified, list(team.ranks.order_by("day").values()))
                for team in competition.teams.filter(orders__isnull=False).distinct().order_by("pk")
            ],
        )

    @invariant()
    def the_audit_passes(self):
        assert list(audit()) == []

    @invariant()
    def each_order_has_one_outcome(self):
        competition = self.competition
        traded = dict(LedgerEntry.objects.exclude(order=None).values_list("order").annotate(Sum("quantity")))
        for order in self.orders().select_related("team"):
            self.seen.add(order.reason or order.status)
            is_filled = order.status == "filled"
            assert abs(traded.get(order.pk, 0)) == (order.filled_quantity or 0)
            assert bool(order.filled_quantity) == bool(order.price) == is_filled
            assert (order.settled_at is None) == (order.status == "pending")
            if order.status == "pending":
                assert not competition.finished
                assert order.forced or not order.team.disqualified
            elif not is_filled:
                assert order.reason
                assert order.message

    @invariant()
    def each_stop_rests_on_the_prices_as_they_now_are(self):
        standing = self.orders().standing()
        before = list(standing.values())
        stop_restatement.restate(self.competition, standing)
        assert list(standing.values()) == before

    @invariant()
    def published_results_stand(self):
        if self.published:
            assert self.results() == self.published


@pytest.mark.usefixtures("db")
def test_no_order_of_events_breaks_a_promise():
    corrected = {"price", "action", "void", "restore", "reprice"}
    rosters = {"other class", "other team", "withdraw or restore", "erase"}
    outcomes = {"pending", "filled", "voided", "cut_to_nothing", "expired"}
    mishaps = corrected | rosters | outcomes | {"suspend", "disqualify", "publish"}
    twelve_seasons = settings(max_examples=12, stateful_step_count=40, suppress_health_check=list(HealthCheck))
    # What a seed reaches changes with the source's constants, so the search goes on until it has seen everything.
    for number in range(10):
        search(seed(number)(Season), settings=twelve_seasons)
        if mishaps <= Season.seen:
            break
    assert mishaps - Season.seen == set()
