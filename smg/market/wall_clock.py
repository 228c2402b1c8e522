"""The time that the live market runs on: the server's, less any error that the price feed has shown it to have."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from django.conf import settings
from django.utils.module_loading import import_string

from smg.market.models import FeedState

READ_EVERY = timedelta(seconds=2)


class Reading(NamedTuple):
    """How far ahead the server's clock was known to be, when this process last looked."""

    at: datetime
    error: timedelta


_last_reading: Reading | None = None


def on_the_server() -> datetime:
    """The server's own time. Its clock is a setting, so that a test can replace it in another process."""
    instant: datetime = import_string(settings.WALL_CLOCK)()
    return instant.astimezone(UTC)


def now() -> datetime:
    instant = on_the_server()
    reading = _last_reading
    if reading and abs(instant - reading.at) < READ_EVERY:
        return instant - reading.error
    return instant - read_again()


def read_again() -> timedelta:
    """Look up the error now, without waiting for the last reading to grow old."""
    global _last_reading
    error = FeedState.objects.values_list("clock_error", flat=True).first() or timedelta()
    _last_reading = Reading(on_the_server(), error)
    return error
