"""Making encounters: empty, from a file, or as another one was prepared."""

from collections.abc import Iterable, Sequence

from django.db import transaction
from msgspec import to_builtins
from msgspec.structs import replace

from characters import records
from characters.models import Character
from wasteland import ids
from wasteland.campaigns.conditions import keep_condition
from wasteland.campaigns.founding import copy_name
from wasteland.campaigns.models import Campaign, Seat
from wasteland.rules import codec
from wasteland.rules.combatant import Combatant
from wasteland.rules.commands import Begin
from wasteland.rules.conditions import Condition
from wasteland.rules.dice import Dice
from wasteland.rules.encounter_file.reader import REDO, UNDO, EncounterFile, Step
from wasteland.rules.entrant import Entrant, enter
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused

from ..models import Encounter
from .drafts import current_fight
from .execute import execute
from .store import save_fight, state_of
from .undo import next_undo, redo, undo


@transaction.atomic
def create_encounter(*, campaign: Campaign, name: str, fight: Fight) -> Encounter:
    empty = replace(fight, combatants={})
    encounter = Encounter.objects.create(campaign=campaign, name=name, state=state_of(empty))
    save_fight(encounter, empty, fight)
    return encounter


def prepare_encounter(*, campaign: Campaign, name: str) -> Encounter:
    """A new encounter, with the whole party in it."""
    party: dict[str, Combatant] = {}
    for character in Character.objects.whole().filter(campaign=campaign, archived=False):
        newcomer = enter(records.entrant_of(character, campaign), ids.public_id(), character.pk)
        party.setdefault(newcomer.name.casefold(), newcomer)
    return create_encounter(
        campaign=campaign, name=name, fight=_with(campaign.new_fight(), party.values())
    )


def as_prepared(encounter: Encounter) -> Fight:
    if encounter.stage == Encounter.Stage.PREPARED or encounter.opening is None:
        return current_fight(encounter)
    return codec.load_fight(encounter.opening)


def copy_encounter(*, encounter: Encounter) -> Encounter:
    return create_encounter(
        campaign=encounter.campaign, name=copy_name(encounter.name), fight=as_prepared(encounter)
    )


@transaction.atomic
def load_encounter(
    *, campaign: Campaign, file: EncounterFile, keep_party: bool = True
) -> Encounter:
    """The file's roster, not yet started. Its party become the campaign's characters."""
    if file.rules != campaign.rules:
        raise Refused(
            f"This file is for the {file.rules} rules, and the campaign plays {campaign.rules}."
        )
    sources = _characters_for(campaign, file.combatants) if keep_party else {}
    combatants = (
        enter(each, ids.public_id(), sources.get(each.name.casefold(), ""))
        for each in file.combatants
    )
    return create_encounter(
        campaign=campaign,
        name=file.name,
        fight=_with(Fight(rules=file.rules, options=file.options), combatants),
    )


def play_steps(
    *, encounter: Encounter, seat: Seat, steps: Sequence[Step], chance: Dice | None = None
) -> tuple[int, Refused] | None:
    """Start the fight and play a file's steps, up to one that is refused: its number, and why."""
    execute(encounter=encounter, seat=seat, command=Begin())
    start = next_undo(encounter)
    for number, step in enumerate(steps, 1):
        try:
            if step == UNDO:
                if next_undo(encounter) == start:
                    return number, Refused("There is nothing to undo.")
                undo(encounter=encounter)
            elif step == REDO:
                redo(encounter=encounter)
            else:
                execute(encounter=encounter, seat=seat, command=step, chance=chance)
        except Refused as refusal:
            return number, refusal
    return None


def _with(fight: Fight, combatants: Iterable[Combatant]) -> Fight:
    return replace(fight, combatants={each.id: each for each in combatants})


def _characters_for(campaign: Campaign, entrants: Sequence[Entrant]) -> dict[str, str]:
    """Each party member's sheet, by name. A character whom the campaign has is not doubled."""
    known = Character.objects.filter(campaign=campaign, archived=False).values_list("name", "pk")
    party = {each.name.casefold(): each for each in entrants if each.side == "party"}
    sources = {name.casefold(): key for name, key in known if name.casefold() in party}
    new = [each for name, each in party.items() if name not in sources]
    own = {each.name.casefold() for each in campaign.own_conditions}
    for entrant in new:
        gear = (
            *(each.inflicts for each in entrant.weapons),
            *(each.condition for each in entrant.items + entrant.spells),
        )
        for condition in gear:
            if isinstance(condition, Condition) and condition.name.casefold() not in own:
                keep_condition(campaign, condition)
    made = records.create_sheets(
        records=[records.Record(**records.numbers_of(each), name=each.name) for each in new],
        campaign=campaign,
        characters=True,
    )
    for sheet, entrant in zip(made, new, strict=True):
        sheet.vitals = to_builtins(entrant.vitals)
        sheet.save(update_fields=["vitals"])
        sources[sheet.name.casefold()] = sheet.pk
    return sources
