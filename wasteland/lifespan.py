"""What a server's process does as it starts, and how it stops."""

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
from .live.streams import Receive, Send

_MOST_FILES = 65_536


async def lifespan(receive: Receive, send: Send) -> None:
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
    gc.set_threshold(2000, 5)  # Any rarer, and each collection is a pause that people feel.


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
