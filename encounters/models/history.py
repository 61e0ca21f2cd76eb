"""How a fight came to stand as it does: steps to undo, the log, and every die."""

from typing import Any, Self

from django.db import models
from django.db.models import F, Q
from django.utils import timezone

from wasteland.campaigns.models import Seat

from .fight import Encounter


class Step(models.Model):
    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="steps")
    seat = models.ForeignKey(Seat, models.SET_NULL, null=True)
    request = models.CharField(max_length=32, blank=True, help_text="Seen twice, it is a repeat.")
    label = models.CharField(max_length=200)
    commands = models.JSONField()
    corrects = models.ForeignKey(
        "self",
        models.CASCADE,
        null=True,
        help_text="For a correction: the step from which it plays again.",
    )
    image = models.JSONField(help_text="What undo puts back; once undone, what redo does.")
    undoable = models.BooleanField(
        default=True, help_text="A player's declaration is not the GM's to undo."
    )
    undone = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(
                fields=["encounter", "request"],
                condition=~Q(request=""),
                name="one_step_for_each_request",
            )
        ]
        indexes = [models.Index(fields=["encounter", "undone", "id"], name="steps_in_force")]

    def __str__(self) -> str:
        return self.label


class LogQuerySet(models.QuerySet[Any]):
    def in_force(self) -> Self:
        return self.filter(struck=False)


class LogEntry(models.Model):
    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="log", db_index=False)
    step = models.ForeignKey(Step, models.CASCADE, related_name="entries")
    command = models.PositiveIntegerField(
        default=0, help_text="Which of its step's commands made it."
    )
    replaced_by = models.ForeignKey(Step, models.SET_NULL, null=True, related_name="replaced")
    struck = models.BooleanField(default=False, help_text="Undone, or replaced by a correction.")
    round = models.PositiveIntegerField()
    event = models.JSONField()

    objects = LogQuerySet.as_manager()

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "log entries"
        indexes = [models.Index(fields=["encounter", "struck", "round", "id"], name="log_by_round")]

    def __str__(self) -> str:
        return f"Round {self.round}: {self.event['event']}"


class Roll(models.Model):
    """Append-only, and outside undo. A corrected round finds its dice again by `key`."""

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="rolls", db_index=False)
    round = models.PositiveIntegerField()
    key = models.CharField(max_length=200, blank=True)
    who = models.CharField(max_length=12, blank=True)
    purpose = models.CharField(max_length=80)
    sides = models.PositiveSmallIntegerField()
    face = models.PositiveSmallIntegerField()
    secret = models.BooleanField(default=False)
    typed = models.BooleanField(default=False)
    overruled = models.BooleanField(default=False)
    again = models.BooleanField(
        default=False, help_text="The same thing had been rolled for before."
    )
    kept = models.BooleanField(
        default=True, help_text="Cleared when the GM chooses to roll afresh."
    )
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.CheckConstraint(
                condition=Q(face__gte=1, face__lte=F("sides")), name="a_face_of_its_die"
            )
        ]
        indexes = [models.Index(fields=["encounter", "round"], name="rolls_by_round")]

    def __str__(self) -> str:
        return f"d{self.sides}: {self.face}"
