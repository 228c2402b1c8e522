"""How much room the site has left, and warning the operator before it runs out."""

import logging
import shutil
import tempfile
import threading
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from pathlib import Path

import redis
from django.conf import settings
from django.core.cache import cache
from django.db import connection
from django.template.defaultfilters import filesizeformat
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from prometheus_client.metrics_core import GaugeMetricFamily

from accounts.invitations import mail_operators
from smg.site import full_disk
from tasks import gate

logger = logging.getLogger(__name__)
MEGABYTE = 1024 * 1024
# A disk is low with a tenth of it left, but no sooner or later than these.
LOW_AT_MOST = 5000 * MEGABYTE
LOW_AT_LEAST = 200 * MEGABYTE
# Jobs write more often than this, and each process reports a refusal once a minute.
FULL_AFTER_A_REFUSAL_FOR = timedelta(minutes=2)
SECONDS_BETWEEN_LOOKS = 60
SECONDS_BETWEEN_WARNINGS = 24 * 60 * 60
FREE_FOR = {
    "data": gettext_lazy("{size} free for data files"),
    "database": gettext_lazy("{size} free for database files"),
    "temporary": gettext_lazy("{size} free for temporary files"),
}


@dataclass(frozen=True)
class Disk:
    name: str  # a key of FREE_FOR
    folder: Path
    free: int  # bytes
    total: int

    @property
    def free_in_words(self) -> str:
        return FREE_FOR[self.name].format(size=filesizeformat(self.free))

    @property
    def is_low(self) -> bool:
        return self.free < max(LOW_AT_LEAST, min(self.total // 10, LOW_AT_MOST))

    @property
    def is_full(self) -> bool:
        return self.free < MEGABYTE


@dataclass(frozen=True)
class Space:
    disks: list[Disk]
    refused_at: datetime | None  # when a write last failed for lack of room

    @property
    def is_full(self) -> bool:
        just_refused = self.refused_at and timezone.now() - self.refused_at < FULL_AFTER_A_REFUSAL_FOR
        return bool(just_refused) or any(disk.is_full for disk in self.disks)

    @property
    def warning(self) -> str:
        """Empty while all is well."""
        details = [
            _("{folder} has {size} left.").format(folder=disk.folder, size=filesizeformat(disk.free))
            for disk in self.disks
            if disk.is_low
        ]
        if self.is_full:
            headline = _("The server's disk is full, so work cannot be saved.")
            advice = _("Free some space, and it carries on.")
        elif details:
            headline = _("The server's disk is nearly full.")
            advice = _("Free some space, or work will not be saved.")
        else:
            return ""
        if not details:
            details = [_("If you have not just made room, look at the database's disk, and at quotas.")]
        return " ".join([headline, *details, advice])


def measure() -> Space:
    """Each disk is listed once, under the first folder that is on it."""
    disks: dict[int, Disk] = {}
    for name, folder in _folders().items():
        usage = shutil.disk_usage(folder)
        disks.setdefault(folder.stat().st_dev, Disk(name, folder, usage.free, usage.total))
    return Space(list(disks.values()), full_disk.last_refusal())


def _folders() -> dict[str, Path]:
    folders = {"data": settings.DATA_DIR}
    if connection.vendor == "sqlite":
        folders["database"] = Path(connection.settings_dict["NAME"]).resolve().parent
    with suppress(FileNotFoundError):  # Python finds no such folder if none will take a file.
        folders["temporary"] = Path(tempfile.gettempdir())
    return folders


def metrics() -> Iterator[GaugeMetricFamily]:
    space = measure()
    free = GaugeMetricFamily("smg_disk_free_bytes", "Left on the folder's disk", labels=["folder"])
    for disk in space.disks:
        free.add_metric([disk.name], disk.free)
    yield free
    yield GaugeMetricFamily("smg_disk_low", "A disk is nearly full", any(disk.is_low for disk in space.disks))
    yield GaugeMetricFamily("smg_disk_full", "Work cannot be saved for lack of room", space.is_full)


def watch(stop: threading.Event) -> None:
    """Runs in each server, and not as a job: a worker's disks may be others, and jobs need a database that writes."""
    while not stop.is_set():
        try:
            with suppress(gate.Closed, redis.RedisError):
                warn_if_short()
        except Exception:
            logger.exception("The operator could not be warned about disk space")
        connection.close()
        stop.wait(SECONDS_BETWEEN_LOOKS)


def warn_if_short() -> None:
    """Once a day while a disk is low, and once more when it fills."""
    space = measure()
    if not space.warning:
        return
    if space.is_full:
        warned = "disk-warning:full"
        subject = _("smg: the server's disk is full")
    else:
        warned = "disk-warning:nearly-full"
        subject = _("smg: the server's disk is nearly full")

    if cache.add(warned, True, SECONDS_BETWEEN_WARNINGS):
        logger.warning("%s", space.warning)
        with gate.passing():
            mail_operators(subject, space.warning)
