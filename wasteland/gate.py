"""The outermost ASGI layer: it refuses huge bodies before they are read, and sees to stopping."""

import gc
import multiprocessing
import os
import signal
import sys
import threading
from contextlib import suppress
from types import FrameType

from django.urls import get_resolver

from .live.hub import hub
from .live.streams import Application, Message, Receive, Send
from .rules import limits

# A form's text is up to three times as long once it is encoded.
MOST_BYTES = 4 * limits.FILE_BYTES
_MOST_FILES = 65_536
_CAMPAIGN_UPLOAD = "/campaigns/upload/"
_TOO_LARGE = (
    f"That is too large. A file may be {limits.FILE_BYTES // 2**20} MB, "
    f"or a campaign {limits.CAMPAIGN_BYTES // 2**20} MB."
)
_HEADERS = [
    (b"content-type", b"text/html; charset=utf-8"),
    (b"content-security-policy", b"default-src 'none'; frame-ancestors 'none'"),
    (b"referrer-policy", b"strict-origin"),
    (b"connection", b"close"),
]


class Gate:
    def __init__(self, application: Application) -> None:
        self.application = application

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            await _lifespan(receive, send)
            return
        headers = dict(scope["headers"])
        most = limits.CAMPAIGN_BYTES + 2**20 if scope["path"] == _CAMPAIGN_UPLOAD else MOST_BYTES
        if int(headers.get(b"content-length", 0)) > most:
            await _refuse(send, 413, _TOO_LARGE)
        elif b"transfer-encoding" in headers:
            await _refuse(send, 411, "A request must say how long it is.")
        elif "\0" in scope["path"] or b"%00" in scope["query_string"]:
            await _refuse(send, 400, "An address cannot hold a NUL character.")
        else:
            await self.application(scope, receive, send)


async def _refuse(send: Send, status: int, why: str) -> None:
    await send({"type": "http.response.start", "status": status, "headers": _HEADERS})
    page = (
        f'<!DOCTYPE html><html lang="en"><title>Wasteland</title><p data-trouble>{why}</p></html>'
    )
    await send({"type": "http.response.body", "body": page.encode()})


async def _lifespan(receive: Receive, send: Send) -> None:
    await receive()
    for stop in (signal.SIGINT, signal.SIGTERM):
        _close_streams_on(stop)
    threading.Thread(target=_stop_with_supervisor, daemon=True).start()
    _make_room()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _make_room() -> None:
    """For many streams, and for quick clicks."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, min(hard, _MOST_FILES)), hard))
    get_resolver().reverse_dict  # noqa: B018 - imports every view now, not in the first click
    gc.freeze()  # What is loaded by now lives for good, so collections need not walk it.
    gc.set_threshold(20_000)  # A click makes thousands of objects, and nearly all die with it.


def _close_streams_on(stop: signal.Signals) -> None:
    """uvicorn waits for open connections before it stops, and a stream never ends by itself."""
    theirs = signal.getsignal(stop)

    def handle(number: int, frame: FrameType | None) -> None:
        hub.shut_down()
        if callable(theirs):
            theirs(number, frame)

    signal.signal(stop, handle)


def _stop_with_supervisor() -> None:
    """A worker whose supervisor was killed must not keep the port."""
    if supervisor := multiprocessing.parent_process():
        supervisor.join()
        os.kill(os.getpid(), signal.SIGTERM)
