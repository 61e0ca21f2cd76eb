import secrets

from django.db import models

_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"


def public_id() -> str:
    """Says nothing of how many there are, or of which came first."""
    return "".join(_ALPHABET[byte % len(_ALPHABET)] for byte in secrets.token_bytes(12))


def token() -> str:
    """A secret for a link or a cookie: 144 bits."""
    return secrets.token_urlsafe(18)


class PublicModel(models.Model):
    id = models.CharField(primary_key=True, max_length=12, default=public_id, editable=False)

    class Meta:
        abstract = True
