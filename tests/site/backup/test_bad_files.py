"""A file that cannot be restored is refused before the site is closed, copied or migrated."""

import json

import pytest
from django.core.management import CommandError, call_command

from accounts.models import User
from tasks import gate
from tests.support.backups import contents_of, rewritten

NOT_WHOLE = "not a whole backup"


def changing(member, change):
    def damage(backup, path):
        rewritten(backup, path, lambda name, contents: change(contents) if name == member else contents)

    return damage


def with_a_flipped_bit(backup, path):
    rewritten(backup, path, lambda name, contents: contents)  # not compressed, so the text can be found
    path.write_bytes(path.read_bytes().replace(b"Calm Cereal", b"Balm Cereal"))


def from_a_later_version(manifest):
    return json.dumps([*json.loads(manifest), ["trading", "9999_not_written_yet"]])


DAMAGE = {
    "missing": (lambda backup, path: None, "could not be read"),
    "a folder": (lambda backup, path: path.mkdir(), "could not be read"),
    "empty": (lambda backup, path: path.touch(), NOT_WHOLE),
    "cut short": (lambda backup, path: path.write_bytes(backup.read_bytes()[:-500]), NOT_WHOLE),
    "a flipped bit": (with_a_flipped_bit, NOT_WHOLE),
    "no manifest": (changing("migrations.json", lambda contents: None), NOT_WHOLE),
    "an empty manifest": (changing("migrations.json", lambda contents: "[]"), NOT_WHOLE),
    "a manifest that is no list": (changing("migrations.json", lambda contents: "7"), NOT_WHOLE),
    "a table missing": (changing("trading_team", lambda contents: None), NOT_WHOLE),
    "half a row": (changing("trading_team", lambda contents: contents[:-9]), NOT_WHOLE),
    "a short row": (changing("trading_team", lambda contents: "[1]"), NOT_WHOLE),
    "not a date": (changing("trading_team", lambda contents: contents.replace(b"2026-", b"soon-")), NOT_WHOLE),
    "a later version": (changing("migrations.json", from_a_later_version), "later version"),
}


@pytest.fixture
def untouched(db, settings, tmp_path, monkeypatch):
    """Fails the test if the gate is closed or a safety backup is written."""
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(gate, "closed", lambda: pytest.fail("the site was closed"))
    yield
    assert not list(tmp_path.glob("before-*"))


@pytest.mark.parametrize("kind", DAMAGE)
def test_a_damaged_file_is_refused(kind, backup, tmp_path, untouched):
    damage, message = DAMAGE[kind]
    damage(backup, tmp_path / "damaged.zip")
    with pytest.raises(CommandError, match=message):
        call_command("restore", "--replace", tmp_path / "damaged.zip")


def test_a_site_with_accounts_is_not_closed_without_replace(backup, untouched):
    User.objects.create(username="teacher")
    with pytest.raises(CommandError, match="Add --replace"):
        call_command("restore", backup)


@pytest.mark.database
def test_rows_that_do_not_fit_together_leave_the_site_as_it_was(school, backup, tmp_path):
    add_a_teacher = "from accounts.models import User; print(User.objects.create(username='{}').pk)"
    first = int(school.python(add_a_teacher.format("first")))
    before = contents_of(school)
    changing("accounts_classroom", lambda contents: "")(backup, tmp_path / "no classes.zip")
    assert "do not fit together" in school.run("restore", "--replace", str(tmp_path / "no classes.zip")).stderr
    assert contents_of(school) == before
    assert int(school.python(add_a_teacher.format("second"))) == first + 1
