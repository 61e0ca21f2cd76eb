"""Running the web app under uvicorn."""

import errno
import os
import socket
from types import FrameType

import uvicorn
from django.core.management import CommandError

from .live.hub import hub


def listen(host: str, port: int) -> socket.socket:
    """Take the port before anything else is done, so that a busy one is a plain message."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OverflowError:
        raise CommandError(f"A port is a number up to 65535, not {port}.") from None
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CommandError(
                f"Port {port} is already in use. Is Wasteland running in another window? "
                f"Stop that, or choose another with --port {port + 1}."
            ) from None
        why = os.strerror(error.errno) if error.errno and error.errno > 0 else error.strerror
        raise CommandError(f"Cannot listen on {host}, port {port}: {why}.") from None


class Server(uvicorn.Server):
    def handle_exit(self, sig: int, frame: FrameType | None) -> None:
        hub.shut_down()
        super().handle_exit(sig, frame)


def run(listener: socket.socket) -> None:
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        "wasteland.asgi:application",
        lifespan="off",
        log_config=None,
        access_log=False,  # Links hold secrets.
        server_header=False,
        timeout_graceful_shutdown=2,
    )
    try:
        Server(config).run([listener])
    except KeyboardInterrupt:
        return
