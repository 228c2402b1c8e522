"""yfinance's cache, which holds only Yahoo's cookie. Every process shares it, and losing it costs one request."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import yfinance
from django.conf import settings
from filelock import FileLock
from peewee import PeeweeException
from yfinance import cache

COOKIE = "curlCffi"
LOCK_SECONDS = 5


class SharedCookies:
    """Stands in for yfinance's own, which keeps its SQLite file open and fails for good once that is deleted."""

    def lookup(self, name: str) -> Any:
        with suppress(OSError, PeeweeException), _opened() as cookies:
            return cookies.lookup(name)
        return None

    def store(self, name: str, by_domain: dict[str, Any] | None) -> None:
        """Keep the cookies, or with None forget them."""
        # yfinance would store cookies without a lasting A3 among them, and then fail on every reading.
        lasting = (getattr(paths.get("/", {}).get("A3"), "expires", None) for paths in (by_domain or {}).values())
        with suppress(OSError, PeeweeException), _opened() as cookies:
            cookies.store(name, by_domain if all(lasting) else None)


def folder() -> Path:
    return Path(settings.DATA_DIR, "yfinance-cache")


@contextmanager
def _opened() -> Iterator[Any]:
    folder().mkdir(mode=0o700, exist_ok=True)
    with FileLock(folder() / "lock", timeout=LOCK_SECONDS):
        yfinance.set_tz_cache_location(str(folder()))
        try:
            yield cache._CookieCache()
        finally:
            cache._CookieDBManager.close_db()


def install() -> None:
    """Make yfinance keep its cookie in the site's data folder."""
    yfinance.set_tz_cache_location(str(folder()))
    cache._CookieCacheManager._Cookie_cache = SharedCookies()


def forget_cookie() -> None:
    SharedCookies().store(COOKIE, None)
