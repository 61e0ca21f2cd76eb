"""The outermost ASGI layer: it refuses what Django should never have to read."""

from django.conf import settings
from django.http.request import split_domain_port, validate_host

from .lifespan import lifespan
from .live.streams import Application, Message, Receive, Send
from .rules import limits

# A form's text is up to three times as long once it is encoded.
MOST_BYTES = 4 * limits.FILE_BYTES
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
            await lifespan(receive, send)
            return
        headers = dict(scope["headers"])
        most = limits.CAMPAIGN_BYTES + 2**20 if scope["path"] == _CAMPAIGN_UPLOAD else MOST_BYTES
        if int(headers.get(b"content-length", 0)) > most:
            await _refuse(send, 413, _TOO_LARGE)
        elif b"transfer-encoding" in headers:
            await _refuse(send, 411, "A request must say how long it is.")
        elif "\0" in scope["path"] or b"%00" in scope["query_string"]:
            await _refuse(send, 400, "An address cannot hold a NUL character.")
        elif scope["path"].startswith(settings.STATIC_URL) and not _is_ours(headers.get(b"host")):
            await _refuse(send, 400, "Wasteland does not answer to this name.")
        else:
            await self.application(scope, receive, send)


def _is_ours(host: bytes | None) -> bool:
    """Django sees to this for pages, but static files never reach it."""
    name, _ = split_domain_port((host or b"").decode("latin-1"))
    return validate_host(name, settings.ALLOWED_HOSTS)


async def _refuse(send: Send, status: int, why: str) -> None:
    await send({"type": "http.response.start", "status": status, "headers": _HEADERS})
    page = (
        f'<!DOCTYPE html><html lang="en"><title>Wasteland</title><p data-trouble>{why}</p></html>'
    )
    await send({"type": "http.response.body", "body": page.encode()})
