"""The time that the live market runs on: the server's, less any error that the price feed has shown it to have."""

from datetime import UTC, datetime, timedelta

from django.conf import settings
from django.utils.module_loading import import_string

from smg.market.models import FeedState

READ_EVERY = timedelta(seconds=2)

# When this process last read the error, and what it was.
_known: tuple[datetime, timedelta] | None = None


def on_the_server() -> datetime:
    """It is a setting so that a test can replace it in another process."""
    instant: datetime = import_string(settings.WALL_CLOCK)()
    return instant.astimezone(UTC)


def now() -> datetime:
    instant = on_the_server()
    known = _known
    if known and abs(instant - known[0]) < READ_EVERY:
        return instant - known[1]
    return instant - read_again()


def read_again() -> timedelta:
    global _known
    error = FeedState.objects.values_list("clock_error", flat=True).first() or timedelta()
    _known = (on_the_server(), error)
    return error
