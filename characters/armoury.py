"""The listed weapons and items, and the sheets' rows that follow them.

A row follows a listed entry while its name and numbers are the entry's. Edit the entry and the
row changes with it; edit the row and it goes its own way.
"""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import F, Q, QuerySet

from wasteland.campaigns.models import Campaign
from wasteland.rules.sheet import MAGIC, UNARMED

from .models import CarriedItem, CarriedWeapon, Item, Sheet, Weapon
from .models.gear import ItemNumbers, WeaponNumbers

MOST_SUGGESTED = 500
Listed = Weapon | Item
Carried = CarriedWeapon | CarriedItem


def listed(kind: type[Listed], campaign: Campaign | None) -> QuerySet[Any]:
    """The shared entries, then the campaign's own, which win where names are the same."""
    entries = kind.objects.filter(Q(campaign=None) | Q(campaign=campaign), archived=False)
    return entries.order_by(F("campaign").asc(nulls_first=True), "name")


def suggested_names(campaign: Campaign | None) -> dict[str, list[str]]:
    """For an editor's name fields."""
    return {
        key: list(listed(kind, campaign).values_list("name", flat=True)[:MOST_SUGGESTED])
        for key, kind in (("weapon", Weapon), ("item", Item))
    }


def numbers(entry: Listed | Carried) -> dict[str, Any]:
    shape = WeaponNumbers if isinstance(entry, WeaponNumbers) else ItemNumbers
    return {field.name: getattr(entry, field.name) for field in shape._meta.fields}


def link(rows: Sequence[Carried], campaign: Campaign | None) -> None:
    if not rows:
        return
    entries = listed(Weapon if isinstance(rows[0], CarriedWeapon) else Item, campaign)
    by_name: dict[str, list[Any]] = {}
    for entry in entries.filter(name__in={row.name for row in rows}):
        by_name.setdefault(entry.name, []).insert(0, entry)
    for row in rows:
        row.follows = next(
            (each for each in by_name.get(row.name, ()) if numbers(each) == numbers(row)), None
        )


def require_free_name(entry: Listed, name: str, *, is_restored: bool = False) -> None:
    """Neither a list, nor a sheet that follows it, may be left with two things of one name."""
    weapon = isinstance(entry, Weapon)
    if weapon and name.lower() in (UNARMED, MAGIC):
        raise ValidationError(f"“{name}” is what the rules call an attack with no weapon.")
    keeps_name = not entry._state.adding and name.casefold() == entry.name.casefold()
    on_the_list = type(entry).objects.filter(campaign=entry.campaign_id, archived=False)
    if (is_restored or not keeps_name) and on_the_list.filter(name__iexact=name).exists():
        raise ValidationError(f"The list already has a “{name}”.")
    if keeps_name:
        return
    clash = (
        Q(weapons__name__iexact=name) | Q(spells__name__iexact=name)
        if weapon
        else Q(items__name__iexact=name)
    )
    if Sheet.objects.filter(pk__in=entry.carried.values("sheet")).filter(clash).exists():
        raise ValidationError(f"A sheet that carries this already has something called “{name}”.")


@transaction.atomic
def save_listed(*, entry: Listed) -> None:
    entry.version += 1
    entry.save()
    entry.carried.update(**numbers(entry))
    Sheet.objects.filter(pk__in=entry.carried.values("sheet")).update(version=F("version") + 1)


@transaction.atomic
def update_listed(*, changes: Sequence[tuple[Listed, dict[str, Any]]]) -> None:
    """`save_listed` for many of one model. Those that nothing carries share a statement."""
    if not changes:
        return
    model: Any = type(changes[0][0])
    in_use = model.objects.filter(pk__in=[entry.pk for entry, _ in changes], carried__isnull=False)
    carried = set(in_use.values_list("pk", flat=True))
    for entry, columns in changes:
        for name, value in columns.items():
            setattr(entry, name, value)
        if entry.pk in carried:
            save_listed(entry=entry)
        else:
            entry.version += 1
    model.objects.bulk_create(
        [entry for entry, _ in changes if entry.pk not in carried],
        update_conflicts=True,
        unique_fields=["id"],
        update_fields=[*changes[0][1], "version"],
    )
