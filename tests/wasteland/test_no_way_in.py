import asyncio
import logging
import re

import pytest
from django.conf import settings
from django.urls import URLResolver, get_resolver

from wasteland import ids
from wasteland.gate import MOST_BYTES, Gate
from wasteland.logs import WithoutTokens


def routes(patterns=None, start="/"):
    for each in patterns or get_resolver().url_patterns:
        if isinstance(each, URLResolver):
            yield from routes(each.url_patterns, start + str(each.pattern))
        else:
            yield start + str(each.pattern), each.callback


@pytest.mark.parametrize("path", ["/", "/sign-in/", "/admin/", "/nowhere/", "/health/"])
def test_every_answer_forbids_inline_script_and_keeps_its_path_out_of_referers(as_gm, path):
    headers = as_gm.get(path).headers
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    assert not re.search("unsafe|script-src", headers["Content-Security-Policy"])
    assert headers["Referrer-Policy"] == "strict-origin"


def test_no_template_has_inline_script_or_style():
    inline = re.compile(r"<script(?![^>]*\bsrc=)|<style|\s(on(?!ly)\w+|style|hx-on[\w:-]*)=")
    templates = list((settings.ASSETS / "templates").rglob("*.html"))
    assert templates
    assert [each.name for each in templates if inline.search(each.read_text("utf-8"))] == []


def test_no_view_is_excused_from_csrf():
    assert "django.middleware.csrf.CsrfViewMiddleware" in settings.MIDDLEWARE
    assert [path for path, view in routes() if getattr(view, "csrf_exempt", False)] == []


def test_every_route_with_a_secret_has_it_cut_from_the_log_and_from_nginxs():
    secret, holds_one = ids.token(), re.compile(r"<(\w+:)?(token|secret|signature)>")
    paths = [
        re.sub("<.*?>", "1", holds_one.sub(secret, path))
        for path, _ in routes()
        if holds_one.search(path)
    ]
    manual = (settings.ASSETS / "docs" / "hosting.md").read_text("utf-8")
    unlogged = re.search(r"location ~ (\S+)", manual)[1]
    assert paths
    for path in paths:
        record = logging.makeLogRecord({"msg": "Failed: %s", "args": (path,)})
        assert secret not in WithoutTokens().format(record)
        assert re.match(unlogged, path)


@pytest.mark.parametrize(
    ("request_", "status"),
    [
        ({"headers": [(b"content-length", b"%d" % (MOST_BYTES + 1))]}, 413),
        ({"headers": [(b"transfer-encoding", b"chunked")]}, 411),
        ({"path": "/\0/"}, 400),
        ({"query_string": b"q=%00"}, 400),
    ],
)
def test_the_gate_refuses_before_anything_is_read(request_, status):
    sent = []

    async def send(message):
        sent.append(message)

    scope = {"type": "http", "path": "/", "query_string": b"", "headers": []} | request_
    asyncio.run(Gate(None)(scope, None, send))
    assert (sent[0]["status"], b"data-trouble" in sent[1]["body"]) == (status, True)


def test_a_session_cookie_with_a_nul_is_no_session(client, db):
    assert (
        client.get("/", headers={"Cookie": 'wasteland_session="aaaaaaaa\\000aa"'}).status_code
        == 302
    )
