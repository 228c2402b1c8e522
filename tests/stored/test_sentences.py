"""Sentences that 0.1.0.dev0 stored still read as they did, and logic still knows the ones that it looks for."""

import json

import pytest

MIGRATE = """
import json
from datetime import UTC, datetime
from django.db import IntegrityError, connection
from django.db.migrations.executor import MigrationExecutor
from smg.trading import ledger_guard

released = [
    ("accounts", "0001_initial"), ("market", "0001_initial"),
    ("trading", "0003_large_corrections"), ("oversight", "0002_large_corrections"),
]
old = MigrationExecutor(connection).migrate(released).apps
ledger_guard.install()

def make(label, **values):
    return old.get_model(label).objects.create(**values)

close = datetime(2026, 11, 20, 21, tzinfo=UTC)
day = close.date()
teacher = make("accounts.User", username="teacher", role="teacher")
market = make("market.Market", name="M", source="live", first_day=day, last_day=day)
competition = make(
    "trading.Competition", name="Autumn", owner=teacher, market=market, settings={},
    starts_on=day, ends_on=day, ends_at=close, now=close, target=close,
)
team = make("trading.Team", competition=competition, name="Otters", joined_at=close, done_through=close, cash=0)

for what in ("Audited this team", "Warned this team", "Disqualified this team", 'Added "Zoë" {0}'):
    make("trading.LogEntry", competition=competition, team=team, by="Ms. Example", what=what, reason="A note")
for message in ("", "You do not own any CALM."):
    make("trading.Order", team=team, side="sell", symbol="CALM", quantity=1, entered_at=close, status="rejected",
         message=message)
make("oversight.Flag", team=team, kind="volume", key="1", evidence="A large order.")
make("oversight.Backlog", competition=competition, by="Ms. Example", what="Corrected CALM", reason="A typo",
     since=day, teams=[team.pk])
make("oversight.Announcement", competition=competition, text="No school on Monday.")
make("oversight.Announcement", competition=competition,
     text="The competition now ends at the close on Friday, November 20.")

for symbol, barred in (
    ("CALM", ""),
    ("TRIPL", "it is a leveraged or inverse ETF, which swings far more than the market"),
    ("THIN", "fewer than 10,000 of its shares trade on an average day"),
):
    security = make("market.Security", market=market, symbol=symbol, name=symbol, kind="etf", barred=barred)
for summary in ("The next day's prices confirmed the move", "Apply a 2-for-1 split"):
    review = make("market.Review", security=security, cause="jump", starts_at=close, day=day)
    make("market.Settlement", review=review, takes_effect_at=close, summary=summary)

from django.core.management import call_command
call_command("migrate", verbosity=0)

from smg.market.models import Security, Settlement
from smg.oversight.models import Announcement, Backlog, Flag
from smg.trading.models import LogEntry, Order

try:
    LogEntry.objects.update(typed_reason="")
    guarded = False
except IntegrityError:
    guarded = True

print(json.dumps({
    "log": [[line.fact["code"], line.what, line.by, line.reason] for line in LogEntry.objects.order_by("pk")],
    "guarded": guarded,
    "orders": [order.message for order in Order.objects.order_by("pk")],
    "flag": Flag.objects.get().evidence,
    "backlog": [[backlog.by, backlog.what, backlog.reason] for backlog in Backlog.objects.all()],
    "announcements": [[note.fact and note.fact["code"], note.text] for note in Announcement.objects.order_by("pk")],
    "barred": dict(Security.objects.values_list("symbol", "barred")),
    "settlements": [[row.fact["code"], row.summary] for row in Settlement.objects.order_by("pk")],
}))
"""


@pytest.mark.database
def test_stored_sentences_become_facts_that_read_the_same(empty_site):
    assert json.loads(empty_site.python(MIGRATE)) == {
        "log": [
            ["audited", "Audited this team", "Ms. Example", "A note"],
            ["warned", "Warned this team", "Ms. Example", "A note"],
            ["disqualified", "Disqualified this team", "Ms. Example", "A note"],
            ["old_sentence", 'Added "Zoë" {0}', "Ms. Example", "A note"],
        ],
        "guarded": True,
        "orders": ["", "You do not own any CALM."],
        "flag": "A large order.",
        "backlog": [["Ms. Example", "Corrected CALM", "A typo"]],
        "announcements": [
            [None, "No school on Monday."],
            ["new_last_day", "The competition now ends at the close on Friday, November 20."],
        ],
        "barred": {"CALM": "", "TRIPL": "leveraged", "THIN": "thin"},
        "settlements": [
            ["move_confirmed", "The next day's prices confirmed the move"],
            ["old_sentence", "Apply a 2-for-1 split"],
        ],
    }
