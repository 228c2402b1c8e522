"""Orders in every state that 0.1.0.dev0 could leave, and students whose past it did not record."""

import json

import pytest

MIGRATE = """
import json
from datetime import datetime, timedelta, UTC
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

released = [("accounts", "0001_initial"), ("trading", "0003_large_corrections"), ("coursework", "0001_initial")]
old = MigrationExecutor(connection).migrate(released).apps

def make(label, **values):
    return old.get_model(label).objects.create(**values)

opening = datetime(2026, 10, 5, 13, 30, tzinfo=UTC)
close = datetime(2026, 10, 5, 20, tzinfo=UTC)
teacher = make("accounts.User", username="teacher", role="teacher")
rooms = [make("accounts.Classroom", name=name, teacher=teacher) for name in ("Period 1", "Period 2")]
groups = [make("accounts.Group", name=name, classroom=room) for name, room in zip(("Otters", "Owls"), rooms)]
market = make("market.Market", name="M", source="replay", first_day=close.date(), last_day=close.date())
competition = make(
    "trading.Competition", name="Autumn", owner=teacher, market=market, settings={}, starts_on=close.date(),
    ends_on=close.date() + timedelta(30), ends_at=close + timedelta(30), now=close, target=close,
    first_trade_by_week=2020, award_places=0,
)
competition.classrooms.set(rooms)
otters, owls = [
    make("trading.Team", competition=competition, name=group.name, group=group, classroom=group.classroom,
         joined_at=opening, done_through=close, cash=0, disqualified=group.name == "Owls")
    for group in groups
]

def student(name, team, is_active=True):
    user = make("accounts.User", username=name, role="student", classroom=team.classroom, group=team.group,
                is_active=is_active)
    if is_active:
        make("trading.Membership", competition=competition, team=team, user=user)
    return user

stayed, moved, left = student("stayed", otters), student("moved", owls), student("left", otters, is_active=False)
student("never came", otters, is_active=False)
make("coursework.JournalWeek", student=left, competition=competition, week=1, text="Bye")

orders = {
    "at the open": dict(status="filled", price=500000, settled_at=opening, entered_by=moved),
    "at the close": dict(status="filled", price=500000, settled_at=close),
    "cut": dict(status="filled", price=500000, settled_at=close, cut_to=4),
    "cut to 0": dict(status="filled", price=500000, settled_at=close, cut_to=0),
    "filled with no price": dict(status="filled", settled_at=close),
    "repriced": dict(status="filled", price=510000, quote=510000, settled_at=close),
    "voided": dict(status="cancelled", voided=True, settled_at=close),
    "cancelled": dict(status="cancelled", settled_at=close),
    "waiting": dict(status="pending"),
    "waiting, disqualified": dict(status="pending", team=owls, entered_by=moved),
}
for note, values in orders.items():
    terms = dict(team=otters, side="buy", symbol="CALM", quantity=10, entered_by=stayed, note=note)
    make("trading.Order", **terms | dict(entered_at=opening - timedelta(hours=1), due_at=close) | values)

executor = MigrationExecutor(connection)
executor.migrate(executor.loader.graph.leaf_nodes())

from smg.trading.models import Competition, Enrollment, Order

outcomes = Order.objects.values_list("note", "status", "reason", "filled_quantity", "price", "source")
print(json.dumps({
    "orders": {note: outcome for note, *outcome in outcomes},
    "conditions": Competition.objects.values_list("first_trade_by_week", "award_places").get(),
    "enrollments": [
        [row.student.username, row.team.name, row.ended_at is None]
        for row in Enrollment.objects.order_by("student", "pk")
    ],
}))
"""


@pytest.mark.database
def test_each_order_gets_one_outcome_and_each_student_a_past(empty_site):
    migrated = json.loads(empty_site.python(MIGRATE))
    assert migrated["orders"] == {
        "at the open": ["filled", "", 10, 500000, "open"],
        "at the close": ["filled", "", 10, 500000, "close"],
        "cut": ["filled", "", 4, 500000, "close"],
        "cut to 0": ["cancelled", "cut_to_nothing", None, None, ""],
        "filled with no price": ["cancelled", "cut_to_nothing", None, None, ""],
        "repriced": ["filled", "", 10, 510000, "correction"],
        "voided": ["cancelled", "voided", None, None, ""],
        "cancelled": ["cancelled", "by_team", None, None, ""],
        "waiting": ["pending", "", None, None, ""],
        "waiting, disqualified": ["cancelled", "disqualified", None, None, ""],
    }
    assert migrated["conditions"] == [300, 1]
    assert migrated["enrollments"] == [
        ["stayed", "Otters", True],
        ["moved", "Otters", False],
        ["moved", "Owls", True],
        ["left", "Otters", False],
    ]
