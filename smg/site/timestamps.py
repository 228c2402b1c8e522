"""Reading PostgreSQL's timestamps quickly.

Django's own loader parses each one in Python, which took a tenth of a national close.
"""

from datetime import UTC, datetime
from functools import lru_cache

from django.db.backends.base.base import BaseDatabaseWrapper
from psycopg.abc import Buffer
from psycopg.adapt import Loader


class TimestampLoader(Loader):
    timezone = UTC  # Django puts its own loader back unless this is the connection's zone.

    def load(self, data: Buffer) -> datetime:
        return _instant(bytes(data))


@lru_cache(1000)  # Most rows share a few, such as the last close.
def _instant(text: bytes) -> datetime:
    return datetime.fromisoformat(text.decode()).astimezone(UTC)


def use_quick_loader(connection: BaseDatabaseWrapper, **_: object) -> None:
    if connection.vendor == "postgresql":
        connection.connection.adapters.register_loader("timestamptz", TimestampLoader)
