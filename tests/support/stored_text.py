from django.db import connection


def everything_stored():
    """Every row of every table, as text."""
    rows = []
    with connection.cursor() as cursor:
        for table in connection.introspection.table_names():
            cursor.execute(f"SELECT * FROM {table}")
            for row in cursor.fetchall():
                rows.append((table, *(bytes(cell) if isinstance(cell, memoryview) else cell for cell in row)))
    return "\n".join(map(repr, rows))
