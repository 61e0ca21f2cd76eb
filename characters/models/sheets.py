from typing import Any, ClassVar, Self

from django.core.exceptions import ValidationError
from django.db import models
from django.db.models import Q
from django.db.models.functions import Lower

from wasteland.campaigns.models import Seat
from wasteland.rules import limits
from wasteland.rules import sheet as rules
from wasteland.rules.attributes import ATTRIBUTES, MAX_RANK, MAX_SCORE
from wasteland.rules.refusal import Refused
from wasteland.validators import one_line

from ..fields import ThresholdField, between, split_list
from .entry import Entry


def _score() -> "models.PositiveSmallIntegerField[int, int]":
    return models.PositiveSmallIntegerField(default=5, validators=between(1, MAX_SCORE))


class SheetQuerySet(models.QuerySet[Any]):
    def whole(self) -> Self:
        return self.select_related("campaign").prefetch_related(
            "skills", "weapons", "items", "spells"
        )

    def open_to(self, campaign_id: str) -> Self:
        """The campaign's own, and the shared bestiary."""
        return self.filter(Q(campaign=campaign_id) | Q(campaign=None))


class Sheet(Entry):
    """A player's character or an enemy's stat block: the numbers are the same."""

    is_character = models.BooleanField(default=False, editable=False)
    name = models.CharField(max_length=limits.NAME, validators=[one_line])
    race = models.CharField(
        max_length=limits.NAME, default="earth pony", blank=True, validators=[one_line]
    )
    level = models.PositiveSmallIntegerField(default=1, validators=between(0, rules.MAX_LEVEL))
    strength = _score()
    perception = _score()
    endurance = _score()
    charisma = _score()
    intelligence = _score()
    agility = _score()
    luck = _score()
    hp = models.PositiveIntegerField(
        "hit points",
        null=True,
        blank=True,
        validators=between(1, limits.AMOUNT),
        help_text="Empty: the suggested number.",
    )
    dt = ThresholdField("DT", default=0, blank=True, help_text="“8”, or “head 8, torso 12”.")
    natural_damage = models.PositiveIntegerField(default=0, validators=between(0, limits.AMOUNT))
    initiative_modifier = models.SmallIntegerField(
        default=0, validators=between(-limits.MODIFIER, limits.MODIFIER)
    )
    mook = models.BooleanField(default=False)
    quick_witted = models.BooleanField("Quick Witted", default=False)
    luck_cards = models.PositiveSmallIntegerField(
        null=True, blank=True, validators=between(0, limits.COST), help_text="Empty: the formula."
    )
    damage_per_wound = models.PositiveIntegerField(
        null=True, blank=True, validators=between(1, limits.AMOUNT), help_text="Empty: the formula."
    )
    locations = models.CharField(
        "hit locations",
        max_length=limits.LOCATIONS * (limits.NAME + 2),
        blank=True,
        validators=[one_line],
        help_text="If not a pony’s: “head, torso, tail”.",
    )
    abilities = models.TextField(max_length=limits.NOTES, blank=True)
    tactics = models.TextField(max_length=limits.NOTES, blank=True)
    notes = models.TextField(max_length=limits.NOTES, blank=True)

    kind = models.CharField(
        max_length=limits.NAME, blank=True, validators=[one_line], help_text="Raider, ghoul, robot…"
    )
    tags = models.CharField(
        max_length=limits.PHRASE,
        blank=True,
        validators=[one_line],
        help_text="With commas between.",
    )
    unique = models.BooleanField(
        "one of a kind", default=False, help_text="Enters a fight by name, with no number."
    )

    seat = models.ForeignKey(
        Seat, models.SET_NULL, null=True, blank=True, editable=False, related_name="characters"
    )
    vitals = models.JSONField(
        default=dict, editable=False, help_text="What carries from one fight to the next."
    )

    objects = SheetQuerySet.as_manager()

    class Meta:
        ordering = [Lower("name")]
        constraints = [
            models.CheckConstraint(
                condition=Q(*((f"{name}__range", (1, MAX_SCORE)) for name in ATTRIBUTES)),
                name="special_in_range",
            ),
            models.CheckConstraint(
                condition=Q(is_character=False) | Q(campaign__isnull=False),
                name="characters_have_a_campaign",
            ),
        ]

    def __str__(self) -> str:
        return self.name

    def clean(self) -> None:
        locations = split_list(self.locations)
        self.locations = ", ".join(locations)
        if len(locations) > limits.LOCATIONS:
            raise ValidationError({"locations": f"At most {limits.LOCATIONS} locations."})
        for field, words in (("locations", locations), ("tags", split_list(self.tags))):
            if any(len(word) > limits.NAME for word in words):
                raise ValidationError({field: f"Each has at most {limits.NAME} characters."})
        try:
            rules.Sheet(dt=self.dt, locations=locations)
        except Refused as refusal:
            raise ValidationError({refusal.field: str(refusal)}) from None


class SheetsOfOneSort(models.Manager[Any]):
    def get_queryset(self) -> SheetQuerySet:
        return SheetQuerySet(self.model, using=self._db).filter(
            is_character=self.model is Character
        )

    def whole(self) -> SheetQuerySet:
        return self.get_queryset().whole()


class Character(Sheet):
    objects: ClassVar[SheetsOfOneSort] = SheetsOfOneSort()

    class Meta:
        proxy = True


class StatBlock(Sheet):
    objects: ClassVar[SheetsOfOneSort] = SheetsOfOneSort()

    class Meta:
        proxy = True


class SkillRank(models.Model):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="skills")
    name = models.CharField("skill", max_length=limits.NAME, validators=[one_line])
    rank = models.PositiveSmallIntegerField(validators=between(0, MAX_RANK))

    class Meta:
        ordering = ["pk"]
        verbose_name = "skill"

    def __str__(self) -> str:
        return f"{self.name} {self.rank}"
