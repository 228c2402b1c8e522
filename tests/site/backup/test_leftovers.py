"""Nothing that spoke of the old rows is believed after a restore."""

import io
from datetime import date

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from knox.models import AuthToken

from accounts import invitations
from games.lessons import replay, running
from smg.common.cache import RevisionCache
from smg.market.models import Security
from smg.once import receipts
from smg.once.models import Receipt
from smg.trading.models import Competition
from tasks import jobs, spreading
from tasks.models import Audit
from tests.support.cast import Cast, api_of, browser_of
from tests.support.lessons import play_defaults
from tests.support.markets import at


@pytest.fixture
def cast(committed):
    return Cast()


@pytest.fixture
def back_up(tmp_path, settings):
    """Takes a backup, and returns the function that restores it."""
    settings.DATA_DIR = tmp_path

    def back_up():
        call_command("backup", tmp_path / "backup.zip", stdout=io.StringIO())
        return lambda: call_command("restore", "--replace", tmp_path / "backup.zip", stdout=io.StringIO())

    return back_up


def test_sessions_receipts_and_the_nightly_audits_place_are_forgotten(cast, back_up):
    browser_of(cast.ada)
    receipts.claim("a form that was sent")
    Audit.objects.create(night=date(2026, 10, 1), through_team=cast.otters.pk)
    back_up()()
    assert [model.objects.count() for model in (Session, Receipt, Audit)] == [0, 0, 0]


def test_an_api_token_works_only_if_both_the_site_and_the_backup_had_it(cast, back_up):
    kept = api_of(cast.ada)
    revoked = api_of(cast.ben)
    restore = back_up()
    AuthToken.objects.filter(user=cast.ben).delete()
    newer = api_of(cast.cleo)
    restore()
    assert [api.get("/api/v1/competitions/").status_code for api in (kept, revoked, newer)] == [200, 401, 401]


def test_an_invitation_that_was_used_since_the_backup_stays_used(cast, back_up):
    used, waiting = (invitations.invite(cast.coordinator, program=cast.program) for _ in range(2))
    restore = back_up()
    invitations.accept(invitations.find(used), cast.teacher)
    restore()
    assert [bool(invitations.find(token)) for token in (used, waiting)] == [False, True]


def test_an_id_that_was_given_out_since_the_backup_is_not_given_again(cast, back_up):
    cast.order("buy", 10, "CALM")
    restore = back_up()
    lost = cast.order("buy", 20, "CALM")
    restore()
    assert cast.order("buy", 30, "CALM").pk > lost.pk


def test_a_task_that_was_queued_before_does_nothing(cast, back_up, settings, monkeypatch):
    queue = []
    Competition.objects.update(target=at("10-01 16:00"))
    settings.REDIS_URL = "redis://unused"
    monkeypatch.setattr(spreading, "STEPS_IN_PLACE", 0)
    monkeypatch.setattr(spreading, "depth", lambda name: len(queue))
    monkeypatch.setattr(spreading.current_app, "send_task", lambda name, arguments, **options: queue.append(arguments))
    jobs.move_clocks()
    back_up()()
    spreading.run_range(*queue.pop())
    assert Competition.objects.get().advancing

    jobs.move_clocks()
    spreading.run_range(*queue.pop())
    assert not Competition.objects.get().advancing


def test_prices_are_read_afresh(cast, back_up):
    cache = RevisionCache(10)

    def recall(answer):
        revisions = dict(Security.objects.filter(symbol="CALM").values_list("pk", "revision"))
        return list(cache.get_many("a test", revisions, lambda ids: answer).values())

    recall("before")
    back_up()()
    assert recall("after") == ["after"]


def test_a_board_is_replayed_from_the_restored_moves(cast, back_up):
    lesson = running.create(cast.teacher, "holding", {}, cast.classroom)
    running.start(lesson)
    restore = back_up()
    table = lesson.tables.get()
    play_defaults(table)
    table.refresh_from_db()
    remembered = replay.state_of(table)
    remembered.say("A line from a history that the restore takes back.")
    replay.remember(table, remembered)
    restore()

    restored = lesson.tables.get()
    assert restored.moves < table.moves
    play_defaults(table)
    restored.refresh_from_db()
    assert restored.moves == table.moves
    assert replay.state_of(restored).news == remembered.news[:-1]
