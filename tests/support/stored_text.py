from django.db import connection


def everything_stored(leaving_out=()):
    """Every row of every table, as text."""
    rows = []
    with connection.cursor() as cursor:
        for table in sorted(set(connection.introspection.table_names()) - set(leaving_out)):
            cursor.execute(f"SELECT * FROM {table}")
            for row in cursor.fetchall():
                rows.append((table, *(bytes(cell) if isinstance(cell, memoryview) else cell for cell in row)))
    return "\n".join(sorted(map(repr, rows)))
