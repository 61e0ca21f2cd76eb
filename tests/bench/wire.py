"""HTTP with next to no client, since the benches share the server's cores."""

import asyncio
import re
import secrets
from urllib.parse import urlencode, urlsplit


class Wire:
    """Takes over a Visitor's cookies and page."""

    def __init__(self, visitor):
        self.port, self.page = urlsplit(visitor.base).port, visitor.page
        cookies = visitor.client.cookies
        self.headers = (
            f"Host: 127.0.0.1:{self.port}\r\nHX-Request: true\r\nAccept-Encoding: gzip\r\n"
            f"Cookie: {'; '.join(f'{name}={value}' for name, value in cookies.items())}\r\n"
            f"X-CSRFToken: {cookies.get('wasteland_csrf')}\r\n"
        )
        self.stream_path = visitor.url(
            re.search(r'data-stream="([^"]+)"', visitor.html)[1]
        ).removeprefix(visitor.base)
        self._idle = []

    async def ask(self, path, method="POST", trigger="", **fields):
        """Gives the status."""
        # As a browser does, forget connections that the server has closed for being idle.
        self._idle = [each for each in self._idle if not each[0].at_eof()]
        reader, writer = (
            self._idle.pop()
            if self._idle
            else await asyncio.open_connection("127.0.0.1", self.port)
        )
        body = urlencode(fields | {"request": secrets.token_hex(6)}) if method == "POST" else ""
        kind = f"Content-Type: application/x-www-form-urlencoded\r\nContent-Length: {len(body)}"
        headers = f"{self.headers}HX-Trigger: {trigger}\r\n{kind}"
        writer.write(f"{method} {self.page}{path} HTTP/1.1\r\n{headers}\r\n\r\n{body}".encode())
        head = await reader.readuntil(b"\r\n\r\n")
        length = int(re.search(rb"content-length: (\d+)", head.lower())[1])
        self.answer = await reader.readexactly(length)
        self._idle.append((reader, writer))
        return int(head.split()[1])

    async def listen(self, heard):
        """Calls `heard` with each message, for as long as the stream lasts."""
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port, limit=2**22)
        writer.write(f"GET {self.stream_path} HTTP/1.1\r\n{self.headers}\r\n".encode())
        try:
            while True:
                heard(await reader.readuntil(b"\n\n"))
        finally:
            writer.close()
