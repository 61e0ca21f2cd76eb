"""Settings that are unsafe stop the start, with a message."""

from collections.abc import Iterator
from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings

SHORTEST_KEY = 50


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host.strip("[]")).is_loopback
    except ValueError:
        return host == "localhost"


def dangers(*, host: str, workers: int) -> Iterator[str]:
    url, database = urlsplit(settings.PUBLIC_URL), settings.DATABASES["default"]
    shared = bool(settings.PUBLIC_URL) or not is_loopback(host)
    postgresql = "postgresql" in database["ENGINE"]
    if settings.DEBUG and shared:
        yield "WASTELAND_DEBUG would show code and settings to visitors. Unset it."
    if len(settings.SECRET_KEY) < SHORTEST_KEY or len(set(settings.SECRET_KEY)) < 10:
        yield f"WASTELAND_SECRET_KEY must be at least {SHORTEST_KEY} random characters."
    if "*" in settings.ALLOWED_HOSTS:
        yield "WASTELAND_ALLOWED_HOSTS must name the hosts: * would let any name in."
    if any(each == "*" or each.endswith("/0") for each in settings.TRUSTED_PROXIES):
        yield "WASTELAND_TRUSTED_PROXIES must name the proxies, or anyone could claim any address."
    if settings.PUBLIC_URL and (
        url.scheme not in ("http", "https") or not url.hostname or any(url[2:]) or url.username
    ):
        yield "WASTELAND_URL must be an address with no path, such as https://wasteland.example."
    elif url.scheme == "http" and not is_loopback(url.hostname or ""):
        yield (
            "WASTELAND_URL must be https://, or passwords would travel in the clear. "
            "At a table, use --lan."
        )
    if settings.PUBLIC_URL and postgresql and not settings.SECRET_KEY_IS_GIVEN:
        yield "Set WASTELAND_SECRET_KEY, to the same value for every server on this database."
    if not postgresql and database["NAME"] in ("", ":memory:"):
        yield "DATABASE_URL must name a file: a database in memory would keep nothing."
    if workers < 1:
        yield "--workers must be at least 1."
    if workers > 1 and not postgresql:
        yield "--workers needs PostgreSQL to carry live updates between them. Set DATABASE_URL."
