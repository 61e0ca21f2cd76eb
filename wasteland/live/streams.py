"""The ASGI wrapper. A streaming Django view would pin a thread and a database connection."""

import asyncio
import json
from collections.abc import Awaitable, Callable, Coroutine, MutableMapping
from contextlib import suppress
from functools import partial
from typing import Any

import msgspec
from django.conf import settings
from django.utils.module_loading import import_string

from . import notices
from .audience import HEADER, Audience, Fragments
from .hub import hub
from .room import Stream
from .threads import in_thread

Message = MutableMapping[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Any, Any, Any], Awaitable[None]]

PULSE_SECONDS = 15
"""static/js/live.js takes a silence of more than two of these for a lost connection."""
AUTHORISING_AT_ONCE = 4
_HEADERS = [
    (b"content-type", b"text/event-stream; charset=utf-8"),
    (b"cache-control", b"no-store"),
    (b"x-accel-buffering", b"no"),
]


class Streams:
    def __init__(self, django: Application) -> None:
        self.django = django
        # A crowd of phones waking up must leave threads free for clicks.
        self.authorising = asyncio.Semaphore(AUTHORISING_AT_ONCE)
        self.tasks: set[asyncio.Task[Any]] = set()
        self.started = False

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http" or not scope["path"].endswith("/stream/"):
            await self.django(scope, receive, send)
        elif audience := await self._authorise(scope, receive, send):
            await self._serve(audience, receive, send)

    async def _authorise(self, scope: Message, receive: Receive, send: Send) -> Audience | None:
        """Ask the view. If it says no, its answer goes to the browser as it is."""
        audience = None

        async def intercept(message: Message) -> None:
            nonlocal audience
            if ticket := dict(message.get("headers", ())).get(HEADER.encode()):
                audience = msgspec.json.decode(ticket, type=Audience)
            if audience is None:
                await send(message)

        async with self.authorising:
            await self.django(scope, receive, intercept)
        return audience

    async def _serve(self, audience: Audience, receive: Receive, send: Send) -> None:
        if not self.started:
            self.started = True
            self._spawn(notices.listen())
            self._spawn(self._keep_present())
        stream = hub.open(audience)
        watcher = self._spawn(_end_on_disconnect(stream, receive))
        self._mark_present(audience)
        try:
            await send({"type": "http.response.start", "status": 200, "headers": _HEADERS})
            await _pump(stream, send)
        finally:
            watcher.cancel()
            hub.close(stream)
            self._mark_present(audience)

    def _mark_present(self, audience: Audience) -> None:
        if audience.kind == "player" and not hub.closing:
            here = audience in hub.audiences(audience.campaign)
            self._spawn(in_thread(partial(import_string(settings.LIVE_PRESENCE), [audience], here)))

    async def _keep_present(self) -> None:
        while True:
            await asyncio.sleep(2 * PULSE_SECONDS)
            audiences = {each for room in hub.rooms.values() for each in room.audiences}
            await in_thread(partial(import_string(settings.LIVE_PRESENCE), audiences, True))

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self.tasks.add(task)
        task.add_done_callback(self.tasks.discard)
        return task


async def _pump(stream: Stream, send: Send) -> None:
    """Send what differs from what was sent, so that a secret change sends nothing at all."""
    sent: Fragments = {}
    loop = asyncio.get_running_loop()
    await _write(send, b"retry: 1000\n\n")
    pulse_at = loop.time() + PULSE_SECONDS
    while not stream.ended:
        with suppress(TimeoutError):
            async with asyncio.timeout_at(pulse_at):
                await stream.stirred.wait()
        stream.stirred.clear()
        if fresh := {name: html for name, html in stream.latest.items() if sent.get(name) != html}:
            sent |= fresh
            await _write(send, b"data: " + json.dumps(fresh, ensure_ascii=False).encode() + b"\n\n")
        if loop.time() >= pulse_at - 0.01:
            pulse_at = loop.time() + PULSE_SECONDS
            await _write(send, b"data: {}\n\n")
    await _write(send, b"event: revoked\ndata:\n\n" if stream.revoked else b"", more=False)


async def _write(send: Send, body: bytes, *, more: bool = True) -> None:
    await send({"type": "http.response.body", "body": body, "more_body": more})


async def _end_on_disconnect(stream: Stream, receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
    stream.end()
