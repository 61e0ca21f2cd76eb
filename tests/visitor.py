"""A browser's requests to a real server, without the browser. No Django is imported here."""

import html
import json
import re
import secrets
import socket
import threading
from contextlib import suppress
from urllib.parse import urljoin, urlsplit

import httpx


class Visitor:
    """A GM after `sign_in`, or a player after `join`. Paths are relative to `page`.

    Only the path of a link is used, so the same link can be taken to another server.
    """

    def __init__(self, base, *, cookies=None, **options):
        self.base, self.page, self.html = base, "/", ""
        self.options = {"timeout": 60, "trust_env": False, "verify": False} | options
        self.client = httpx.Client(cookies=cookies, **self.options)

    def another_tab(self, base=None):
        tab = Visitor(base or self.base, cookies=self.client.cookies, **self.options)
        tab.page, tab.html = self.page, self.html
        return tab

    def url(self, path=""):
        return self.base + urljoin(self.page, path)

    def get(self, path="", **params):
        return self.client.get(self.url(path), params=params or None)

    def open(self, link=""):
        """Go to a page."""
        url = self.url(urlsplit(link).path)
        return self._arrive(self.client.get(url, follow_redirects=True))

    def submit(self, path="", **fields):
        """Send an ordinary form, and go where it leads."""
        sent = self.client.post(
            self.url(path), data=fields, headers=self._csrf(), follow_redirects=True
        )
        return self._arrive(sent)

    def sign_in(self, link):
        self.open(link).submit()
        return self

    def join(self, invite, name):
        """Take the character of that name."""
        self.open(invite)
        pattern = rf'name="character" value="([^"]+)"><b[^>]*>{re.escape(html.escape(name))}<'
        return self.submit(character=re.search(pattern, self.html)[1])

    def post(self, path, **fields):
        """One of the page's own buttons. Gives the response, whatever its status."""
        fields.setdefault("request", secrets.token_hex(6))
        headers = self._csrf() | {"HX-Request": "true"}
        response = self.client.post(self.url(path), data=fields, headers=headers)
        if response.status_code in (200, 422):
            self.html = response.text
        return response

    def click(self, verb, **fields):
        """`click("harm", who=id, amount=3)`, which must be accepted."""
        return self.post(f"do/{verb}/", **fields).raise_for_status()

    def field(self, name):
        """A hidden field of the page as last drawn, such as `moves`."""
        return html.unescape(re.search(rf'name="{name}" value="([^"]*)"', self.html)[1])

    def stream(self):
        """The live updates of the page that was last opened."""
        return Stream(self, self._stream or self.open()._stream)

    def close(self):
        self.client.close()

    _stream = ""

    def _arrive(self, response):
        response.raise_for_status()
        self.page, self.html = response.url.path, response.text
        found = re.search(r'data-stream="([^"]+)"', self.html)
        self._stream = html.unescape(found[1]) if found else ""
        return self

    def _csrf(self):
        return {"X-CSRFToken": self.client.cookies.get("wasteland_csrf", ""), "Origin": self.base}


class Stream:
    """`with visitor.stream() as stream:` reads in a thread. `latest` has each fragment by id.

    It never reconnects, so what it hears after a fault was sent on the same connection.
    """

    def __init__(self, visitor, path):
        self.latest, self.messages, self.ended = {}, 0, False
        self._stirred = threading.Condition()
        self._client = visitor.another_tab().client
        request = self._client.build_request("GET", visitor.url(path))
        self.response = self._client.send(request, stream=True).raise_for_status()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def wait_for(self, wanted, timeout=30):
        """Wait for some text in any fragment, or until a function of `latest` is true."""

        def arrived():
            if callable(wanted):
                return wanted(self.latest)
            return any(wanted in fragment for fragment in self.latest.values())

        with self._stirred:
            self._stirred.wait_for(lambda: arrived() or self.ended, timeout)
            return bool(arrived())

    def _read(self):
        with suppress(httpx.TransportError):
            for line in self.response.iter_lines():
                if line.startswith("data: "):
                    with self._stirred:
                        self.latest |= json.loads(line.removeprefix("data: "))
                        self.messages += 1
                        self._stirred.notify_all()
        with self._stirred:
            self.ended = True
            self._stirred.notify_all()

    def close(self):
        # Closing alone would not wake the reader.
        with suppress(OSError):
            connection = self.response.extensions["network_stream"].get_extra_info("socket")
            socket.socket.shutdown(connection, socket.SHUT_RDWR)
        self._reader.join()
        self._client.close()

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()
