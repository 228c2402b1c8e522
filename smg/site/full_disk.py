"""Telling a full disk from other failures, and remembering when one last refused a write."""

import errno
import logging
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime

import redis
from django.conf import settings
from django.core.cache import cache
from django.db import OperationalError
from django.utils import timezone

logger = logging.getLogger(__name__)
NO_ROOM = (errno.ENOSPC, errno.EDQUOT)
POSTGRESQL_DISK_FULL = "53100"
# SQLite's words, and those of a PostgreSQL that has no room to accept a connection, which come with no code.
DATABASES_WORDS = ("database or disk is full", "No space left on device")
# SQLite gives these for a quota, or for a log or index that cannot be made, and for other faults too.
SQLITE_UNSURE = (sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN)
TRIAL_BYTES = 65_536
LAST_REFUSAL = "full-disk:last-refusal"
REMEMBERED_SECONDS = 24 * 60 * 60
SECONDS_BETWEEN_REPORTS = 60


def caused(error: BaseException | None) -> bool:
    """Whether a full disk caused this error, however it has been wrapped since."""
    return any(_means_no_room(link) for link in _chain(error))


def _chain(error: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    waiting = [error]
    while waiting:
        link = waiting.pop()
        if link is not None and id(link) not in seen:
            seen.add(id(link))
            yield link
            waiting += [link.__cause__, link.__context__, *getattr(link, "exceptions", ())]


def _means_no_room(error: BaseException) -> bool:
    if isinstance(error, OSError):
        return error.errno in NO_ROOM
    if isinstance(error, OperationalError):
        return any(words in str(error) for words in DATABASES_WORDS)
    if isinstance(error, sqlite3.Error):
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF  # The higher bits only give detail.
        return code == sqlite3.SQLITE_FULL or (code in SQLITE_UNSURE and _refuses_a_small_file())
    return getattr(error, "sqlstate", None) == POSTGRESQL_DISK_FULL


def _refuses_a_small_file() -> bool:
    try:
        with tempfile.TemporaryFile(dir=settings.DATA_DIR) as trial:
            trial.write(bytes(TRIAL_BYTES))
    except OSError as error:
        return error.errno in NO_ROOM
    return False


def last_refusal() -> datetime | None:
    """Within the last day, in any process. It is all that the site can know about PostgreSQL's disk."""
    try:
        instant: datetime | None = cache.get(LAST_REFUSAL)
    except redis.RedisError:
        return None
    return instant


class LogFilter(logging.Filter):
    """Every job fails at every turn on a full disk. One line a minute stands for all of their tracebacks."""

    def __init__(self) -> None:
        super().__init__()
        self.quiet_until = 0.0

    def filter(self, record: logging.LogRecord) -> bool:
        if not record.exc_info or not caused(record.exc_info[1]):
            return True
        if time.monotonic() >= self.quiet_until:
            self.quiet_until = time.monotonic() + SECONDS_BETWEEN_REPORTS
            logger.error(
                "A disk is full, so work cannot be saved. Free some space where the database, the data folder (%s) "
                "or temporary files are kept. The site then carries on by itself.",
                settings.DATA_DIR,
            )
            with suppress(redis.RedisError):
                cache.set(LAST_REFUSAL, timezone.now(), REMEMBERED_SECONDS)
        return False
