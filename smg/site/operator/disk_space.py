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


@dataclass(frozen=True)
class Disk:
    name: str
    folder: Path
    free: int
    total: int

    @property
    def is_low(self) -> bool:
        return self.free < max(LOW_AT_LEAST, min(self.total // 10, LOW_AT_MOST))

    @property
    def is_full(self) -> bool:
        return self.free < MEGABYTE


@dataclass(frozen=True)
class Space:
    disks: list[Disk]
    refused_at: datetime | None

    @property
    def is_full(self) -> bool:
        just_refused = self.refused_at and timezone.now() - self.refused_at < FULL_AFTER_A_REFUSAL_FOR
        return bool(just_refused) or any(disk.is_full for disk in self.disks)

    @property
    def warning(self) -> str:
        """Empty while all is well."""
        low = [f"{disk.folder} has {filesizeformat(disk.free)} left." for disk in self.disks if disk.is_low]
        if self.is_full:
            where = " ".join(low) or "If you have not just made room, look at the database's disk, and at quotas."
            return f"The server's disk is full, so work cannot be saved. {where} Free some space, and it carries on."
        if low:
            return f"The server's disk is nearly full. {' '.join(low)} Free some space, or work will not be saved."
        return ""


def measure() -> Space:
    """Each disk is listed once, under the first folder that is on it."""
    disks: dict[int, Disk] = {}
    for name, folder in _folders():
        usage = shutil.disk_usage(folder)
        disks.setdefault(folder.stat().st_dev, Disk(name, folder, usage.free, usage.total))
    return Space(list(disks.values()), full_disk.last_refusal())


def _folders() -> Iterator[tuple[str, Path]]:
    yield "data", settings.DATA_DIR
    if connection.vendor == "sqlite":
        yield "database", Path(connection.settings_dict["NAME"]).resolve().parent
    with suppress(FileNotFoundError):  # Python finds no such folder if none will take a file.
        yield "temporary", Path(tempfile.gettempdir())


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
    state = "full" if space.is_full else "nearly full"
    if space.warning and cache.add(f"disk-warning:{state.replace(' ', '-')}", True, SECONDS_BETWEEN_WARNINGS):
        logger.warning("%s", space.warning)
        with gate.passing():
            mail_operators(f"smg: the server's disk is {state}", space.warning)
