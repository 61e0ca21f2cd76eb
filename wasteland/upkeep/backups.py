"""A backup is every row, as gzipped lines of JSON, with the migrations that shaped them.

That makes it the same on both databases, and lets a later release restore it: the rows go in
at their own migrations, which are then run forward.
"""

import gzip
import os
import tempfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import chain, islice
from pathlib import Path
from typing import Any

import msgspec
from django.apps import apps
from django.apps.registry import Apps
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.management.color import no_style
from django.db import connection, models, transaction
from django.db.migrations.executor import MigrationExecutor

from .schema import Migration, applied_migrations, require_known

_ROWS_A_LINE = 500


class Header(msgspec.Struct, tag="wasteland-backup-1"):
    migrations: list[Migration]
    secret_key: str
    """It signs sessions, and the links to roll records that have been posted on forums."""


class _Rows(msgspec.Struct, tag="rows"):
    model: str
    columns: list[str]
    rows: list[list[Any]]


class _End(msgspec.Struct, tag="end"):
    pass


def write_backup(path: Path) -> None:
    """Of one moment, while others go on writing. The file appears whole or not at all."""
    migrations = applied_migrations()
    if not migrations:
        raise CommandError("There is nothing to back up: this database has never been used.")
    require_known(migrations, "This database")
    with tempfile.TemporaryDirectory(dir=path.parent) as folder:
        draft = Path(folder) / "backup"
        draft.touch(0o600)
        with draft.open("wb") as raw:
            with gzip.open(raw, "wb", compresslevel=3) as file, _snapshot():
                header = Header(migrations, settings.SECRET_KEY)
                lines = chain([header], _all_rows(_apps_at(migrations)), [_End()])
                file.writelines(msgspec.json.encode(each) + b"\n" for each in lines)
            raw.flush()
            os.fsync(raw.fileno())
        draft.replace(path)


def check_backup(path: Path) -> Header:
    """Read it to the end before anything is touched."""
    lines = _lines(path)
    header = last = next(lines, None)
    for last in lines:  # noqa: B007
        pass
    if not isinstance(header, Header) or not isinstance(last, _End):
        raise CommandError(f"{path} is not a whole Wasteland backup.")
    require_known(header.migrations, "This backup")
    return header


def holds_data() -> bool:
    """Anything beyond what migrating puts there."""
    applied = applied_migrations()
    require_known(applied, "This database")
    return any(
        model._base_manager.exists()
        for model in _tables(_apps_at(applied))
        if model._meta.label not in ("auth.Permission", "contenttypes.ContentType")
    )


def restore_backup(path: Path, migrations: list[Migration]) -> None:
    if migrations != applied_migrations():
        _empty(apps)
        last = dict(migrations)
        executor = MigrationExecutor(connection)
        for app in sorted(executor.loader.migrated_apps):
            MigrationExecutor(connection).migrate([(app, last.get(app))])
    then = _apps_at(migrations)
    with transaction.atomic():
        _empty(then)
        for part in (each for each in _lines(path) if isinstance(each, _Rows)):
            model = then.get_model(part.model)
            fields = [model._meta.get_field(name) for name in part.columns]
            model._base_manager.bulk_create(
                model(
                    **{
                        field.attname: field.to_python(value)
                        for field, value in zip(fields, row, strict=True)
                    }
                )
                for row in part.rows
            )
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), _tables(then)):
                cursor.execute(statement)
    call_command("migrate", verbosity=0)


def _apps_at(migrations: list[Migration]) -> Apps:
    return MigrationExecutor(connection).loader.project_state(list(migrations)).apps


def _tables(registry: Apps) -> list[type[models.Model]]:
    return [each for each in registry.get_models(include_auto_created=True) if not each._meta.proxy]


def _all_rows(registry: Apps) -> Iterator[_Rows]:
    for model in _tables(registry):
        columns = [field.name for field in model._meta.concrete_fields]
        rows = model._base_manager.order_by("pk").values_list(*columns).iterator(_ROWS_A_LINE)
        while chunk := list(islice(rows, _ROWS_A_LINE)):
            yield _Rows(model._meta.label, columns, chunk)


def _empty(registry: Apps) -> None:
    tables = [each._meta.db_table for each in _tables(registry)]
    connection.ops.execute_sql_flush(connection.ops.sql_flush(no_style(), tables))


@contextmanager
def _snapshot() -> Iterator[None]:
    if connection.vendor == "sqlite":
        # Our transactions are IMMEDIATE, which here would hold up every writer.
        connection.transaction_mode = "DEFERRED"  # type: ignore[attr-defined]
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
        yield


def _lines(path: Path) -> Iterator[Header | _Rows | _End]:
    decoder = msgspec.json.Decoder(Header | _Rows | _End)
    try:
        with gzip.open(path, "rb") as file:
            yield from map(decoder.decode, file)
    except (gzip.BadGzipFile, EOFError, zlib.error, msgspec.DecodeError):
        raise CommandError(f"{path} is not a whole Wasteland backup.") from None
    except OSError as error:
        raise CommandError(f"Cannot read {path}: {error.strerror}.") from None
