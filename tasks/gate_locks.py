"""The gate's two locks, for each database. None of them is waited for, and all are let go when their holder dies."""

import sqlite3
import threading
from contextlib import suppress
from enum import Enum
from typing import Protocol
from zlib import crc32

from django.db import Error, connection


class Lock(Enum):
    ENTRANCE = "entrance"
    SITE = "site"


class Locks(Protocol):
    def enter(self) -> bool:
        """Share the site's lock, unless either lock has been taken."""

    def leave(self) -> None: ...

    def take(self, lock: Lock) -> bool:
        """Hold a lock alone, unless someone else has it or shares it."""

    def release(self, lock: Lock) -> None: ...


class AdvisoryLocks:
    """PostgreSQL's own, which every machine sees. They belong to the connection that does the work."""

    KEYS = {lock: crc32(f"gate {lock.value}".encode()) for lock in Lock}

    def enter(self) -> bool:
        # The entrance is held only for the length of this statement.
        return self._ask(
            f"CASE WHEN pg_try_advisory_xact_lock_shared({self.KEYS[Lock.ENTRANCE]}) "
            f"THEN pg_try_advisory_lock_shared({self.KEYS[Lock.SITE]}) ELSE false END"
        )

    def leave(self) -> None:
        self._unlock(f"pg_advisory_unlock_shared({self.KEYS[Lock.SITE]})")

    def take(self, lock: Lock) -> bool:
        return self._ask(f"pg_try_advisory_lock({self.KEYS[lock]})")

    def release(self, lock: Lock) -> None:
        self._unlock(f"pg_advisory_unlock({self.KEYS[lock]})")

    def _ask(self, question: str) -> bool:
        with connection.cursor() as cursor:
            cursor.execute(f"SELECT {question}")
            return bool(cursor.fetchone()[0])

    def _unlock(self, call: str) -> None:
        if connection.connection is None:
            return
        try:
            self._ask(call)
        except Error:
            with suppress(Error):
                connection.close()  # which lets go of it too


class FileLocks:
    """Two empty databases beside SQLite's own. Reading one shares its lock, on Windows as elsewhere."""

    READ = "SELECT 1 FROM sqlite_master"
    # On Windows, two readers that start together can get in each other's way for an instant.
    BUSY_SECONDS = 0.05

    def __init__(self, database: str) -> None:
        self.files = {
            lock: sqlite3.connect(f"{database}.{lock.value}-lock", timeout=self.BUSY_SECONDS, isolation_level=None)
            for lock in Lock
        }

    def enter(self) -> bool:
        return self._try(Lock.ENTRANCE, self.READ) and self._try(Lock.SITE, "BEGIN", self.READ)

    def leave(self) -> None:
        self.release(Lock.SITE)

    def take(self, lock: Lock) -> bool:
        return self._try(lock, "PRAGMA journal_mode=MEMORY", "BEGIN EXCLUSIVE")

    def release(self, lock: Lock) -> None:
        self.files[lock].rollback()

    def _try(self, lock: Lock, *statements: str) -> bool:
        try:
            for statement in statements:
                self.files[lock].execute(statement).fetchall()
        except sqlite3.OperationalError as error:
            self.release(lock)
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise
            return False
        return True


class _OpenFiles(threading.local):
    def __init__(self) -> None:
        self.by_database: dict[str, FileLocks] = {}


_open_files = _OpenFiles()


def locks_for_this_thread() -> Locks:
    if connection.vendor == "postgresql":
        return AdvisoryLocks()
    database = str(connection.settings_dict["NAME"])
    if database not in _open_files.by_database:
        _open_files.by_database[database] = FileLocks(database)
    return _open_files.by_database[database]
