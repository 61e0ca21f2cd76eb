from django.contrib.auth.models import AbstractUser
from django.db import models


class User(AbstractUser):
    pass


class Link(models.Model):
    """A one-time way in. Only the digest of its secret is kept."""

    digest = models.CharField(max_length=64, unique=True)
    user = models.ForeignKey(
        User, models.CASCADE, null=True, help_text="Empty for an invitation to make an account."
    )
    leads_to = models.CharField(max_length=200, default="/")
    expires = models.DateTimeField()

    def __str__(self) -> str:
        return f"Link for {self.user or 'a new GM'}"


class Attempts(models.Model):
    """How often something that is rate-limited has been tried lately."""

    key = models.CharField(primary_key=True, max_length=64)
    count = models.PositiveIntegerField(default=0)
    expires = models.DateTimeField(db_index=True)

    class Meta:
        verbose_name_plural = "attempts"

    def __str__(self) -> str:
        return f"{self.count} attempts"
