"""Preparing the database, and serving the site."""

import ipaddress
import os
import socket
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connection, connections
from filelock import FileLock, Timeout
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from smg.site import full_disk
from tasks.locks import site_wide_lock

AN_ADDRESS_ELSEWHERE = ("192.0.2.1", 9)  # reserved for examples
SECONDS_FOR_THE_LAST_SERVER_TO_GO = 3
FILES_IN_MEMORY = "/dev/shm"


@contextmanager
def claim_data_folder() -> Iterator[None]:
    """Refuses to be a folder's second server. The claim ends with the process, however that ends."""
    if settings.REDIS_URL and connection.vendor == "postgresql":
        yield  # The site is not in the folder, and any number of servers can share it.
        return
    try:
        claim = FileLock(settings.DATA_DIR / "serve.lock").acquire(timeout=SECONDS_FOR_THE_LAST_SERVER_TO_GO)
    except Timeout:
        raise CommandError(
            f"Another `smg serve` is already running on the data folder {settings.DATA_DIR}. "
            "Two would both run the site's jobs, and miss each other's live updates. "
            "Use that one, or stop it first. For a separate site, set SMG_DATA_DIR to another folder."
        ) from None
    with claim:
        yield


@contextmanager
def migration_lock() -> Iterator[None]:
    """Waits for any other upgrade or restore, on any machine."""
    try:
        with FileLock(settings.DATA_DIR / "migrate.lock"), site_wide_lock("migrate", wait=True):
            yield
    except OperationalError as error:
        if full_disk.caused(error):
            raise
        raise CommandError(f"The database could not be opened: {error}") from None


def migrate() -> None:
    with migration_lock():
        call_command("migrate", interactive=False, verbosity=0)


def resolve(host: str, port: int) -> str:
    """The address to listen on, once it is known to be free. Granian would share a port without a word."""
    try:
        family, _, _, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        socket.create_server((str(address[0]), port), family=family).close()
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}. Try another --port or --host.") from None
    return str(address[0])


def is_loopback(address: str) -> bool:
    return ipaddress.ip_address(address).is_loopback


def network_address() -> str | None:
    """This computer's address as others on its network see it. Choosing a route sends nothing."""
    with socket.socket(type=socket.SOCK_DGRAM) as probe:
        error_number = probe.connect_ex(AN_ADDRESS_ELSEWHERE)
        if error_number:
            return None
        address, _port = probe.getsockname()
        return str(address)


def names_of(host: str, address: str) -> list[str]:
    """What the site can be called, with the surest first."""
    if ipaddress.ip_address(address).is_unspecified:
        return [name for name in (network_address(), socket.gethostname().lower()) if name]
    return [f"[{host}]" if ":" in host else host]


@contextmanager
def shared_counts() -> Iterator[None]:
    """Several workers add up their counts of requests in files that they map into memory.

    Writing to such a file on a full disk kills the process, so one worker has none, and more keep them off the disk.
    """
    if settings.WEB_WORKERS == 1:
        yield
        return
    parent = FILES_IN_MEMORY if os.access(FILES_IN_MEMORY, os.W_OK) else None
    with tempfile.TemporaryDirectory(prefix="smg-metrics-", dir=parent, ignore_cleanup_errors=True) as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        yield


@shared_counts()
def serve(address: str, port: int, names: list[str]) -> None:
    """Serve until Ctrl+C. The site answers to `names` as well as to those in its settings."""
    # Granian starts each worker afresh, so it gets the environment and nothing else from this process.
    os.environ["SMG_ALLOWED_HOSTS"] = ",".join([*settings.ALLOWED_HOSTS, *names])
    connections.close_all()
    Granian(
        "smg.site.asgi:application",
        address=address,
        port=port,
        interface=Interfaces.ASGI,
        websockets=False,
        workers=settings.WEB_WORKERS,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    ).serve()
