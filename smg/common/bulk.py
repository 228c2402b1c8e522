"""Reading and writing rows by plain SQL, where the ORM would spend most of its time building objects and queries.

Each function takes a model and the names of some of its fields. A row is those fields' values, in the same order.
"""

import json
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Any, NamedTuple, cast

from django.db import connections, models
from django.db.models.expressions import RawSQL

Model = type[models.Model]
Row = Sequence[Any]
Fields = tuple[str, ...]
Converter = Callable[[Any], Any]


# Reading.


def select(model: Model, fields: Fields, **where: int | Iterable[int]) -> list[Any]:
    """The rows in which each field of `where` has that id, or one of those ids.

    It is for numbers and text only: SQLite's dates are not converted.
    """
    table, columns = _sql_names(model, fields)
    conditions = []
    for column, wanted in zip(_sql_names(model, tuple(where)).columns, where.values(), strict=True):
        ids = [wanted] if isinstance(wanted, int) else wanted
        conditions.append(f"{column} IN ({listed(ids)})")
    return query(f"SELECT {', '.join(columns)} FROM {table} WHERE {' AND '.join(conditions)}")


def query(sql: str, *values: Any) -> list[Any]:
    """Run a statement with a value for each `%s`, and return its rows."""
    with connections["default"].cursor() as cursor:
        cursor.execute(sql, values or None)
        return cast(list[Any], cursor.fetchall())


def among(ids: Iterable[int]) -> RawSQL:
    """For the ORM's `__in`, which otherwise prepares each id by itself."""
    return RawSQL(listed(ids), ())


def listed(ids: Iterable[int]) -> str:
    """The inside of an `IN (...)`. `int.__repr__` refuses anything but an integer, so no text can reach the SQL."""
    return ",".join(map(int.__repr__, ids)) or "NULL"


# Writing.


def insert(model: Model, fields: Fields, rows: Iterable[Row]) -> None:
    """Add the rows without building a model for each. PostgreSQL takes many at once, by COPY."""
    connection = connections["default"]
    table, columns = _sql_names(model, fields)
    into = f"{table} ({', '.join(columns)})"
    is_at_most_one = isinstance(rows, list) and len(rows) < 2
    if connection.vendor != "postgresql" or is_at_most_one:
        placeholders = ", ".join(["%s"] * len(columns))
        _run_for_each(f"INSERT INTO {into} VALUES ({placeholders})", model, fields, rows)
        return

    with connection.cursor() as cursor, connection.wrap_database_errors, cursor.copy(f"COPY {into} FROM STDIN") as copy:
        for row in _prepared(model, fields, rows):
            copy.write_row(row)


def update(model: Model, fields: Fields, keys: Fields, rows: Sequence[Row]) -> None:
    """Each row holds the fields' new values, and then the values of the keys that find it."""
    if connections["default"].vendor == "postgresql" and len(rows) > 1:
        _update_from_arrays(model, fields, keys, rows)
        return

    table, columns = _sql_names(model, fields)
    assignments = ", ".join(f"{column} = %s" for column in columns)
    _run_for_each(f"UPDATE {table} SET {assignments} WHERE {_matching(model, keys)}", model, fields + keys, rows)


def delete(model: Model, keys: Fields, rows: Sequence[Row]) -> None:
    """Each row holds the values of the keys that find one to delete."""
    table = _sql_names(model, keys).table
    _run_for_each(f"DELETE FROM {table} WHERE {_matching(model, keys)}", model, keys, rows)


def analyze(model: Model, fields: Fields) -> None:
    """Have PostgreSQL look at what these columns now hold, so that it plans its queries by that."""
    connection = connections["default"]
    if connection.vendor == "postgresql":
        table, columns = _sql_names(model, fields)
        with connection.cursor() as cursor:
            cursor.execute(f"ANALYZE (SKIP_LOCKED) {table} ({', '.join(columns)})")


