import errno
import re

import pytest
from django.db import OperationalError
from django.test import Client

pytestmark = pytest.mark.django_db


@pytest.fixture(params=[{}, {"HX-Request": "true"}], ids=["page", "htmx"])
def visitor(request, gm):
    client = Client(enforce_csrf_checks=True, raise_request_exception=False, headers=request.param)
    client.force_login(gm)
    return client


def told(response):
    """The status, and the words that page.js shows when an HTMX request fails."""
    assert "default-src 'self'" in response["Content-Security-Policy"]
    return f"{response.status_code} {re.search(r'data-trouble>([^<]*)', response.text)[1]}"


def test_a_missing_page(visitor):
    assert told(visitor.get("/nowhere/")).startswith("404 There is nothing here")


def test_a_stale_form(visitor):
    assert told(visitor.post("/campaigns/new/")).startswith("403 This page has gone stale")


def test_an_unknown_host(visitor):
    answer = visitor.get("/", headers={"Host": "elsewhere.example"})
    assert told(answer).startswith("400 Wasteland does not answer to this name")


@pytest.mark.parametrize(
    ("error", "words"),
    [
        (KeyError("private"), "500 Something went wrong on our side"),
        (OperationalError("private: connection lost"), "503 The database is not answering"),
        (OperationalError("private: database or disk is full"), "503 The server’s disk is full"),
        (OSError(errno.ENOSPC, "No space left", "private"), "503 The server’s disk is full"),
    ],
)
def test_a_fault_is_named_without_its_details(visitor, monkeypatch, error, words):
    def fail(*arguments, **keys):
        raise error

    monkeypatch.setattr("wasteland.accounts.views.signed_in", fail)
    answer = visitor.get("/account/")
    assert told(answer).startswith(words)
    assert "private" not in answer.text


def test_health_needs_no_account_and_fails_with_the_database(client, monkeypatch):
    def fail(*arguments):
        raise OperationalError

    assert client.get("/health/").text == "ok\n"
    with monkeypatch.context() as patch:
        patch.setattr("django.db.backends.utils.CursorWrapper.execute", fail)
        assert client.get("/health/").status_code == 503
