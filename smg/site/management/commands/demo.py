import os
from argparse import ArgumentParser
from typing import Any

from django.core.management import BaseCommand, CommandError

from smg.site import server
from smg.site.demo.sample_class import build_sample_class


class Command(BaseCommand):
    help = "Serve a throwaway site with a sample class, three weeks into a term."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        if not os.environ.get("SMG_DEMO"):
            raise CommandError("Run this as `smg demo`, which gives it a data folder of its own.")
        address = server.resolve("127.0.0.1", port)
        self.stdout.write("Making a sample class...")
        self.stdout.flush()
        server.migrate()
        sign_ins = build_sample_class()
        self.stdout.write(f"\nOpen http://{address}:{port}/ and sign in:\n")
        self.stdout.write(f"  {'As':<28}{'Username':<16}Password")
        for sign_in in sign_ins:
            self.stdout.write(f"  {sign_in.who:<28}{sign_in.username:<16}{sign_in.password}")
        self.stdout.write("\nCtrl+C stops the demo and throws its data away. `smg serve` starts a real site.")
        self.stdout.flush()
        server.serve(address, port, [])
