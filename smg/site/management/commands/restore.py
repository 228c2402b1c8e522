import zlib
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from django.core.management import BaseCommand, CommandError

from smg.site import backups, server


class Command(BaseCommand):
    help = "Load a backup into a site that has no accounts yet, on SQLite or PostgreSQL."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            count = backups.restore(file)
        except OSError as error:
            raise CommandError(f"{file} could not be read: {error.strerror}.") from None
        except (BadZipFile, KeyError, ValueError, zlib.error):
            raise CommandError(f"{file} is not a whole backup from `smg backup`. Nothing was restored.") from None
        server.migrate()
        self.stdout.write(f"Restored {count:,} rows. Everyone signs in again, with the same password.")
