"""Which errors mean a full disk. The databases' are raised by the databases themselves."""

import errno
import os
import sqlite3
from contextlib import closing

import pytest
from django.db import OperationalError, connection, transaction

from smg.site import full_disk


def os_error(number):
    return OSError(number, os.strerror(number))


def run_out_of_room():
    if connection.vendor == "postgresql":
        with transaction.atomic():
            connection.cursor().execute("DO $$ BEGIN RAISE disk_full USING MESSAGE = 'Kein Platz'; END $$")
    else:
        with closing(sqlite3.connect(":memory:")) as small, connection.wrap_database_errors:
            small.execute("PRAGMA max_page_count = 1")
            small.execute("CREATE TABLE notes (words)")


def test_the_databases_own_error_is_known(db):
    with pytest.raises(OperationalError) as caught:
        run_out_of_room()
    assert full_disk.caused(caught.value)
    assert full_disk.caused(caught.value.__cause__)


def test_a_postgresql_with_no_room_for_a_connection_is_known():
    assert full_disk.caused(OperationalError("FATAL: could not write init file: No space left on device"))


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EDQUOT])
def test_a_files_error_is_known_however_it_is_wrapped(number):
    later = ValueError("while cleaning up")
    later.__context__ = os_error(number)
    assert full_disk.caused(ExceptionGroup("jobs", [KeyError(), later]))


def test_sqlites_vaguer_errors_count_only_if_the_disk_refuses_a_file(tmp_path, monkeypatch):
    with pytest.raises(sqlite3.OperationalError, match="unable to open") as caught:
        sqlite3.connect(tmp_path / "no such folder" / "smg.sqlite3")
    assert not full_disk.caused(caught.value)

    def refuse(**options):
        raise os_error(errno.ENOSPC)

    monkeypatch.setattr("tempfile.TemporaryFile", refuse)
    assert full_disk.caused(caught.value)


@pytest.mark.parametrize(
    "error",
    [None, OperationalError("database is locked"), os_error(errno.EACCES), ValueError("No space left on device")],
)
def test_other_errors_are_not(error):
    assert not full_disk.caused(error)


def test_an_error_that_is_its_own_cause_is_not():
    error = ValueError()
    error.__cause__ = error
    assert not full_disk.caused(error)
