"""A backup, a restore or an upgrade's copy that is killed halfway."""

import os
import time

import pytest

from smg.site.backup.whole_files import drafted
from tests.support.backups import contents_of, killed_after, rows_in, safety_backups
from tests.support.server import Site, wait_for

AN_ORDER = {"side": "buy", "symbol": "CALM", "quantity": 10}
KILL_THE_COPY = """
import os, sqlite3
from django.core.management import call_command
from django.db import connection

class Dying(sqlite3.Connection):
    def backup(self, target):
        super().backup(target, pages=1, progress=lambda *counts: os._exit(9))

connection.settings_dict["OPTIONS"]["factory"] = Dying
call_command("migrate")
"""


@pytest.mark.database
def test_a_killed_backup_leaves_nothing_under_its_name(school, backup, tmp_path):
    path = tmp_path / "today.zip"
    with killed_after(school, "smg.site.backup.backups._write_table", "backup", path):
        assert not path.exists()
    assert not path.exists()
    assert school.run("backup", str(path)).stderr == ""
    assert rows_in(path) == rows_in(backup)


@pytest.mark.database
@pytest.mark.parametrize(
    ("step", "safety_backups_left"),
    [("smg.site.backup.backups._write_table", 0), ("smg.site.backup.restoring._delete_other_than", 1)],
    ids=["during the safety backup", "just before the commit"],
)
def test_a_killed_restore_leaves_the_site_open_and_unchanged(
    school, tokens, unrelated_backup, step, safety_backups_left
):
    team, token = next(iter(tokens["teams"].items()))

    def buy():
        return school.call(f"teams/{team}/orders/", AN_ORDER, token)[0]

    school.start()
    assert buy() == 201
    before = contents_of(school)
    with killed_after(school, step, "restore", "--replace", unrelated_backup):
        assert {buy() for _ in range(15)} == {503}  # more than the server has threads
        assert school.is_up()
    wait_for(lambda: school.call("competitions/", token=token)[0] == 200)
    assert contents_of(school) == before
    assert [rows_in(path) for path in safety_backups(school)] == [before] * safety_backups_left
    assert buy() == 201


def test_a_killed_copy_before_an_upgrade_leaves_nothing_under_its_name(tmp_path):
    site = Site(tmp_path)
    site.run("migrate", "accounts")
    assert site.run("shell", "-c", KILL_THE_COPY).returncode == 9
    assert not list((tmp_path / "data").glob("before-upgrade-*"))


def test_a_file_that_cannot_be_finished_leaves_no_draft(tmp_path):
    with pytest.raises(OSError, match="disk full"), drafted(tmp_path / "today.zip"):
        raise OSError("disk full")
    assert not list(tmp_path.iterdir())


def test_a_file_that_took_the_name_meanwhile_is_not_replaced(tmp_path):
    with pytest.raises(FileExistsError), drafted(tmp_path / "today.zip"):
        (tmp_path / "today.zip").write_text("another backup")
    assert (tmp_path / "today.zip").read_text() == "another backup"


def test_drafts_are_cleared_away_after_a_day(tmp_path):
    two_days_ago = time.time() - 2 * 24 * 60 * 60
    for name in ("smg-unfinished-old.part", "yesterday.zip"):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (two_days_ago, two_days_ago))
    (tmp_path / "smg-unfinished-new.part").touch()
    with drafted(tmp_path / "today.zip"):
        pass
    assert {path.name for path in tmp_path.iterdir()} == {"smg-unfinished-new.part", "today.zip", "yesterday.zip"}
