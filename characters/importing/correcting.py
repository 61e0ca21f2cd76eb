"""A sheet that was read, as the values of an editor's fields."""

from typing import Any

from django.http import QueryDict
from msgspec.structs import asdict

from ..fields import write_dt
from ..records import Record, columns_of

_ROWS = ("weapons", "items", "spells")


def field_values(record: Record) -> dict[str, Any]:
    values = asdict(record) | asdict(record.special)
    for name in ("special", "skills", *_ROWS):
        del values[name]
    return values | {name: ", ".join(values[name]) for name in ("locations", "tags")}


def row_values(record: Record) -> dict[str, list[dict[str, Any]]]:
    """By the prefix of each formset."""
    rows = {prefix: [columns_of(each) for each in getattr(record, prefix)] for prefix in _ROWS}
    return rows | {"skills": [{"name": name, "rank": n} for name, n in record.skills.items()]}


def as_posted(record: Record, version: int) -> QueryDict:
    """What the sheet's editor would post. Its rows are all new, and so replace any old ones."""
    values = field_values(record) | {"seen_version": version}
    values |= {f"skill:{name}": rank for name, rank in record.skills.items()}
    for prefix in _ROWS:
        rows = row_values(record)[prefix]
        values |= {f"{prefix}-TOTAL_FORMS": len(rows), f"{prefix}-INITIAL_FORMS": 0}
        for place, row in enumerate(rows):
            values |= {f"{prefix}-{place}-{name}": value for name, value in row.items()}
    posted = QueryDict(mutable=True)
    for name, value in values.items():
        if value is not None and value is not False:
            posted[name] = write_dt(value) if isinstance(value, dict) else str(value)
    return posted
