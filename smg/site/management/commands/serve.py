from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand
from django.urls import reverse

from accounts import adults
from smg.site import server


class Command(BaseCommand):
    help = "Bring the database up to date, then serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        where = parser.add_mutually_exclusive_group()
        where.add_argument(
            "--host", default=settings.HOST, help="the address to listen on (default: this computer only)"
        )
        where.add_argument(
            "--classroom", action="store_true", help="let other computers on this network in, without encryption"
        )
        parser.add_argument("--port", type=int, default=settings.PORT)

    def handle(self, *args: Any, host: str, classroom: bool, port: int, **options: Any) -> None:
        with server.claim_data_folder():
            self.serve(host, classroom, port)

    def serve(self, host: str, classroom: bool, port: int) -> None:
        address = server.resolve("0.0.0.0" if classroom else host, port)
        server.migrate()
        names = server.names_of(host, address)
        proxied = settings.HTTPS_PROXY and settings.DOMAIN
        site = f"https://{settings.DOMAIN}" if proxied else f"http://{names[0]}:{port}"
        self.stdout.write(f"smg is at {site}/  (Ctrl+C stops it)")
        if not server.is_loopback(address) and not settings.HTTPS_PROXY:
            self.stdout.write("Other computers can reach it, without encryption. Use a network that you trust.")
            self.stdout.write("Open it at that address yourself, so that the sign-in cards that you print carry it.")
        if adults.needs_operator():
            link = site + reverse("setup", args=[adults.setup_token()])
            self.stdout.write(f"\nCreate the first account with this link. It works once, within a day:\n\n  {link}\n")
        self.stdout.flush()
        server.serve(address, port, names)
