"""A fight as it stands. What is searched or constrained has a column; the rest is JSON."""

from datetime import datetime
from typing import Any, Self

from django.db import models
from django.db.models import F, OuterRef, Q, QuerySet, Subquery
from django.urls import reverse
from django.utils import timezone

from characters.models import Sheet
from wasteland.campaigns.models import Campaign
from wasteland.ids import PublicModel, public_id
from wasteland.rules import limits
from wasteland.statements import compiled


class EncounterQuerySet(QuerySet["Encounter"]):
    def with_deadline(self) -> Self:
        """Saves `deadline_of` a query for the round in play."""
        rounds = Round.objects.filter(encounter=OuterRef("pk"), number=OuterRef("round"))
        return self.annotate(due_round=F("round"), due=Subquery(rounds.values("deadline")))


class Encounter(PublicModel):
    class Stage(models.TextChoices):
        PREPARED = "prepared"
        RUNNING = "running"
        OVER = "over"

    PLAYED_FIELDS = ("state", "stage", "round", "carried", "stamp", "log_stamp", "buttons")
    """What a command may change."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="encounters")
    name = models.CharField(max_length=limits.NAME)
    stage = models.CharField(max_length=10, choices=Stage, default=Stage.PREPARED)
    round = models.PositiveIntegerField(default=1)
    state = models.JSONField(help_text="The rules' Fight, less its combatants.")
    revision = models.PositiveBigIntegerField(
        default=0, help_text="Only rises. Raising it is the lock."
    )
    stamp = models.CharField(
        max_length=12, default=public_id, help_text="New with each save of the fight."
    )
    log_stamp = models.CharField(
        max_length=12, default=public_id, help_text="New when the log changes."
    )
    buttons = models.JSONField(
        default=dict, help_text="The id and label of the steps that undo and redo would take."
    )
    opening = models.JSONField(
        null=True, help_text="The fight as it was prepared, to run it again."
    )
    carried = models.JSONField(
        default=dict, help_text="Each character's state before and after the ending wrote it."
    )
    archived = models.BooleanField(default=False)
    changed = models.DateTimeField(default=timezone.now)
    started = models.DateTimeField(null=True)

    due_round: int | None = None
    due: datetime | None = None

    objects = EncounterQuerySet.as_manager()

    class Meta:
        ordering = ["-changed"]

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("encounter", args=[self.pk])

    def deadline_of(self, number: int) -> datetime | None:
        if number == self.due_round:
            return self.due
        return next(iter(_deadline(self.pk, number)), None)

    def catch_up(self) -> None:
        """Read again whatever a command may have changed."""
        found = _as_played(self.pk)
        if not found:
            raise self.DoesNotExist
        for name, value in zip(_CAUGHT_UP, found[0], strict=True):
            setattr(self, name, value)


class Combatant(models.Model):
    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="combatants")
    key = models.CharField(max_length=12, help_text="The random id that the rules and pages use.")
    entered = models.PositiveIntegerField()
    # Undo may bring back someone whose stat block has since been deleted.
    source = models.ForeignKey(
        Sheet, models.DO_NOTHING, null=True, db_constraint=False, related_name="appearances"
    )
    name = models.CharField(max_length=limits.NAME)
    side = models.CharField(max_length=10)
    hp = models.PositiveIntegerField()
    out = models.CharField(max_length=12, blank=True)
    sheet = models.JSONField(
        help_text="A copy, so that editing a stat block never rewrites a fight."
    )
    state = models.JSONField()

    class Meta:
        ordering = ["entered"]
        constraints = [
            models.UniqueConstraint(fields=["encounter", "key"], name="one_row_for_each_combatant"),
            models.CheckConstraint(
                condition=Q(side__in=["party", "enemy", "neutral"]), name="known_side"
            ),
        ]

    def __str__(self) -> str:
        return self.name


class QueuedAction(models.Model):
    combatant = models.ForeignKey(Combatant, models.CASCADE, related_name="queue")
    place = models.PositiveSmallIntegerField()
    action = models.JSONField()

    class Meta:
        ordering = ["place"]
        constraints = [
            models.UniqueConstraint(fields=["combatant", "place"], name="one_action_in_each_place"),
            models.CheckConstraint(condition=Q(place__lt=limits.QUEUE), name="queue_within_limit"),
        ]

    def __str__(self) -> str:
        return f"Action {self.place + 1}"


class Round(models.Model):
    """What the GM adds to a round that is played by post. Undo leaves it alone."""

    encounter = models.ForeignKey(Encounter, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    deadline = models.DateTimeField(null=True, blank=True)
    narration = models.TextField(max_length=limits.NOTES, blank=True)

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["encounter", "number"], name="one_of_each_round")
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"


_CAUGHT_UP = ("revision", *Encounter.PLAYED_FIELDS, "due_round", "due")


@compiled
def _as_played(encounter_id: str) -> QuerySet[Encounter, tuple[Any, ...]]:
    encounter = Encounter.objects.filter(pk=encounter_id).with_deadline().order_by()
    return encounter.values_list(*_CAUGHT_UP)


@compiled
def _deadline(encounter_id: str, number: int) -> QuerySet[Round, datetime | None]:
    rounds = Round.objects.filter(encounter=encounter_id, number=number)
    return rounds.values_list("deadline", flat=True)
