"""Rate limits, counted in the database, so that every worker and server shares them."""

from collections.abc import Callable
from dataclasses import dataclass
from datetime import timedelta
from functools import wraps
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.db.models import F
from django.http import HttpRequest, HttpResponse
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
            Attempts.objects.filter(expires__lte=now).delete()
            Attempts.objects.bulk_create(
                [Attempts(key=key, expires=now + self.within)], ignore_conflicts=True
            )
            return bool(
                Attempts.objects.filter(key=key, count__lt=self.most).update(count=F("count") + 1)
            )

    def forgive(self, who: str) -> None:
        """The attempt turned out to be an honest one."""
        Attempts.objects.filter(key=self._key(who), count__gt=0).update(count=F("count") - 1)

    def refusal(self) -> HttpResponse:
        seconds = int(self.within.total_seconds())
        why = f"There have been too many {self.what}. Try again in {seconds // 60} minutes."
        response = error_page(429, "Too many tries", why)
        response["Retry-After"] = seconds
        return response

    def _key(self, who: str) -> str:
        return sha256(f"{self.what}:{who}".encode(errors="replace")).hexdigest()


def address_of(request: HttpRequest) -> str:
    """Behind a trusted proxy, uvicorn has put the visitor's address here."""
    return str(request.META.get("REMOTE_ADDR", ""))


SIGN_INS = Throttle("wrong passwords for that name", 5, timedelta(minutes=5))
SIGN_INS_FROM = Throttle("wrong passwords from your address", 20, timedelta(minutes=5))
WRONG_LINKS = Throttle("links that lead nowhere", 20, timedelta(minutes=5))
JOINS = Throttle("new seats from your address", 60, timedelta(minutes=5))
FORECASTS = Throttle("forecasts", 60, timedelta(minutes=1))


def link_view(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For a view whose path holds a secret: only the misses count against an address."""

    @wraps(view)
    def throttled(request: HttpRequest, **kwargs: Any) -> HttpResponse:
        if not WRONG_LINKS.allows(address_of(request)):
            return WRONG_LINKS.refusal()
        response = view(request, **kwargs)
        if response.status_code != 404:
            WRONG_LINKS.forgive(address_of(request))
        return response

    return throttled
