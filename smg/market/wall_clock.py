from datetime import datetime

from django.conf import settings
from django.utils.module_loading import import_string


def now() -> datetime:
    """The time that the live market runs on. It is a setting so that a test can replace it in another process."""
    instant: datetime = import_string(settings.WALL_CLOCK)()
    return instant
