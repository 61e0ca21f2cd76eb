"""Where live updates do whatever needs the database."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TypeVar

from django.db import DatabaseError, InterfaceError, connection

logger = logging.getLogger(__name__)
T = TypeVar("T")
RETRY_SECONDS = 1
_threads = ThreadPoolExecutor(2, "live")


async def in_thread(work: Callable[[], T], *, patient: bool = False) -> T | None:
    """None if the work fails. The `patient` first wait for as long as the database is away."""
    while True:
        try:
            return await asyncio.get_running_loop().run_in_executor(_threads, _tidily, work)
        except (DatabaseError, InterfaceError) as error:
            logger.warning("Live updates are waiting for the database: %s", error)
            if not patient:
                return None
            await asyncio.sleep(RETRY_SECONDS)
        except Exception:
            logger.exception("A live update failed.")
            return None


def _tidily(work: Callable[[], T]) -> T:
    """The connection is not checked beforehand: if it has died, the work is tried again."""
    try:
        return work()
    except Exception:
        with suppress(DatabaseError, InterfaceError):
            connection.close()
        raise
