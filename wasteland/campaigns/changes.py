"""Writing to a campaign: one transaction, after which its open pages are told."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import connection, transaction
from django.http import HttpRequest

from wasteland.live.notices import announce

# SQLite has one writer. Threads that queue here take turns at once; in SQLite they would poll.
_SQLITE_WRITER = threading.RLock()


@contextmanager
def changing(
    campaign_id: str, *, if_posted: HttpRequest | None = None, play_only: bool = False
) -> Iterator[None]:
    """`play_only` promises that no seat, journal line, deadline, setting or name changes."""
    if if_posted and if_posted.method != "POST":
        yield
    elif connection.vendor == "sqlite" and not connection.in_atomic_block:
        with _SQLITE_WRITER, transaction.atomic():
            yield
        announce(campaign_id, play_only=play_only)  # It waits for the phones, so not in the lock.
    else:
        with transaction.atomic():
            yield
            announce(campaign_id, play_only=play_only)