def _run_for_each(sql: str, model: Model, fields: Fields, rows: Iterable[Row]) -> None:
    if not rows:
        return
    prepared: Any = _prepared(model, fields, rows)
    with connections["default"].cursor() as cursor:
        if isinstance(rows, list) and len(rows) == 1:
            cursor.execute(sql, next(prepared))
        else:
            cursor.executemany(sql, prepared)


def _update_from_arrays(model: Model, fields: Fields, keys: Fields, rows: Sequence[Row]) -> None:
    """One PostgreSQL statement for all the rows, which are sent as an array for each column."""
    connection = connections["default"]
    table, columns = _sql_names(model, fields + keys)
    assignments = ", ".join(f"{column} = new.{column}" for column in columns[: len(fields)])
    conditions = " AND ".join(f"{table}.{column} = new.{column}" for column in columns[len(fields) :])

    placeholders = []
    arrays = []
    by_column = zip(*rows, strict=True)
    for field, values in zip(_model_fields(model, fields + keys), by_column, strict=True):
        sql_type = field.cast_db_type(connection).partition("(")[0]  # A cast to varchar(20) would cut text short.
        placeholders.append(f"%s::{sql_type}[]")
        arrays.append(_array(values, sql_type))

    new_rows = f"unnest({', '.join(placeholders)}) AS new ({', '.join(columns)})"
    with connection.cursor() as cursor:
        cursor.execute(f"UPDATE {table} SET {assignments} FROM {new_rows} WHERE {conditions}", arrays)


# Names.


class _SqlNames(NamedTuple):
    """Each is quoted already."""

    table: str
    columns: list[str]


@cache
def _sql_names(model: Model, fields: Fields) -> _SqlNames:
    quote = connections["default"].ops.quote_name
    return _SqlNames(quote(model._meta.db_table), [quote(field.column) for field in _model_fields(model, fields)])


def _model_fields(model: Model, fields: Fields) -> list[Any]:
    return [model._meta.get_field(name) for name in fields]


def _matching(model: Model, keys: Fields) -> str:
    """A condition with a `%s` for each key."""
    return " AND ".join(f"{column} = %s" for column in _sql_names(model, keys).columns)


# Values.


def _prepared(model: Model, fields: Fields, rows: Iterable[Row]) -> Iterator[Row]:
    """The rows, with each value as the database's driver takes it."""
    converters = []
    for index, field in enumerate(_model_fields(model, fields)):
        convert = _converter(field)
        if convert:
            converters.append((index, convert))
    if not converters:
        yield from rows
        return

    for row in rows:
        values = list(row)
        for index, convert in converters:
            values[index] = convert(values[index])
        yield values


def _converter(field: Any) -> Converter | None:
    """None for numbers and text, which need none."""
    if isinstance(field, models.JSONField):
        return _json_text
    if isinstance(field, models.DateField):  # and so a DateTimeField too
        return cache(partial(_date_text, field))  # Most rows share a few dates.
    if isinstance(field, models.DurationField):
        return partial(field.get_db_prep_save, connection=connections["default"])
    return None


def _array(values: Sequence[Any], sql_type: str) -> list[str | None] | str:
    """Text is left to psycopg to quote. Numbers and dates need no quoting, and are spelled out far faster here."""
    if sql_type == "jsonb":
        return [_json_text(value) for value in values]
    if sql_type in ("varchar", "text"):
        return [None if value is None else str(value) for value in values]
    spelled = {value: "NULL" if value is None else str(value) for value in set(values)}
    return "{" + ",".join([spelled[value] for value in values]) + "}"


def _date_text(field: Any, value: Any) -> str | None:
    return None if value is None else str(field.get_db_prep_save(value, connections["default"]))


def _json_text(value: Any) -> str | None:
    if value is None:
        return None
    return "{}" if value == {} else json.dumps(value)  # Most are empty, and this is faster.
