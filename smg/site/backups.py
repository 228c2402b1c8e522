"""Backups that move between SQLite and PostgreSQL: a zip with a file of JSON rows for each table."""

import io
import json
import os
import sqlite3
from collections.abc import Iterable
from contextlib import closing
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

from django.conf import settings
from django.core.management import CommandError
from django.core.management.color import no_style
from django.db import OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.models import F, Max
from django.utils import timezone

from smg.market import bulk
from smg.trading import ledger_guard

# Django makes the first two afresh, and the others are of no use on another day.
LEFT_OUT = ("auth", "contenttypes", "once", "sessions", "tasks")
MANIFEST = "migrations.json"
Migration = tuple[str, str]


def _tables(executor: MigrationExecutor, migrations: Iterable[Migration]) -> list[Any]:
    """The models as they stood after these migrations, whatever version this is."""
    models = executor.loader.project_state(list(migrations)).apps.get_models(include_auto_created=True)
    return [model for model in models if model._meta.app_label not in LEFT_OUT and not model._meta.proxy]


def _columns(model: Any) -> list[Any]:
    return sorted(model._meta.concrete_fields, key=lambda field: field.column)


def back_up(path: Path) -> int:
    """One instant's data, while the site runs on. Returns how many rows it holds."""
    connection.ensure_connection()
    if connection.vendor == "sqlite":
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]  # so that writers need not wait
    count = 0
    with closing(connection), transaction.atomic():  # The next connection is set for writing again.
        if connection.vendor == "postgresql":
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        executor = MigrationExecutor(connection)
        if not (applied := sorted(executor.loader.applied_migrations)):
            raise CommandError("There is no site in this database. Check SMG_DATA_DIR and DATABASE_URL.")
        with (
            open(path, "xb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file,
            ZipFile(file, "w", ZIP_DEFLATED) as archive,
        ):
            for model in _tables(executor, applied):
                rows = model._base_manager.order_by().values_list(*(field.attname for field in _columns(model)))
                with io.TextIOWrapper(archive.open(model._meta.db_table, "w", force_zip64=True), "ascii") as lines:
                    for row in rows.iterator():
                        count += bool(lines.write(json.dumps(row, default=str) + "\n"))
            # Written last, so that a backup that was cut short cannot be taken for a whole one.
            archive.writestr(MANIFEST, json.dumps(applied))
    return count


def restore(path: Path, *, replace: bool = False) -> int:
    """At the backup's own version, in one transaction, so the site can keep running. The caller then migrates it."""
    with ZipFile(path) as archive:
        wanted = [(app, name) for app, name in json.loads(archive.read(MANIFEST))]
        executor = MigrationExecutor(connection)
        if not set(wanted) <= set(executor.loader.graph.nodes):
            raise CommandError("This backup is from a later version of smg. Upgrade first.")
        if not set(executor.loader.applied_migrations) <= set(wanted):
            raise CommandError("This backup is from an earlier version. Restore it into a database with no tables.")
        executor.migrate(wanted, _forward(executor, wanted))
        tables = {model._meta.label: model for model in _tables(executor, wanted)}
        with transaction.atomic(), connection.cursor() as cursor:
            if not replace and tables[settings.AUTH_USER_MODEL]._base_manager.exists():
                raise CommandError("This site has accounts, so nothing was changed. Add --replace to overwrite it.")
            boards = tables.get("lessons.Table")
            undos = boards and boards.objects.aggregate(most=Max("undos"))["most"]
            _empty([model._meta.db_table for model in tables.values()])
            count = sum(_load(model, archive.open(model._meta.db_table)) for model in tables.values())
            if boards and undos is not None:  # Running servers must take each board for one whose moves were undone.
                boards.objects.update(undos=F("undos") + undos + 1, version=F("version") + 1)
            for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
                cursor.execute(statement)
    return count


def _empty(tables: list[str]) -> None:
    """On PostgreSQL this takes every table's lock, and may lose that race to a request a few times."""
    sessions = {"django_session"} & set(connection.introspection.table_names())
    ledger_guard.lift()
    for tries_left in reversed(range(10)):
        try:
            connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), [*tables, *sessions]))
            break
        except OperationalError:
            if not tries_left:
                raise
    ledger_guard.install()


def _forward(executor: MigrationExecutor, wanted: list[Migration]) -> list[tuple[Any, bool]]:
    """Those that are not applied yet, in order."""
    everything = executor.migration_plan(executor.loader.graph.leaf_nodes())
    return [(step, False) for step, _ in everything if (step.app_label, step.name) in wanted]


def _load(model: Any, lines: Iterable[bytes]) -> int:
    """Not by saving models, which would stamp them with today's date."""
    fields = _columns(model)
    rows = ([field.to_python(value) for field, value in zip(fields, json.loads(line), strict=True)] for line in lines)
    bulk.insert(model, tuple(field.name for field in fields), rows)
    return int(model._base_manager.count())


def copy_sqlite_if_upgrading(plan: list[Any], **signal: object) -> None:
    """Called before any `migrate`, whichever command runs it."""
    if connection.vendor == "sqlite" and plan and MigrationRecorder(connection).applied_migrations():
        path = settings.DATA_DIR / f"before-upgrade-{timezone.now():%Y%m%d-%H%M%S}.sqlite3"
        with closing(sqlite3.connect(path)) as copy:
            connection.connection.backup(copy)
