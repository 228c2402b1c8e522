from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand
from django.urls import reverse

from accounts import adults
from smg.site import server


class Command(BaseCommand):
    help = "Bring the database up to date, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--host", default="127.0.0.1", help="the address to listen on (default: this computer only)"
        )
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        address = server.resolve(host, port)
        server.migrate()
        name = server.public_name(host, address)
        site = f"http://{name}:{port}"
        self.stdout.write(f"smg is at {site}/  (Ctrl+C stops it)")
        if not server.is_loopback(address):
            self.stdout.write("Other computers can reach it, without encryption. Use a network that you trust.")
        if adults.needs_operator():
            link = site + reverse("setup", args=[adults.setup_token()])
            self.stdout.write(f"\nCreate the first account with this link. It works once, within a day:\n\n  {link}\n")
        self.stdout.flush()
        server.serve(address, port, name)
