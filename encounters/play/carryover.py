"""Sheets are written when a fight ends, and taken back if it turns out not to have."""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from characters import records, vitals
from characters.models import Character, Sheet
from wasteland.rules.entrant import enter
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused
from wasteland.rules.systems import SYSTEMS
from wasteland.rules.words import listed

from ..models import Encounter

Carried = dict[str, Any]
LEFT_ALONE = "left_alone"
"""In a step's image: what the ending had written on the sheets that the step read again."""


def disturbs(encounter: Encounter, before: Fight, after: Fight) -> bool:
    """Whether a change to a finished fight touches what its ending wrote."""
    if not encounter.carried:
        return False
    written = (each for each in before.combatants.values() if each.source in encounter.carried)
    return not after.outcome or any(each != after.combatants.get(each.id) for each in written)


def take_back(encounter: Encounter, *, undoing: bool) -> list[Sheet]:
    """Put the sheets back as the ending found them. Returns those changed since, left alone."""
    characters = _characters(encounter, encounter.carried)
    moved_on = [
        each for each in characters if vitals.snapshot(each) != encounter.carried[each.pk]["after"]
    ]
    if moved_on and undoing:
        raise Refused(
            f"The sheet of {listed(each.name for each in moved_on)} has changed since this fight "
            "ended, so its ending cannot be undone. Reopen it to play on from the sheets as "
            "they are."
        )
    for character in characters:
        if character not in moved_on:
            vitals.write(character, encounter.carried[character.pk]["before"])
    encounter.carried = {}
    return moved_on


def read_again(encounter: Encounter, fight: Fight, characters: list[Sheet]) -> Fight:
    """The fight, with these characters as their sheets now have them."""
    fight = fight.working_copy()
    system = SYSTEMS[fight.rules]
    for character in characters:
        for old in (each for each in fight.combatants.values() if each.source == character.pk):
            now = enter(records.entrant_of(character, encounter.campaign), old.id)
            fields = (
                "sheet",
                "hp",
                "wounds",
                "conditions",
                "fired",
                "worn",
                "luck_spent",
                "used",
                "reloaded",
            )
            new = replace(old, **{name: getattr(now, name) for name in fields})
            if old.out in ("", "down", "dead", "unconscious"):
                new.out = now.out or ("" if system.health(fight, new).now else "down")
            fight.combatants[old.id] = new
    return fight


def write(encounter: Encounter, fight: Fight, already: Carried | None = None) -> None:
    """`already` is what this ending has written before, and must not write again."""
    if encounter.carried or not fight.outcome:
        return
    encounter.carried = dict(already or {})
    sources = {each.source for each in fight.combatants.values()} - encounter.carried.keys()
    for character in _characters(encounter, sources):
        before = after = vitals.snapshot(character)
        # Someone removed and added again has two entries, and used what both did.
        for combatant in fight.combatants.values():
            if combatant.source == character.pk:
                after = vitals.after_fight(after, combatant)
        vitals.write(character, after)
        encounter.carried[character.pk] = {"before": before, "after": after}


def follow(
    encounter: Encounter, stored: Fight, restored: Fight, left_alone: Carried, *, redoing: bool
) -> None:
    """Bring the sheets into line with an undo or a redo."""
    if redoing:
        encounter.carried = {
            key: each for key, each in encounter.carried.items() if key not in left_alone
        }
    if left_alone or disturbs(encounter, stored, restored):
        take_back(encounter, undoing=True)
    write(encounter, restored, None if redoing else left_alone)


def _characters(encounter: Encounter, keys: Iterable[str]) -> list[Sheet]:
    characters = Character.objects.whole().filter(campaign=encounter.campaign_id, pk__in=keys)
    return list(characters.select_for_update(of=["self"]))
