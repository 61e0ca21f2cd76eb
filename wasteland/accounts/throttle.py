"""Rate limits, counted in the database, so that every worker and server shares them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from hashlib import sha256
from ipaddress import IPv6Address, IPv6Network
from typing import Any

from django.db import transaction
from django.db.models import F
from django.http import Http404, HttpRequest, HttpResponse
from django.utils import timezone

from wasteland.upkeep.views import error_page

from .models import Attempts


@dataclass(frozen=True)
class Throttle:
    what: str
    most: int
    within: timedelta

    def allows(self, who: str) -> bool:
        """Count an attempt. False if it is one too many."""
        now, key = timezone.now(), self._key(who)
        with transaction.atomic():
            # Skipping what is locked, two sweeps cannot wait for each other.
            lapsed = Attempts.objects.filter(expires__lte=now).select_for_update(skip_locked=True)
            Attempts.objects.filter(pk__in=lapsed).delete()
            Attempts.objects.bulk_create(
                [Attempts(key=key, expires=now + self.within)], ignore_conflicts=True
            )
            return bool(
                Attempts.objects.filter(key=key, count__lt=self.most).update(count=F("count") + 1)
            )

    def is_spent(self, who: str) -> bool:
        return Attempts.objects.filter(
            key=self._key(who), count__gte=self.most, expires__gt=timezone.now()
        ).exists()

    def forgive(self, who: str) -> None:
        """The attempt turned out to be an honest one."""
        Attempts.objects.filter(key=self._key(who), count__gt=0).update(count=F("count") - 1)

    def refusal(self) -> HttpResponse:
        seconds = int(self.within.total_seconds())
        wait = "a minute" if seconds <= 60 else f"{seconds // 60} minutes"
        why = f"There have been too many {self.what}. Try again in {wait}."
        response = error_page(429, "Too many tries", why)
        response["Retry-After"] = seconds
        return response

    def _key(self, who: str) -> str:
        return sha256(f"{self.what}:{who}".encode(errors="replace")).hexdigest()


def address_of(request: HttpRequest) -> str:
    """Behind a trusted proxy, uvicorn has put the visitor's address here."""
    given = str(request.META.get("REMOTE_ADDR", ""))
    try:
        address = IPv6Address(given)
    except ValueError:
        return given
    # One IPv6 visitor has a whole /64 to choose from.
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


SIGN_INS = Throttle("wrong passwords for that name", 5, timedelta(minutes=5))
SIGN_INS_FROM = Throttle("wrong passwords from your address", 20, timedelta(minutes=5))
WRONG_LINKS = Throttle("links that lead nowhere", 20, timedelta(minutes=5))
JOINS = Throttle("new seats from your address", 60, timedelta(minutes=5))
REGISTRATIONS = Throttle("new accounts from your address", 10, timedelta(hours=1))
FORECASTS = Throttle("forecasts", 60, timedelta(minutes=1))


def link_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view whose path holds a secret: only the misses count against an address."""

    @wraps(view)
    def throttled(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        # A good link writes nothing, so a whole table behind one router may open it at once.
        address = address_of(request)
        if WRONG_LINKS.is_spent(address):
            return WRONG_LINKS.refusal()
        try:
            response = view(request, **kwargs)
        except Http404:
            WRONG_LINKS.allows(address)
            raise
        if response.status_code == 404:
            WRONG_LINKS.allows(address)
        return response

    return throttled
