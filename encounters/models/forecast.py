from django.db import models
from django.utils import timezone

from .fight import Encounter


class Forecast(models.Model):
    """An encounter's latest forecast, as far as it has got. It can always be made again."""

    encounter = models.OneToOneField(Encounter, models.CASCADE, primary_key=True)
    key = models.CharField(max_length=32, help_text="A digest of the fight and the question.")
    ticket = models.CharField(max_length=12, help_text="Held by the job that may write here.")
    answer = models.JSONField()
    touched = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Forecast of {self.encounter}"
