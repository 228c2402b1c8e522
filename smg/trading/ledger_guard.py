"""Triggers that make the database itself refuse to change or delete a ledger entry or a line of the log.

They are put back after every `migrate`, because SQLite drops a table's triggers whenever a migration rebuilds it.
"""

from django.db import connection

TABLES = ("trading_ledgerentry", "trading_logentry")
MESSAGE = "this table is append-only"


def install(**signal: object) -> None:
    with connection.cursor() as cursor:
        for table in set(TABLES) & set(connection.introspection.table_names()):
            if connection.vendor == "postgresql":
                cursor.execute(
                    "CREATE OR REPLACE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS "
                    f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{MESSAGE}'; END $$"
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
    """Only for emptying a whole site, which on SQLite is done by DELETE. Call `install` in the same transaction."""
    if connection.vendor == "sqlite":
        with connection.cursor() as cursor:
            for table in TABLES:
                cursor.execute(f"DROP TRIGGER IF EXISTS {table}_DELETE")
