"""Backups, upgrades, and running behind an HTTPS proxy, through the real commands."""

import io
import os
import sqlite3
import urllib.request
from zipfile import ZipFile

import pytest
from django.core.management import call_command

from accounts import adults
from smg.site import server
from tests.support.backups import rows_in
from tests.support.server import DIRECT, Site

pytestmark = pytest.mark.database
A_TERM = """
from games.lessons import running
from tests.support.cast import Cast
from tests.support.lessons import play_defaults
from tests.support.subjects import subjects_of
subjects_of(cast := Cast())
running.start(lesson := running.create(cast.teacher, "holding", {}, cast.classroom))
for step in range(1, 20):
    play_defaults(lesson.tables.get())
running.pause(lesson)
"""
BOARDS = """
from games.lessons.models import Table
from games.lessons.replay import state_of
print([(table.moves, state_of(table).news) for table in Table.objects.order_by("pk")])
"""


def test_a_running_sqlite_site_is_backed_up_and_restored_whole_on_this_database(empty_site, tmp_path):
    (folder := tmp_path / "laptop").mkdir()
    laptop = Site(folder)
    backup = tmp_path / "term.zip"
    laptop.postgres = None
    with laptop:
        laptop.migrated().python(A_TERM)
        assert laptop.start().run("backup", str(backup)).returncode == 0
        assert "File exists" in laptop.run("backup", str(backup)).stderr
        assert "has accounts" in laptop.run("restore", str(backup)).stderr
        boards = laptop.python(BOARDS)
    assert os.name == "nt" or backup.stat().st_mode & 0o077 == 0
    (cut := tmp_path / "cut.zip").write_bytes(backup.read_bytes()[:-500])
    assert "not a whole backup" in empty_site.run("restore", str(cut)).stderr
    assert empty_site.run("restore", str(backup)).stderr == ""
    empty_site.run("backup", str(tmp_path / "again.zip"))
    assert rows_in(tmp_path / "again.zip") == rows_in(backup)
    assert len(rows_in(backup)["trading_ledgerentry"]) > 5
    assert (empty_site.python(BOARDS), empty_site.run("audit").returncode) == (boards, 0)
    assert empty_site.run("adduser", "newcomer", "--password-stdin", stdin="chalk dust 42").returncode == 0


def test_a_running_site_is_put_back_to_its_backup(site, tmp_path):
    site.python(A_TERM + "cast.teacher.set_password('chalk dust 42'); cast.teacher.save()")
    token = site.start().call("tokens/", {"username": "teacher", "password": "chalk dust 42"})[1]["token"]

    def seen():
        return [site.call(path, token=token) for path in ("competitions/1/rankings/", "teams/1/portfolio/")]

    before = seen()
    boards = site.python(BOARDS)
    backup = tmp_path / "term.zip"
    site.run("backup", str(backup))
    site.call("competitions/1/advance/", {"to": "2026-11-02T16:00:00-05:00"}, token)
    assert (later := seen()) != before
    with ZipFile(backup) as whole, ZipFile(damaged := tmp_path / "damaged.zip", "w") as copy:
        for name in whole.namelist():
            copy.writestr(name, b"[1," if name == "trading_order" else whole.read(name))
    assert "Nothing was restored" in site.run("restore", "--replace", str(damaged)).stderr
    assert seen() == later
    assert site.run("restore", "--replace", str(backup)).stderr == ""
    assert (seen(), site.python(BOARDS), site.run("audit").returncode) == (before, boards, 0)
    deleting = "from django.db import connection; connection.cursor().execute('DELETE FROM trading_ledgerentry')"
    assert "append-only" in site.run("shell", "-c", deleting).stderr
    assert site.run("restore", "--replace", str(max((tmp_path / "data").glob("before-restore-*")))).stderr == ""
    assert seen() == later


def test_an_older_backup_is_migrated_and_sqlite_is_copied_before_an_upgrade(tmp_path):
    old = Site(tmp_path / "old")
    new = Site(tmp_path / "new")
    old.run("migrate", "trading")
    old.python("from accounts.models import User; User.objects.create(username='kept')")
    old.run("backup", str(tmp_path / "old.zip"))
    assert new.run("restore", str(tmp_path / "old.zip")).stderr == ""
    assert new.python("from accounts.models import User; print(User.objects.get().lessons.count())") == "0"
    for _ in range(2):
        old.run("migrate")
    [copy] = (tmp_path / "old" / "data").glob("before-upgrade-*.sqlite3")
    assert sqlite3.connect(copy).execute("SELECT username FROM accounts_user").fetchall() == [("kept",)]


def test_a_weak_key_is_refused(site):
    site.env["SMG_SECRET_KEY"] = "change-me"
    assert "SMG_SECRET_KEY is too easy to guess" in site.run("check").stderr


def test_forwarded_headers_are_trusted_only_behind_a_proxy(site):
    def headers():
        request = urllib.request.Request(f"{site.url}/sign-in/", headers={"X-Forwarded-Proto": "https"})
        return DIRECT.open(request).headers

    site.start()
    assert ("Strict-Transport-Security" in headers(), "Secure" in headers()["Set-Cookie"]) == (False, False)
    site.kill()
    site.env["SMG_HTTPS_PROXY"] = "1"
    site.start()
    assert ("Strict-Transport-Security" in headers(), "Secure" in headers()["Set-Cookie"]) == (True, True)
    assert site.run("check", "--deploy", "--tag", "security", "--fail-level", "WARNING").returncode == 0


def test_only_the_classroom_option_goes_beyond_this_computer(monkeypatch):
    served = []
    monkeypatch.setattr(server, "migrate", lambda: None)
    monkeypatch.setattr(server, "resolve", lambda host, port: host)
    monkeypatch.setattr(server, "network_address", lambda: "192.0.2.20")
    monkeypatch.setattr(server, "serve", lambda address, port, names: served.append((address, names[0])))
    monkeypatch.setattr(adults, "needs_operator", lambda: False)
    call_command("serve", stdout=(alone := io.StringIO()))
    call_command("serve", "--classroom", stdout=(shared := io.StringIO()))
    assert served == [("127.0.0.1", "127.0.0.1"), ("0.0.0.0", "192.0.2.20")]
    assert "http://192.0.2.20:8000/" in shared.getvalue()
    assert ["without encryption" in said.getvalue() for said in (alone, shared)] == [False, True]


@pytest.mark.parametrize(
    ("variables", "message"),
    [({"SMG_WEB_WORKERS": "2"}, "if REDIS_URL is set"), ({"SMG_DEBUG": "1", "SMG_HTTPS_PROXY": "1"}, "cannot be used")],
)
def test_unsafe_settings_are_refused(variables, message, tmp_path):
    (site := Site(tmp_path)).env.update(variables)
    assert message in site.run("serve").stderr
