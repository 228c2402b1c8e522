from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError

from smg.site.backup import backups, restoring
from tasks import gate


class Command(BaseCommand):
    help = "Load a backup, on SQLite or PostgreSQL. The site can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="overwrite a site that has accounts")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        with backups.checked(file) as backup:
            try:
                count = restoring.restore(backup, replace=replace, say=self.say)
            except gate.StillBusy:
                raise CommandError(
                    f"A request, job or command was still at work after {gate.PATIENCE_SECONDS} seconds. "
                    "Nothing was restored, and the site is open again. Try later, or stop the site first."
                ) from None
        self.say(f"Restored {count:,} rows. Everyone signs in again, with the password that they had in the backup.")

    def say(self, news: str) -> None:
        self.stdout.write(news)
        self.stdout.flush()
