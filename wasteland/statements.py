"""The statements that every click runs. The ORM takes four times as long to write one of these
as the database takes to answer it, so here they are written once. Elsewhere, use the ORM.
"""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import cache, wraps
from inspect import signature
from operator import itemgetter
from typing import Any, ParamSpec, TypeVar

import msgspec
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.query import FlatValuesListIterable, ModelIterable, get_related_populators

P = ParamSpec("P")
R = TypeVar("R")
Row = dict[str, Any]
"""Values by column name."""
Fetched = list[tuple[Any, ...]]
_PLAIN = frozenset({str, int, bool, type(None)})
_UNLIKELY = 1_987_654_000


def compiled(build: Callable[P, QuerySet[Any, R]]) -> Callable[P, list[R]]:
    """Build a queryset's SQL once, and run it with each call's arguments.

    Arguments are positional, `str` or `int`, and must go into lookups just as they are. The ORM
    no longer sees them, so a number from outside must first be bounded.
    """
    stand_ins = [
        each.annotation(_UNLIKELY + place)
        for place, each in enumerate(signature(build).parameters.values())
    ]

    @cache
    def once() -> tuple[str, Sequence[Any], Callable[[Fetched], list[Any]]]:
        queryset = build(*stand_ins)  # type: ignore[call-arg]
        compiler = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        sql, params = compiler.as_sql()
        if any(each not in params for each in stand_ins):
            raise TypeError(f"{build.__name__} must pass each argument to a lookup unchanged.")
        converters = compiler.get_converters([column for column, *_ in compiler.select])
        shape = _shape_of(queryset, compiler)
        return sql, params, lambda rows: [*map(shape, compiler.apply_converters(rows, converters))]

    @wraps(build)
    def run(*arguments: P.args, **_: P.kwargs) -> list[R]:
        sql, params, read = once()
        given = dict(zip(stand_ins, arguments, strict=True))
        return read(_fetch(sql, [given.get(each, each) for each in params]))

    return run


def _shape_of(queryset: QuerySet[Any, Any], compiler: Any) -> Callable[[list[Any]], Any]:
    """What the queryset makes of a row: an instance, or what `values_list` gives."""
    if queryset._iterable_class is not ModelIterable:
        return itemgetter(0) if queryset._iterable_class is FlatValuesListIterable else tuple
    places = compiler.klass_info["select_fields"]
    names = [compiler.select[place][0].target.attname for place in places]
    related = get_related_populators(compiler.klass_info, compiler.select, DEFAULT_DB_ALIAS)  # type: ignore[call-arg]

    def instance(row: list[Any]) -> Any:
        made = queryset.model.from_db(DEFAULT_DB_ALIAS, names, [row[place] for place in places])
        for each in related:
            each.populate(row, made)
        for name, place in compiler.annotation_col_map.items():
            setattr(made, name, row[place])
        return made

    return instance


def row_of(instance: Model) -> Row:
    fields = instance._meta.concrete_fields
    return {
        each.attname: each.value_from_object(instance) for each in fields if not each.primary_key
    }


def append(model: type[Model], rows: Sequence[Row]) -> None:
    """Insert rows, each with every column that has no default in the database."""
    if rows:
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.executemany(_insert(model, rows[0], 1), [_values(row) for row in rows])


def insert(model: type[Model], row: Row) -> int:
    """As `append`, for one row. Gives its id."""
    key: int = _fetch(f"{_insert(model, row, 1)} RETURNING id", _values(row))[0][0]
    return key


def upsert(model: type[Model], rows: Sequence[Row], unique: Sequence[str]) -> dict[Any, int]:
    """Insert rows, or overwrite those with the same `unique`. Gives ids, by the last of those."""
    if not rows:
        return {}
    changes = ", ".join(f'"{name}" = excluded."{name}"' for name in rows[0] if name not in unique)
    return dict(
        _fetch(
            f"{_insert(model, rows[0], len(rows))} ON CONFLICT ({_listed(unique)}) "
            f'DO UPDATE SET {changes} RETURNING "{unique[-1]}", id',
            [value for row in rows for value in _values(row)],
        )
    )


def update(model: type[Model], key: str, row: Row, *, raising: str = "") -> None:
    """Overwrite some columns of one row, and add one to the column named by `raising`."""
    changes = [f'"{name}" = %s' for name in row] + [f'"{raising}" = "{raising}" + 1'] * bool(
        raising
    )
    statement = f'UPDATE "{model._meta.db_table}" SET {", ".join(changes)} WHERE id = %s'
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, [*_values(row), key])


def delete(model: type[Model], column: str, values: Sequence[Any]) -> None:
    """For rows to which nothing refers: no cascade is followed."""
    if values:
        statement = f'DELETE FROM "{model._meta.db_table}" WHERE "{column}" IN {_blanks(values)}'
        with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
            cursor.execute(statement, values)


def _insert(model: type[Model], row: Row, count: int) -> str:
    blanks = ", ".join([_blanks(row)] * count)
    return f'INSERT INTO "{model._meta.db_table}" ({_listed(row)}) VALUES {blanks}'


def _listed(columns: Row | Sequence[str]) -> str:
    return ", ".join(f'"{name}"' for name in columns)


def _blanks(values: Row | Sequence[Any]) -> str:
    return f"({', '.join(['%s'] * len(values))})"


def _values(row: Row) -> list[Any]:
    return [value if type(value) in _PLAIN else _adapted(value) for value in row.values()]


def _adapted(value: object) -> object:
    if isinstance(value, datetime):
        return connections[DEFAULT_DB_ALIAS].ops.adapt_datetimefield_value(value)
    return str(value) if isinstance(value, str) else msgspec.json.encode(value).decode()


def _fetch(statement: str, values: list[Any]) -> Fetched:
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(statement, values)
        rows: Fetched = cursor.fetchall()
    return rows
