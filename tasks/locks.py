"""A lock that holds across every machine of a site."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from zlib import crc32

from django.db import Error, connection


@contextmanager
def site_wide_lock(name: str, *, wait: bool) -> Iterator[bool]:
    """Gives whether it was taken. PostgreSQL lets go when a holder dies. SQLite's one machine needs none."""
    if connection.vendor != "postgresql":
        yield True
        return
    key = crc32(name.encode())
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s), true" if wait else "SELECT pg_try_advisory_lock(%s)", [key])
        taken = cursor.fetchone()[-1]
    try:
        yield taken
    finally:
        if taken:
            with suppress(Error), connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_unlock(%s)", [key])
