"""Log lines that cannot hold a student's name: routes stand in for addresses, and errors lose their messages."""

import logging
import traceback
from collections.abc import Iterator
from typing import Any, NamedTuple

import redis
from django.db import OperationalError

# Any other error's message may quote what it failed on, such as a row of a roster. These speak only of services.
SAFE_TO_QUOTE = (OperationalError, redis.ConnectionError, redis.TimeoutError, ConnectionError, TimeoutError)
TIME = "%Y-%m-%d %H:%M:%S%z"
METHODS = ("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS")


class Route(NamedTuple):
    method: str
    pattern: str


def route_of(request: Any) -> Route:
    """The method, and the pattern that the address matched. Neither holds anything that the sender made up."""
    match = getattr(request, "resolver_match", None)
    return Route(
        method=request.method if request.method in METHODS else "OTHER",
        pattern=f"/{match.route}" if match else "other",
    )


class Formatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        request = getattr(record, "request", None)  # Django's own lines, which name the address
        if request:
            route = route_of(request)
            message = f"{route.method} {route.pattern} failed"
        else:
            message = record.getMessage()
        lines = [f"{self.formatTime(record, TIME)} {record.levelname} {record.name}: {message}\n"]
        if record.exc_info and record.exc_info[1]:
            lines += _describe(record.exc_info[1])
        return "".join(lines).rstrip()


def _describe(error: BaseException) -> Iterator[str]:
    if error.__cause__:
        yield from _describe(error.__cause__)
    yield from traceback.format_tb(error.__traceback__)
    kind = f"{type(error).__module__}.{type(error).__qualname__}".removeprefix("builtins.")
    yield f"{kind}: {error}\n" if isinstance(error, SAFE_TO_QUOTE) else f"{kind}\n"
    for inner in getattr(error, "exceptions", ()):
        yield from _describe(inner)
