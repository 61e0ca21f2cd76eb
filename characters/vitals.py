"""What a character carries from one fight to the next, read from and written to their rows."""

from typing import Any

from django.db.models import F
from msgspec import to_builtins

from wasteland.rules.combatant import Combatant
from wasteland.rules.entrant import vitals_of

from .models import Sheet

Snapshot = dict[str, Any]


def snapshot(character: Sheet) -> Snapshot:
    return {
        "vitals": character.vitals,
        "items": {item.name: [item.count, item.worn] for item in character.items.all()},
        "spare": {
            each.name: each.spare for each in character.weapons.all() if each.spare is not None
        },
    }


def after_fight(now: Snapshot, combatant: Combatant) -> Snapshot:
    """Counts go down by what was used, so that what was handed out meanwhile is not lost."""
    brought = {item.name for item in combatant.sheet.items}
    return {
        "vitals": to_builtins(vitals_of(combatant)),
        "items": {
            name: [
                max(0, count - combatant.used.get(name, 0)),
                name in combatant.worn if name in brought else worn,
            ]
            for name, (count, worn) in now["items"].items()
        },
        "spare": {
            name: max(0, spare - combatant.reloaded.get(name, 0))
            for name, spare in now["spare"].items()
        },
    }


def write(character: Sheet, state: Snapshot) -> None:
    before = snapshot(character)
    character.vitals = state["vitals"]
    for item in character.items.all():
        if item.name in state["items"] and state["items"][item.name] != before["items"][item.name]:
            item.count, item.worn = state["items"][item.name]
            item.save(update_fields=["count", "worn"])
    for weapon in character.weapons.all():
        if (spare := state["spare"].get(weapon.name, weapon.spare)) != weapon.spare:
            weapon.spare = spare
            weapon.save(update_fields=["spare"])
    # Counts are on the sheet's form, so a form that was opened earlier is now stale.
    counted = (before["items"], before["spare"]) != (state["items"], state["spare"])
    Sheet.objects.filter(pk=character.pk).update(
        vitals=character.vitals, version=F("version") + int(counted)
    )
