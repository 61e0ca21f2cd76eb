"""Bringing a database up to date, or refusing to touch it."""

import sqlite3
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management import CommandError, call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

from wasteland import data_folder

_MIGRATING = 0x57415354
Migration = tuple[str, str]


def require_known(migrations: Iterable[Migration], what: str) -> None:
    ours = MigrationLoader(None).disk_migrations
    known = {*ours, *(tuple(old) for each in ours.values() for old in each.replaces)}
    if unknown := sorted(".".join(each) for each in migrations if each not in known):
        raise CommandError(
            f"{what} was written by a newer Wasteland (it has {unknown[-1]}), and has been left "
            "untouched. Upgrade Wasteland to open it."
        )


def applied_migrations() -> list[Migration]:
    try:
        return sorted(MigrationExecutor(connection).loader.applied_migrations)
    except DatabaseError as error:
        raise CommandError(f"Cannot open the database: {error}") from None


def bring_up_to_date() -> None:
    call_command("migrate", verbosity=0)


@contextmanager
def safe_to_migrate(*, to_latest: bool) -> Iterator[None]:
    """Refuse a newer database, and copy an SQLite one whose tables are about to change."""
    data_folder.make(settings.DATA_DIR)
    with one_server_at_a_time():
        applied = applied_migrations()
        require_known(applied, "This database")
        if applied and connection.vendor == "sqlite" and (not to_latest or _is_behind()):
            _copy_sqlite(backup_path("before-migrating", "sqlite3"))
        yield


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _copy_sqlite(path: Path) -> None:
    draft = path.with_suffix(".part")
    try:
        with closing(sqlite3.connect(draft)) as copy:
            connection.connection.backup(copy)
        draft.replace(path)
    except sqlite3.Error as error:
        draft.unlink(missing_ok=True)
        raise CommandError(
            f"The database was not upgraded, because it could not be copied to {path}: {error}."
        ) from None


@contextmanager
def one_server_at_a_time() -> Iterator[None]:
    """Several servers may start at once on one PostgreSQL database."""
    if connection.vendor != "postgresql":
        yield
        return
    applied_migrations()  # Says so plainly, if the database is not there.
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [_MIGRATING])
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [_MIGRATING])


def backup_path(why: str, suffix: str) -> Path:
    folder = Path(settings.DATA_DIR) / "backups"
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder / f"{timezone.now():%Y%m%d-%H%M%S-%f}-{why}.{suffix}"
