"""Putting a backup in the place of a site's data, behind the closed gate, so that the site can keep running."""

import secrets
from collections.abc import Callable
from typing import Any

from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import DataError, IntegrityError, OperationalError, connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.models import F

from accounts.models import User
from smg.common import bulk
from smg.market.models import new_revision
from smg.site import server
from smg.site.backup import backups
from smg.site.backup.backups import Backup
from smg.trading import ledger_guard
from tasks import gate

WAYS_IN = ("knox.AuthToken", "accounts.Invitation")  # Each row holds the digest of a secret.
BOARDS = "lessons.Table"


def restore(backup: Backup, *, replace: bool, say: Callable[[str], None]) -> int:
    """Loads it at its own version, in one transaction, and then upgrades it. Returns how many rows it held."""
    with server.migration_lock():
        _require_room_for(backup, replace)
        say("Closing the site, once the requests and jobs in progress have finished...")
        with gate.closed():
            _require_room_for(backup, replace)  # The first account may have been made meanwhile.
            if replace and backups.applied_migrations():
                path = backups.dated_path("before-restore", ".zip")
                backups.back_up(path)
                say(f"The site as it was is in {path}. It holds students' names and work, so keep it private.")
            _migrate_to(backup)
            try:
                count = _load(backup)
            except (DataError, IntegrityError, OverflowError):
                raise CommandError("This backup's rows do not fit together. Nothing was restored.") from None
            except OperationalError as error:
                raise CommandError(f"The database failed while the backup was being loaded: {error}") from None
            call_command("migrate", interactive=False, verbosity=0)
    return count


def _require_room_for(backup: Backup, replace: bool) -> None:
    if not backups.applied_migrations() <= backup.migrations:
        raise CommandError("This backup is from an earlier version. Restore it into a database with no tables.")
    if not replace and _has_accounts():
        raise CommandError("This site has accounts, so nothing was changed. Add --replace to overwrite it.")


def _has_accounts() -> bool:
    return User._meta.db_table in connection.introspection.table_names() and User.objects.exists()


def _migrate_to(backup: Backup) -> None:
    executor = MigrationExecutor(connection)
    unapplied = executor.migration_plan(executor.loader.graph.leaf_nodes())
    plan = [(step, False) for step, _ in unapplied if (step.app_label, step.name) in backup.migrations]
    executor.migrate(list(backup.migrations), plan)


@transaction.atomic
def _load(backup: Backup) -> int:
    was_in_use = _has_accounts()
    ways_in = [backup.models[label] for label in WAYS_IN if label in backup.models]
    in_force = {model: set(model.objects.values_list("digest", flat=True)) for model in ways_in}

    _empty(backup)
    count = 0
    for model in backup.tables:
        # Not by saving models, which would stamp them with today's date.
        bulk.insert(model, tuple(field.name for field in backups.columns_of(model)), backup.rows_of(model))
        count += model._base_manager.count()
        _count_ids_on(model)

    if was_in_use:
        _outdate_what_processes_remember(backup)
        for model, digests in in_force.items():
            _delete_other_than(model, digests)
    return count


def _empty(backup: Backup) -> None:
    """Sessions, forms' receipts and the jobs' records go too, since they speak of the rows that were here."""
    models = [model for model in backup.models.values() if model._meta.app_label not in backups.MADE_BY_DJANGO]
    ledger_guard.lift()
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), [model._meta.db_table for model in models]))
    ledger_guard.install()


def _count_ids_on(model: Any) -> None:
    """Never backwards, so that an id in an open page or a program's hands is not given to a new row.

    It also leaves the site sound if the restore fails, since PostgreSQL does not roll a sequence back.
    SQLite does all this by itself.
    """
    if connection.vendor != "postgresql":
        return
    quote = connection.ops.quote_name
    with connection.cursor() as cursor:
        for sequence in connection.introspection.get_sequences(cursor, model._meta.db_table):
            name = quote(sequence["name"])
            highest = f"max({quote(sequence['column'])})"
            cursor.execute(
                f"SELECT setval(%s, {highest}) FROM {quote(sequence['table'])} "
                f"HAVING {highest} >= (SELECT last_value FROM {name})",
                [name],
            )


def _outdate_what_processes_remember(backup: Backup) -> None:
    """Caches and queued tasks are filed under revisions, and a board's state under its count of undos."""
    for model in backup.tables:
        for field in backups.columns_of(model):
            if field.default is new_revision:
                model._base_manager.update(**{field.name: new_revision()})
    boards = backup.models.get(BOARDS)
    if boards:
        boards.objects.update(undos=secrets.randbelow(10**9), version=F("version") + 1)


def _delete_other_than(model: Any, in_force: set[str]) -> None:
    """A revoked token or a used invitation stays so, and one from another site gives no way into this one."""
    others = [(digest,) for digest in model.objects.values_list("digest", flat=True) if digest not in in_force]
    bulk.delete(model, ("digest",), others)
