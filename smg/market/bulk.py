"""Writing many rows at once. `bulk_create` and `bulk_update` spend most of their time building objects and SQL."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.db import connections, models

Row = Sequence[Any]


def insert(model: type[models.Model], fields: Sequence[str], rows: Iterable[Row]) -> None:
    connection = connections["default"]
    table, columns = _names(model, fields)
    with connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            with (
                connection.wrap_database_errors,
                cursor.copy(f"COPY {table} ({', '.join(columns)}) FROM STDIN") as copy,
            ):
                for row in _prepared(model, fields, rows):
                    copy.write_row(row)
        else:
            values = ", ".join(["%s"] * len(columns))
            sql = f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({values})"
            cursor.executemany(sql, _prepared(model, fields, rows))  # type: ignore[arg-type]


def update(model: type[models.Model], fields: Sequence[str], keys: Sequence[str], rows: Sequence[Row]) -> None:
    """Each row holds the fields' new values, then the keys."""
    table, columns = _names(model, fields)
    changes = ", ".join(f"{column} = %s" for column in columns)
    _run(f"UPDATE {table} SET {changes} WHERE {_match(model, keys)}", list(_prepared(model, [*fields, *keys], rows)))


def delete(model: type[models.Model], keys: Sequence[str], rows: Sequence[Row]) -> None:
    _run(f"DELETE FROM {_names(model, keys)[0]} WHERE {_match(model, keys)}", list(_prepared(model, keys, rows)))


def _run(sql: str, rows: Sequence[Row]) -> None:
    if rows:
        with connections["default"].cursor() as cursor:
            cursor.executemany(sql, rows)


def _match(model: type[models.Model], keys: Sequence[str]) -> str:
    return " AND ".join(f"{column} = %s" for column in _names(model, keys)[1])


def _fields(model: type[models.Model], names: Sequence[str]) -> list[Any]:
    return [model._meta.get_field(name) for name in names]


def _names(model: type[models.Model], fields: Sequence[str]) -> tuple[str, list[str]]:
    quote = connections["default"].ops.quote_name
    return quote(model._meta.db_table), [quote(field.column) for field in _fields(model, fields)]


def _prepared(model: type[models.Model], names: Sequence[str], rows: Iterable[Row]) -> Iterator[Row]:
    connection = connections["default"]
    special = [
        (index, field)
        for index, field in enumerate(_fields(model, names))
        if isinstance(field, models.DateField | models.JSONField)
    ]
    for row in rows:
        values = list(row)
        for index, field in special:
            values[index] = field.get_db_prep_save(values[index], connection)
        yield values
