"""Triggers that make the database itself refuse to change or delete a ledger entry or a line of the log.

They are put back after every `migrate`, because SQLite drops a table's triggers whenever a migration rebuilds it.
"""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction

TABLES = ("trading_ledgerentry", "trading_logentry")
MESSAGE = "this table is append-only"
LIFTED = "smg.guard_lifted"


def install(**signal: object) -> None:
    """Create the triggers, where they are missing."""
    with connection.cursor() as cursor:
        for table in set(TABLES) & set(connection.introspection.table_names()):
            if connection.vendor == "postgresql":
                cursor.execute(
                    "CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
                    f"$$ BEGIN IF current_setting('{LIFTED}', true) = 'yes' THEN RETURN COALESCE(NEW, OLD); END IF; "
                    f"RAISE integrity_constraint_violation USING MESSAGE = '{MESSAGE}'; END $$"
                )
                cursor.execute(
                    f"CREATE OR REPLACE TRIGGER guard BEFORE UPDATE OR DELETE ON {table} "
                    "FOR EACH ROW EXECUTE FUNCTION refuse_change()"
                )
                continue
            for change in ("UPDATE", "DELETE"):
                cursor.execute(
                    f"CREATE TRIGGER IF NOT EXISTS {table}_{change} BEFORE {change} ON {table} "
                    f"BEGIN SELECT RAISE(ABORT, '{MESSAGE}'); END"
                )


def lift() -> None:
    """For emptying a whole site, which on SQLite is done by DELETE. Call `install` in the same transaction."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            for table in TABLES:
                for change in ("UPDATE", "DELETE"):
                    cursor.execute(f"DROP TRIGGER IF EXISTS {table}_{change}")


@contextmanager
def lifted() -> Iterator[None]:
    """For this transaction alone: to take a name out of a logged reason, or to delete a whole competition."""
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute("SELECT set_config(%s, 'yes', true)", [LIFTED])
            yield
            cursor.execute("SELECT set_config(%s, 'no', true)", [LIFTED])
        else:
            lift()
            yield
            install()
