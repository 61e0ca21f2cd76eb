import re
from functools import reduce
from typing import Any

import msgspec
from django.db import DataError, IntegrityError, transaction

from characters import records
from characters.models import Sheet
from wasteland.accounts.models import User
from wasteland.campaigns.founding import found_campaign
from wasteland.campaigns.models import Campaign, JournalEntry
from wasteland.rules import codec, reading
from wasteland.rules.fight import Fight
from wasteland.rules.projection import gm_view
from wasteland.rules.refusal import Refused
from wasteland.rules.systems import SYSTEMS

from ..board.rows import order_of
from ..models import Encounter, LogEntry, Roll, Round, Step
from ..play.preparing import create_encounter
from ..play.undo import buttons_for
from .parts import (
    CampaignPart,
    EncounterPart,
)

_DAMAGE = (
    AttributeError, DataError, IntegrityError, LookupError, OverflowError, TypeError,
    msgspec.ValidationError,
)  # fmt: skip


def import_campaign(*, gm: User, data: Any, name: str = "") -> Campaign:
    """A new campaign from the file's parsed JSON: all of it, or nothing."""
    if not isinstance(data, dict) or "campaign_format" not in data:
        raise Refused("This is not a campaign file. An encounter file is opened inside a campaign.")
    if data["campaign_format"] != 1:
        raise Refused("This campaign was exported by a newer Wasteland. Upgrade to open it.")
    file = reading.convert(data, CampaignPart)
    if file.rules not in SYSTEMS:
        raise Refused(f"rules: “{file.rules}” is not one of {', '.join(SYSTEMS)}")
    if any(each.anchor for each in file.conditions):
        raise Refused("conditions: a campaign’s own cannot wait for someone’s turn")
    try:
        with transaction.atomic():
            return _create(gm, file, name or file.name)
    except _DAMAGE as error:
        raise Refused(f"This campaign file is damaged: {error!r}") from None


def _create(gm: User, file: CampaignPart, name: str) -> Campaign:
    campaign = found_campaign(
        gm=gm,
        name=name,
        rules=file.rules,
        options=msgspec.to_builtins(codec.load_options(file.rules, file.options)),
        conditions=msgspec.to_builtins(file.conditions),
        players_edit=file.players_edit,
        roll_record=file.roll_record,
    ).campaign
    records.create_listed(pieces=[*file.weapons, *file.items], campaign=campaign)
    made = records.create_sheets(records=[each.record for each in file.sheets], campaign=campaign)
    for row, sheet in zip(made, file.sheets, strict=True):
        row.is_character, row.archived, row.vitals = (
            sheet.is_character,
            sheet.archived,
            msgspec.to_builtins(sheet.vitals),
        )
    columns = ["is_character", "archived", "vitals"]
    Sheet.objects.bulk_create(
        made, batch_size=500, update_conflicts=True, unique_fields=["id"], update_fields=columns
    )
    JournalEntry.objects.bulk_create(
        JournalEntry(campaign=campaign, **msgspec.structs.asdict(each)) for each in file.journal
    )
    new_ids = {sheet.id: row.pk for sheet, row in zip(file.sheets, made, strict=True)}
    for encounter in file.encounters:
        # A sheet's id is random, and stands all through a fight's history: swap it everywhere.
        text = re.sub(
            r'(?<=")[a-z0-9]{12}(?=")',
            lambda found: new_ids.get(found[0], found[0]),
            msgspec.json.encode(encounter).decode(),
        )
        _create_encounter(campaign, msgspec.json.decode(text, type=EncounterPart))
    return campaign


def _require_playable(campaign: Campaign, fight: Fight, file: EncounterPart) -> None:
    """What cannot be drawn, undone or run again is better refused than stored."""
    if fight.rules != campaign.rules:
        raise Refused(f"“{file.name}” is not played by the campaign’s rules.")
    order_of(gm_view(fight))
    if file.opening is not None:
        codec.load_fight(file.opening)
    for entry in file.log:
        codec.load_event(entry.event)
    done = [each for each in reversed(file.steps) if not each.undone]
    for steps in (done, [each for each in file.steps if each.undone]):
        reduce(codec.restore, (each.image for each in steps if each.undoable), fight)


def _create_encounter(campaign: Campaign, file: EncounterPart) -> None:
    fight = codec.load_fight(file.fight)
    _require_playable(campaign, fight, file)
    encounter = create_encounter(campaign=campaign, name=file.name, fight=fight)
    kept = {name: getattr(file, name) for name in ("archived", "changed", "started", "opening")}
    Encounter.objects.filter(pk=encounter.pk).update(
        **kept, carried=msgspec.to_builtins(file.carried)
    )
    asdict = msgspec.structs.asdict
    steps = Step.objects.bulk_create(
        Step(encounter=encounter, **asdict(each) | {"id": None, "corrects_id": None})
        for each in file.steps
    )
    new: dict[int | None, int | None] = {
        old.id: step.pk for old, step in zip(file.steps, steps, strict=True)
    }
    new[None] = None
    for old, step in zip(file.steps, steps, strict=True):
        if old.corrects_id:
            Step.objects.filter(pk=step.pk).update(corrects=new[old.corrects_id])
    Encounter.objects.filter(pk=encounter.pk).update(buttons=buttons_for(encounter))
    LogEntry.objects.bulk_create(
        LogEntry(
            encounter=encounter,
            **asdict(each)
            | {"step_id": new[each.step_id], "replaced_by_id": new[each.replaced_by_id]},
        )
        for each in file.log
    )
    Roll.objects.bulk_create(Roll(encounter=encounter, **asdict(each)) for each in file.rolls)
    Round.objects.bulk_create(Round(encounter=encounter, **asdict(each)) for each in file.rounds)
