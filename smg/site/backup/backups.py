"""Backups that move between SQLite and PostgreSQL: a zip with a file of JSON rows for each table."""

import io
import json
import sqlite3
import zlib
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import CommandError
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from smg.site.backup.whole_files import drafted

MADE_BY_DJANGO = ("auth", "contenttypes")
OF_NO_USE_LATER = ("once", "sessions", "tasks")
LEFT_OUT = MADE_BY_DJANGO + OF_NO_USE_LATER
MANIFEST = "migrations.json"
SIGNS_OF_DAMAGE = (BadZipFile, EOFError, LookupError, RuntimeError, TypeError, ValidationError, ValueError, zlib.error)
Migration = tuple[str, str]  # its app and its name, as Django keys them


def models_after(migrations: Iterable[Migration]) -> list[Any]:
    """The models as they stood after these migrations, whatever version this is."""
    state = MigrationLoader(None).project_state(list(migrations))
    return [model for model in state.apps.get_models(include_auto_created=True) if not model._meta.proxy]


def columns_of(model: Any) -> list[Any]:
    """Its fields, in the order that a backup's rows have them."""
    return sorted(model._meta.concrete_fields, key=lambda field: field.column)


def applied_migrations() -> set[Migration]:
    return set(MigrationRecorder(connection).applied_migrations())


def known_migrations() -> set[Migration]:
    return set(MigrationLoader(None).graph.nodes)


def dated_path(purpose: str, suffix: str) -> Path:
    """A new name in the data folder, for a copy that is made before something risky."""
    return Path(settings.DATA_DIR, f"{purpose}-{timezone.now():%Y%m%d-%H%M%S-%f}{suffix}")


def back_up(path: Path) -> int:
    """One instant's data, while the site runs on. Returns how many rows it holds."""
    with _one_instant():
        applied = sorted(applied_migrations())
        if not applied:
            raise CommandError("There is no site in this database. Check SMG_DATA_DIR and DATABASE_URL.")
        if not set(applied) <= known_migrations():
            raise CommandError("This site's data is from a later version of smg. Upgrade first.")
        models = [model for model in models_after(applied) if model._meta.app_label not in LEFT_OUT]
        try:
            with drafted(path) as draft, ZipFile(draft, "w", ZIP_DEFLATED) as archive:
                count = 0
                for model in models:
                    count += _write_table(archive, model)
                archive.writestr(MANIFEST, json.dumps(applied))
        except OSError as error:
            raise CommandError(f"{path} could not be written: {error.strerror}.") from None
    return count


@contextmanager
def _one_instant() -> Iterator[None]:
    """A transaction that sees no later change, and keeps no writer waiting."""
    if connection.vendor == "postgresql":
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
        return
    connection.ensure_connection()
    connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    with closing(connection), transaction.atomic():  # The next connection is set for writing again.
        yield


def _write_table(archive: ZipFile, model: Any) -> int:
    rows = model._base_manager.order_by().values_list(*(field.attname for field in columns_of(model)))
    count = 0
    with io.TextIOWrapper(archive.open(model._meta.db_table, "w", force_zip64=True), "ascii") as lines:
        for row in rows.iterator():
            lines.write(json.dumps(row, default=str) + "\n")
            count += 1
    return count


class Backup:
    """An open backup file."""

    def __init__(self, archive: ZipFile) -> None:
        self.archive = archive
        self.migrations: set[Migration] = {(app, name) for app, name in json.loads(archive.read(MANIFEST))}
        if not self.migrations <= known_migrations():
            raise CommandError("This backup is from a later version of smg. Upgrade first.")
        self.models = {model._meta.label: model for model in models_after(self.migrations)}
        self.tables = [model for model in self.models.values() if model._meta.app_label not in LEFT_OUT]

    def rows_of(self, model: Any) -> Iterator[list[Any]]:
        fields = columns_of(model)
        with self.archive.open(model._meta.db_table) as lines:
            for line in lines:
                yield [field.to_python(value) for field, value in zip(fields, json.loads(line), strict=True)]

    def read_to_the_end(self) -> None:
        """Raises one of `SIGNS_OF_DAMAGE` unless every table is there, with its checksum and readable rows."""
        expected = {MANIFEST, *(model._meta.db_table for model in self.tables)}
        if set(self.archive.namelist()) != expected or settings.AUTH_USER_MODEL not in self.models:
            raise ValueError("The tables are not those of the backup's version.")
        for model in self.tables:
            for _ in self.rows_of(model):
                pass


@contextmanager
def checked(path: Path) -> Iterator[Backup]:
    """Opens a backup, once all of it has been found sound. The database is not touched."""
    damaged = CommandError(f"{path} is not a whole backup from `smg backup`. Nothing was restored.")
    try:
        file = path.open("rb")
    except OSError as error:
        raise CommandError(f"{path} could not be read: {error.strerror}.") from None
    with file:
        try:
            backup = Backup(ZipFile(file))
            backup.read_to_the_end()
        except (OSError, *SIGNS_OF_DAMAGE):
            raise damaged from None
        yield backup


def copy_sqlite_if_upgrading(plan: list[Any], **signal: object) -> None:
    """Called before any `migrate`, whichever command runs it."""
    if connection.vendor == "sqlite" and plan and applied_migrations():
        with drafted(dated_path("before-upgrade", ".sqlite3")) as draft, closing(sqlite3.connect(draft)) as copy:
            connection.connection.backup(copy)
