from datetime import timedelta
from hashlib import sha256

from django.conf import settings
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone

from wasteland import ids

from .models import Link, User

SIGN_IN_LASTS = timedelta(days=1)
INVITATION_LASTS = timedelta(days=7)


def make_link(*, user: User | None, leads_to: str = "/") -> str:
    """The path of a link that signs `user` in, or without one lets a new GM make an account."""
    secret, now = ids.token(), timezone.now()
    Link.objects.filter(expires__lt=now).delete()
    lasts = SIGN_IN_LASTS if user else INVITATION_LASTS
    Link.objects.create(digest=_digest(secret), user=user, leads_to=leads_to, expires=now + lasts)
    return reverse("sign-in-link", args=[secret])


def live_links(secret: str) -> QuerySet[Link]:
    return Link.objects.filter(digest=_digest(secret), expires__gt=timezone.now()).exclude(
        user__is_active=False
    )


def site_for_phones(request: HttpRequest) -> str:
    """Where links that are given to other people start."""
    if settings.LAN_ADDRESSES and not settings.PUBLIC_URL:
        return f"http://{settings.LAN_ADDRESSES[0]}:{request.get_port()}"
    return settings.PUBLIC_URL or request.build_absolute_uri("/").rstrip("/")


def first_gm() -> User:
    """The owner of this installation, made on first use with no password."""
    owner = User.objects.filter(is_superuser=True, is_active=True).order_by("pk").first()
    if owner:
        return owner
    name = "gm" if not User.objects.filter(username="gm").exists() else f"gm-{ids.public_id()}"
    return User.objects.create_superuser(name)


def _digest(secret: str) -> str:
    return sha256(secret.encode()).hexdigest()
