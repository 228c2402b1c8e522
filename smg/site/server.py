"""Preparing the database, and serving the site."""

import ipaddress
import os
import socket

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connections
from django.utils import timezone
from filelock import FileLock
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from smg.market import calendar
from tasks.locks import site_wide_lock

AN_ADDRESS_ELSEWHERE = ("192.0.2.1", 9)  # reserved for examples


def migrate() -> None:
    try:
        with FileLock(settings.DATA_DIR / "migrate.lock"), site_wide_lock("migrate", wait=True):
            call_command("migrate", interactive=False, verbosity=0)
    except OperationalError as error:
        raise CommandError(f"The database could not be opened: {error}") from None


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
        return None if probe.connect_ex(AN_ADDRESS_ELSEWHERE) else str(probe.getsockname()[0])


def names_of(host: str, address: str) -> list[str]:
    """What the site can be called, with the surest first."""
    if ipaddress.ip_address(address).is_unspecified:
        return [name for name in (network_address(), socket.gethostname().lower()) if name]
    return [f"[{host}]" if ":" in host else host]


def serve(address: str, port: int, names: list[str]) -> None:
    # A worker may be forked, and keep these settings, or started afresh, and read the environment.
    settings.ALLOWED_HOSTS += names
    os.environ["SMG_ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)
    connections.close_all()
    if settings.REDIS_URL:  # A server's processes then share it, and one that is replaced is ready at once.
        calendar.session_on(timezone.localdate())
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
