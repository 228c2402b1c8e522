import zlib
from argparse import ArgumentParser
from pathlib import Path
from typing import Any
from zipfile import BadZipFile

from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection
from django.utils import timezone

from accounts.models import User
from smg.site import backups, server


class Command(BaseCommand):
    help = "Load a backup, on SQLite or PostgreSQL. The site can keep running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path)
        parser.add_argument("--replace", action="store_true", help="overwrite a site that has accounts")

    def handle(self, *args: Any, file: Path, replace: bool, **options: Any) -> None:
        if replace and file.is_file() and User._meta.db_table in connection.introspection.table_names():
            call_command("backup", settings.DATA_DIR / f"before-restore-{timezone.now():%Y%m%d-%H%M%S-%f}.zip")
        try:
            count = backups.restore(file, replace=replace)
        except OSError as error:
            raise CommandError(f"{file} could not be read: {error.strerror}.") from None
        except (BadZipFile, KeyError, ValueError, zlib.error):
            raise CommandError(f"{file} is not a whole backup from `smg backup`. Nothing was restored.") from None
        server.migrate()
        self.stdout.write(f"Restored {count:,} rows. Everyone signs in again, with the same password.")
