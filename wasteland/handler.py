"""Django's ASGI handler, on a few lasting threads.

Ours are all synchronous views. Django would start a thread for each request, and with it a
database connection, which together took longer than a typical click's own work.
"""

import asyncio
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from typing import IO, Any

from django.core import signals
from django.core.exceptions import RequestAborted
from django.core.handlers.asgi import ASGIHandler
from django.db import connection
from django.http import HttpResponseBase

from .live.lane import slow_lane

THREADS = 8
CATCHING_UP = b"catch-up"
"""The id of the element that asks for a page again after someone else's change."""
_IDLE_SECONDS = 5
_thread = threading.local()


class PooledHandler(ASGIHandler):
    def __init__(self) -> None:
        self.load_middleware(is_async=False)
        self._threads = ThreadPoolExecutor(THREADS, "request")

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            body = await self.read_body(receive)
        except RequestAborted:
            return
        catching_up = scope["method"] == "GET" and (b"hx-trigger", CATCHING_UP) in scope["headers"]
        async with slow_lane.turn() if catching_up else slow_lane.overtaking():
            response = await asyncio.get_running_loop().run_in_executor(
                self._threads, self._respond, scope, body
            )
        await self.send_response(response, send)

    def _respond(self, scope: Any, body: IO[bytes]) -> HttpResponseBase:
        _forget_a_dead_connection()
        signals.request_started.send(sender=type(self), scope=scope)
        with body:
            request, refusal = self.create_request(scope, body)
            response = self.get_response(request) if request else refusal
            assert response is not None
            response.close()  # Sends request_finished. No view streams, so the content stays.
        return response


def _forget_a_dead_connection() -> None:
    """In case PostgreSQL has restarted. Django's own check would cost every click a query."""
    if connection.vendor != "postgresql" or connection.connection is None:
        return
    last, _thread.checked_at = getattr(_thread, "checked_at", 0), time.monotonic()
    if _thread.checked_at - last > _IDLE_SECONDS:
        alive = connection.is_usable()  # It may have been dropped without a word.
    else:
        alive = _is_open(connection.connection.pgconn)
    if not alive:
        connection.close()


def _is_open(pgconn: Any) -> bool:
    try:
        pgconn.consume_input()  # The server's goodbye,
        pgconn.consume_input()  # and then the end of the stream.
    except connection.Database.OperationalError:  # type: ignore[attr-defined]
        return False
    return True
