"""Reading and writing rows by plain SQL, where the ORM would spend most of its time building objects and queries."""

import json
from collections.abc import Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any, cast

from django.db import connections, models
from django.db.models.expressions import RawSQL

Model = type[models.Model]
Row = Sequence[Any]
Fields = tuple[str, ...]


def select(model: Model, fields: Fields, **where: int | Iterable[int]) -> list[Any]:
    """Rows that have each id, or one of some ids. For numbers and text only: SQLite's dates are not converted."""
    (table, columns) = _names(model, fields)
    keys = _names(model, tuple(where))[1]
    tests = (
        f"{key} IN ({listed([ids] if isinstance(ids, int) else ids)})"
        for key, ids in zip(keys, where.values(), strict=True)
    )
    return query(f"SELECT {', '.join(columns)} FROM {table} WHERE {' AND '.join(tests)}")


def query(sql: str, *values: Any) -> list[Any]:
    with connections["default"].cursor() as cursor:
        cursor.execute(sql, values or None)
        return cast(list[Any], cursor.fetchall())


def among(ids: Iterable[int]) -> RawSQL:
    """For `__in`, which otherwise prepares each id by itself."""
    return RawSQL(listed(ids), ())


def listed(ids: Iterable[int]) -> str:
    return ",".join(map(int.__repr__, ids)) or "NULL"


def insert(model: Model, fields: Fields, rows: Iterable[Row]) -> None:
    """Add the rows without building a model for each. PostgreSQL takes many at once, by COPY."""
    connection = connections["default"]
    (table, columns) = _names(model, fields)
    into = f"{table} ({', '.join(columns)})"
    if connection.vendor != "postgresql" or (isinstance(rows, list) and len(rows) < 2):
        _each(f"INSERT INTO {into} VALUES ({', '.join(['%s'] * len(columns))})", model, fields, rows)
        return
    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(f"COPY {into} FROM STDIN") as copy:
        for row in _prepared(model, fields, rows):
            copy.write_row(row)


def update(model: Model, fields: Fields, keys: Fields, rows: Sequence[Row]) -> None:
    """Each row holds the fields' new values, then the keys."""
    connection = connections["default"]
    (table, columns) = _names(model, fields + keys)
    changed = columns[: len(fields)]
    matched = columns[len(fields) :]
    if connection.vendor != "postgresql" or len(rows) < 2:
        _each(f"UPDATE {table} SET {_equal(changed, ', ')} WHERE {_equal(matched)}", model, fields + keys, rows)
        return
    # One statement for all the rows, with each column as an array.
    types = [field.cast_db_type(connection).partition("(")[0] for field in _fields(model, fields + keys)]
    arrays = ", ".join(f"%s::{kind}[]" for kind in types)
    with connection.cursor() as cursor:
        cursor.execute(
            f"UPDATE {table} SET {', '.join(f'{column} = new.{column}' for column in changed)} "
            f"FROM unnest({arrays}) AS new ({', '.join(columns)}) "
            f"WHERE {' AND '.join(f'{table}.{column} = new.{column}' for column in matched)}",
            [_array(column, kind) for column, kind in zip(zip(*rows, strict=True), types, strict=True)],
        )


def delete(model: Model, keys: Fields, rows: Sequence[Row]) -> None:
    table, columns = _names(model, keys)
    _each(f"DELETE FROM {table} WHERE {_equal(columns)}", model, keys, rows)


def analyze(model: Model, fields: Fields) -> None:
    """Have PostgreSQL look at what these columns now hold."""
    connection = connections["default"]
    (table, columns) = _names(model, fields)
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE (SKIP_LOCKED) {table} ({', '.join(columns)})")


def _each(sql: str, model: Model, fields: Fields, rows: Iterable[Row]) -> None:
    if rows:
        prepared: Any = _prepared(model, fields, rows)
        with connections["default"].cursor() as cursor:
            if isinstance(rows, list) and len(rows) == 1:
                cursor.execute(sql, next(prepared))
            else:
                cursor.executemany(sql, prepared)


def _array(values: Sequence[Any], kind: str) -> Any:
    """Text is left to psycopg to quote. Numbers and dates need no quoting, and are spelled out far faster here."""
    if kind == "jsonb":
        return [_json_text(value) for value in values]
    if kind in ("varchar", "text"):
        return [value if value is None else str(value) for value in values]
    spelled = {value: "NULL" if value is None else str(value) for value in set(values)}
    return "{" + ",".join(map(spelled.__getitem__, values)) + "}"


def _equal(columns: Iterable[str], joint: str = " AND ") -> str:
    return joint.join(f"{column} = %s" for column in columns)


def _fields(model: Model, names: Fields) -> list[Any]:
    return [model._meta.get_field(name) for name in names]


@cache
def _names(model: Model, fields: Fields) -> tuple[str, list[str]]:
    quote = connections["default"].ops.quote_name
    return quote(model._meta.db_table), [quote(field.column) for field in _fields(model, fields)]


def _prepared(model: Model, names: Fields, rows: Iterable[Row]) -> Iterator[Row]:
    converters: list[tuple[int, Any]] = []
    for index, field in enumerate(_fields(model, names)):
        if isinstance(field, models.JSONField):
            converters.append((index, _json_text))
        elif isinstance(field, models.DateField):
            converters.append((index, cache(partial(_date_text, field))))  # Most rows share a few dates.
        elif isinstance(field, models.DurationField):
            converters.append((index, partial(field.get_db_prep_save, connection=connections["default"])))
    if not converters:
        yield from rows
        return
    for row in rows:
        values = list(row)
        for index, convert in converters:
            values[index] = convert(values[index])
        yield values


def _date_text(field: Any, value: Any) -> str | None:
    return None if value is None else str(field.get_db_prep_save(value, connections["default"]))


def _json_text(value: Any) -> str | None:
    if value is None:
        return None
    return "{}" if value == {} else json.dumps(value)
