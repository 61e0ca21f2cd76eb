"""Between rows and the rules' plain values. Copying, importing and exporting all pass through."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

import msgspec
from django.db import models, transaction
from django.db.models import F
from msgspec.structs import asdict, replace

from wasteland.campaigns.models import Campaign
from wasteland.rules import gear, limits
from wasteland.rules import sheet as rules
from wasteland.rules.attributes import ATTRIBUTES, Special
from wasteland.rules.combatant import Side
from wasteland.rules.conditions import Condition
from wasteland.rules.entrant import Entrant, Vitals

from . import armoury
from .fields import split_list
from .models import CarriedItem, CarriedWeapon, Item, KnownSpell, Sheet, SkillRank, Weapon

G = TypeVar("G", bound=gear.Gear)
_AFFLICTIONS = ("inflicts", "condition")
_COLUMNS = (
    "name", "race", "level", "hp", "dt", "natural_damage", "initiative_modifier", "mook",
    "quick_witted", "luck_cards", "damage_per_wound", "abilities", "tactics", "notes", "kind",
    "unique",
)  # fmt: skip
_CHILDREN = (SkillRank, CarriedWeapon, CarriedItem, KnownSpell)


class Record(rules.Sheet, frozen=True, kw_only=True):
    """A sheet, with what the bestiary files it under."""

    name: limits.Name
    kind: limits.Label = ""
    tags: tuple[limits.Name, ...] = ()
    unique: bool = False
    notes: limits.Notes = ""


def record_of(sheet: Sheet) -> Record:
    return Record(
        **{name: getattr(sheet, name) for name in _COLUMNS},
        special=Special(**{name: getattr(sheet, name) for name in ATTRIBUTES}),
        skills={skill.name: skill.rank for skill in sheet.skills.all()},
        weapons=tuple(gear_of(row, gear.Weapon) for row in sheet.weapons.all()),
        items=tuple(gear_of(row, gear.Item) for row in sheet.items.all()),
        spells=tuple(gear_of(row, gear.Spell) for row in sheet.spells.all()),
        # Spelt as they came, since DT and wounds are kept under these names.
        locations=tuple(filter(None, map(str.strip, sheet.locations.split(",")))),
        tags=split_list(sheet.tags),
    )


def gear_of(row: models.Model, kind: type[G]) -> G:
    fields = {name: getattr(row, name) for name in kind.__struct_fields__ if hasattr(row, name)}
    fields.update({name: None for name in _AFFLICTIONS if fields.get(name) == ""})
    return kind(**fields)


def columns_of(piece: gear.Gear) -> dict[str, Any]:
    """A row names its condition. The definition is the system's or the campaign's."""
    fields = asdict(piece)
    for name in fields.keys() & set(_AFFLICTIONS):
        fields[name] = getattr(fields[name], "name", fields[name]) or ""
    return fields


def numbers_of(sheet: rules.Sheet) -> dict[str, Any]:
    return {name: getattr(sheet, name) for name in rules.Sheet.__struct_fields__}


def entrant_of(sheet: Sheet, campaign: Campaign, side: Side | None = None) -> Entrant:
    """The sheet as it enters a fight now, with the campaign's own conditions spelt out."""
    own = {each.name.casefold(): each for each in campaign.own_conditions}
    record = record_of(sheet)
    numbers = numbers_of(record)
    if own:
        numbers |= {
            kind: tuple(_spelt_out(piece, own) for piece in numbers[kind])
            for kind in ("weapons", "items", "spells")
        }
    side = side or ("party" if sheet.is_character else "enemy")
    return Entrant(
        **numbers, name=record.name, side=side, vitals=msgspec.convert(sheet.vitals, Vitals)
    )


def _spelt_out(piece: G, own: dict[str, Condition]) -> G:
    field = "inflicts" if isinstance(piece, gear.Weapon) else "condition"
    name = getattr(piece, field)
    return replace(piece, **{field: own.get(name.casefold(), name)}) if name else piece


@transaction.atomic
def create_sheets(
    *, records: Iterable[Record], campaign: Campaign | None, characters: bool = False
) -> list[Sheet]:
    pairs = [
        (_filled(Sheet(campaign=campaign, is_character=characters), record), record)
        for record in records
    ]
    Sheet.objects.bulk_create([sheet for sheet, _ in pairs], batch_size=500)
    _create_children(pairs, campaign)
    return [sheet for sheet, _ in pairs]


@transaction.atomic
def update_sheets(*, pairs: Sequence[tuple[Sheet, Record]], campaign: Campaign | None) -> None:
    sheets = [_filled(sheet, record) for sheet, record in pairs]
    columns = [*_COLUMNS, *ATTRIBUTES, "locations", "tags"]
    Sheet.objects.bulk_create(
        sheets, batch_size=500, update_conflicts=True, unique_fields=["id"], update_fields=columns
    )
    ids = [sheet.pk for sheet in sheets]
    Sheet.objects.filter(pk__in=ids).update(version=F("version") + 1)
    for child in _CHILDREN:
        child.objects.filter(sheet__in=ids).delete()
    _create_children(pairs, campaign)


def _filled(sheet: Sheet, record: Record) -> Sheet:
    for name in _COLUMNS:
        setattr(sheet, name, getattr(record, name))
    for name, score in asdict(record.special).items():
        setattr(sheet, name, score)
    sheet.locations, sheet.tags = ", ".join(record.locations), ", ".join(record.tags)
    return sheet


def _create_children(pairs: Sequence[tuple[Sheet, Record]], campaign: Campaign | None) -> None:
    skills = [
        SkillRank(sheet=sheet, name=name, rank=rank)
        for sheet, record in pairs
        for name, rank in record.skills.items()
    ]
    weapons = [
        CarriedWeapon(sheet=sheet, **columns_of(each))
        for sheet, record in pairs
        for each in record.weapons
    ]
    items = [
        CarriedItem(sheet=sheet, **columns_of(each))
        for sheet, record in pairs
        for each in record.items
    ]
    spells = [
        KnownSpell(sheet=sheet, **columns_of(each))
        for sheet, record in pairs
        for each in record.spells
    ]
    armoury.link(weapons, campaign)
    armoury.link(items, campaign)
    SkillRank.objects.bulk_create(skills, batch_size=500)
    CarriedWeapon.objects.bulk_create(weapons, batch_size=500)
    CarriedItem.objects.bulk_create(items, batch_size=500)
    KnownSpell.objects.bulk_create(spells, batch_size=500)


def create_listed(
    *, pieces: Sequence[gear.Weapon | gear.Item], campaign: Campaign | None
) -> list[armoury.Listed]:
    weapons = Weapon.objects.bulk_create(
        Weapon(campaign=campaign, **listed_columns(each))
        for each in pieces
        if isinstance(each, gear.Weapon)
    )
    items = Item.objects.bulk_create(
        Item(campaign=campaign, **listed_columns(each))
        for each in pieces
        if isinstance(each, gear.Item)
    )
    return [*weapons, *items]


def listed_columns(piece: gear.Weapon | gear.Item) -> dict[str, Any]:
    """Less what only a carried one has."""
    return {
        name: value
        for name, value in columns_of(piece).items()
        if name not in ("spare", "count", "worn")
    }
