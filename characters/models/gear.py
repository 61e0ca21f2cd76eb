"""Weapons, items and spells. A sheet's row has its own numbers, and may follow a listed one."""

from django.db import models
from django.db.models.functions import Lower

from wasteland.rules import limits
from wasteland.validators import one_line

from ..fields import ThresholdField, between, dice_expression
from .entry import Entry
from .sheets import Sheet


class Named(models.Model):
    name = models.CharField(max_length=limits.NAME, validators=[one_line])

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return self.name


class WeaponNumbers(Named):
    skill = models.CharField(max_length=limits.NAME, validators=[one_line])
    damage = models.CharField(max_length=limits.EXPRESSION, validators=[dice_expression])
    ap = models.PositiveSmallIntegerField("AP", default=1, validators=between(0, limits.COST))
    critical = models.FloatField("critical ×", default=2, validators=between(1, limits.MULTIPLIER))
    ignores_dt = models.PositiveIntegerField(
        "ignores DT", default=0, validators=between(0, limits.AMOUNT)
    )
    magazine = models.PositiveIntegerField(
        null=True, blank=True, validators=between(1, limits.AMOUNT)
    )
    range = models.PositiveIntegerField(
        "range (ft)", null=True, blank=True, validators=between(1, limits.AMOUNT)
    )
    area = models.BooleanField(default=False)
    inflicts = models.CharField(max_length=limits.NAME, blank=True, validators=[one_line])

    class Meta:
        abstract = True


class RemedyNumbers(Named):
    heals = models.CharField(max_length=limits.EXPRESSION, blank=True, validators=[dice_expression])
    condition = models.CharField(max_length=limits.NAME, blank=True, validators=[one_line])
    hides = models.BooleanField(default=False)

    class Meta:
        abstract = True


class ItemNumbers(RemedyNumbers):
    potion = models.BooleanField(default=False)
    dt = ThresholdField("armour DT", default=0, blank=True)

    class Meta:
        abstract = True


class Weapon(Entry, WeaponNumbers):
    class Meta:
        ordering = [Lower("name")]


class Item(Entry, ItemNumbers):
    class Meta:
        ordering = [Lower("name")]


class CarriedWeapon(WeaponNumbers):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="weapons")
    follows = models.ForeignKey(
        Weapon, models.SET_NULL, null=True, editable=False, related_name="carried"
    )
    spare = models.PositiveIntegerField(
        "spare rounds", null=True, blank=True, validators=between(0, limits.AMOUNT)
    )

    class Meta:
        ordering = ["pk"]
        verbose_name = "weapon"


class CarriedItem(ItemNumbers):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="items")
    follows = models.ForeignKey(
        Item, models.SET_NULL, null=True, editable=False, related_name="carried"
    )
    count = models.PositiveIntegerField(default=1, validators=between(0, limits.AMOUNT))
    worn = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        verbose_name = "item"


class KnownSpell(RemedyNumbers):
    sheet = models.ForeignKey(Sheet, models.CASCADE, related_name="spells")
    ap = models.PositiveSmallIntegerField("AP", default=3, validators=between(0, limits.COST))
    actions = models.PositiveSmallIntegerField(default=1, validators=between(1, 2))
    damage = models.CharField(
        max_length=limits.EXPRESSION, blank=True, validators=[dice_expression]
    )
    area = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
        verbose_name = "spell"
