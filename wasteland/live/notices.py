"""Word of a change, to this process and, through PostgreSQL, to every other."""

import asyncio
import logging
from functools import partial

from django.db import connection, connections, transaction

from .hub import hub
from .threads import RETRY_SECONDS

logger = logging.getLogger(__name__)
CHANNEL = "wasteland"
QUIET_SECONDS = 30
_PLAY = " play"


def announce(campaign_id: str, *, play_only: bool = False) -> None:
    """Inside a transaction, nobody hears of it unless that commits."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, campaign_id + _PLAY * play_only])
    else:
        transaction.on_commit(partial(hub.changed, campaign_id, play_only))


async def listen() -> None:
    """One connection for the whole process, for as long as it runs."""
    if connections["default"].vendor != "postgresql":
        return
    import psycopg  # Slow to import, and a laptop never needs it.

    given = connections["default"].get_connection_params()
    params = {
        key: value for key, value in given.items() if key not in ("cursor_factory", "context")
    }
    complained = False
    while True:
        try:
            async with await psycopg.AsyncConnection.connect(autocommit=True, **params) as listener:
                await listener.execute(f"LISTEN {CHANNEL}")
                complained = False
                for campaign in hub.rooms:  # Whatever was missed meanwhile.
                    hub.refresh(campaign)
                while True:
                    async for notice in listener.notifies(timeout=QUIET_SECONDS):
                        campaign = notice.payload.removesuffix(_PLAY)
                        hub.refresh(campaign, play_only=campaign != notice.payload)
                    await listener.execute("SELECT 1")  # A dead connection is only quiet.
        except psycopg.Error as error:
            if not complained:
                logger.warning("Live updates lost PostgreSQL, and are reconnecting: %s", error)
            complained = True
            await asyncio.sleep(RETRY_SECONDS)
