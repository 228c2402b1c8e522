"""Preparing the database, and serving the site."""

import ipaddress
import os
import socket

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import OperationalError, connections
from filelock import FileLock
from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from smg.site import backups


def migrate() -> None:
    try:
        with FileLock(settings.DATA_DIR / "migrate.lock"):
            backups.copy_sqlite_if_upgrading()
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


def public_name(host: str, address: str) -> str:
    if ipaddress.ip_address(address).is_unspecified:
        return socket.gethostname().lower()
    return f"[{host}]" if ":" in host else host


def serve(address: str, port: int, name: str) -> None:
    # The worker may be forked, and keep these settings, or started afresh, and read the environment.
    settings.ALLOWED_HOSTS.append(name)
    os.environ["SMG_ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)
    connections.close_all()
    Granian(
        "smg.site.asgi:application",
        address=address,
        port=port,
        interface=Interfaces.ASGI,
        websockets=False,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
    ).serve()
