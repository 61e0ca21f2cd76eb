"""The health check, and our own error pages. None of those pages needs the database."""

import sys

from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import DisallowedHost, RequestDataTooBig, TooManyFieldsSent
from django.db import InterfaceError, OperationalError, connection
from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.views.decorators.http import require_safe

_DISK_TROUBLE = (
    "disk is full",
    "disk i/o error",
    "disk quota",
    "no space left",
    "unable to open database",
)


@login_not_required
@require_safe
def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
    except (OperationalError, InterfaceError):
        return HttpResponse("no database\n", "text/plain", status=503)
    return HttpResponse("ok\n", "text/plain")


def error_page(status: int, title: str, why: str) -> HttpResponse:
    return HttpResponse(
        render_to_string("errors/page.html", {"title": title, "why": why}), status=status
    )


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, DisallowedHost):
        why = (
            "Wasteland does not answer to this name. "
            "Use the address that it printed, or set WASTELAND_URL."
        )
    elif isinstance(exception, RequestDataTooBig | TooManyFieldsSent):
        why = "That is more than Wasteland takes at once. Nothing was changed."
    else:
        why = "Wasteland could not make sense of that request. Nothing was changed."
    return error_page(400, "That cannot be done", why)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(403, "Not allowed", "Your account may not do that.")


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    why = (
        "This page has gone stale, or cookies are blocked, so nothing was changed. "
        "Reload it and try again."
    )
    return error_page(403, "Reload the page", why)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    why = (
        "There is nothing here for you. If this was a link to a game, "
        "the GM may have replaced it or freed your seat: ask for a new one."
    )
    return error_page(404, "Nothing but dust", why)


def server_error(request: HttpRequest) -> HttpResponse:
    error = sys.exception()
    of_database = isinstance(error, OperationalError | InterfaceError)
    if (of_database or isinstance(error, OSError)) and any(
        words in str(error).lower() for words in _DISK_TROUBLE
    ):
        why = (
            "The server’s disk is full or failing, so that was not saved. Everything before it "
            "is safe. Free some space and try again: no restart is needed."
        )
        return error_page(503, "The disk is full", why)
    if of_database:
        why = (
            "The database is not answering, so that may not have been saved. "
            "Try again in a moment: nothing in a fight is ever done twice."
        )
        return error_page(503, "The database is away", why)
    why = (
        "Something went wrong on our side. What was saved before is safe. "
        "Reload to see where things stand."
    )
    return error_page(500, "Wasteland has a fault", why)
