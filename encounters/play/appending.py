"""Adding a round's many log lines and dice. `bulk_create` took a sixth of the whole click."""

from collections.abc import Sequence
from typing import Any

from django.db import connection, models


def append(model: type[models.Model], rows: Sequence[dict[str, Any]]) -> None:
    """Each row has every column but the id, by name, as a value that the database takes."""
    if not rows:
        return
    quote = connection.ops.quote_name
    statement = (
        f"INSERT INTO {quote(model._meta.db_table)} ({', '.join(map(quote, rows[0]))}) "
        f"VALUES ({', '.join(['%s'] * len(rows[0]))})"
    )
    with connection.cursor() as cursor:
        cursor.executemany(statement, [tuple(row.values()) for row in rows])
