"""Running the web app under uvicorn."""

import errno
import os
import socket
from contextlib import suppress

import uvicorn
from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from uvicorn.supervisors import Multiprocess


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


def name_for(host: str) -> str:
    """The name by which this server is reached here. It is one that it will answer to."""
    name = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    name = f"[{name}]" if ":" in name else name
    settings.ALLOWED_HOSTS.append(name)
    # Workers read their settings afresh.
    os.environ["WASTELAND_ALLOWED_HOSTS"] = ",".join(settings.ALLOWED_HOSTS)
    return name


def run(listener: socket.socket, workers: int) -> None:
    # SQLite's stays open: it keeps the WAL's index, without which a full disk could not be read.
    if connection.vendor == "postgresql":
        connection.close()
        connection.close_pool()  # type: ignore[attr-defined]
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    config = uvicorn.Config(
        "wasteland.asgi:application",
        workers=workers,
        lifespan="on",
        ws="none",
        forwarded_allow_ips=settings.TRUSTED_PROXIES,
        log_config=None,
        access_log=False,  # Links hold secrets.
        server_header=False,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=2,
        timeout_worker_healthcheck=30,
    )
    with suppress(KeyboardInterrupt):
        if workers > 1:
            Multiprocess(config, sockets=[listener]).run()
        else:
            uvicorn.Server(config).run([listener])
