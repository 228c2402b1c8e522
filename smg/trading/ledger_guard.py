"""Triggers that make the database itself refuse to change or delete a ledger entry.

They are put back after every `migrate`, because SQLite drops a table's triggers whenever a migration rebuilds it.
"""

from django.db import connection

TABLE = "trading_ledgerentry"
MESSAGE = "the ledger is append-only"


def install(**signal: object) -> None:
    if TABLE not in connection.introspection.table_names():
        return
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "CREATE OR REPLACE FUNCTION refuse_ledger_change() RETURNS trigger LANGUAGE plpgsql AS "
                f"$$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = '{MESSAGE}'; END $$"
            )
            cursor.execute(
                f"CREATE OR REPLACE TRIGGER ledger_guard BEFORE UPDATE OR DELETE ON {TABLE} "
                "FOR EACH ROW EXECUTE FUNCTION refuse_ledger_change()"
            )
            return
        for change in ("UPDATE", "DELETE"):
            cursor.execute(
                f"CREATE TRIGGER IF NOT EXISTS ledger_guard_{change} BEFORE {change} ON {TABLE} "
                f"BEGIN SELECT RAISE(ABORT, '{MESSAGE}'); END"
            )
