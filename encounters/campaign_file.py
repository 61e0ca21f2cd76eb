"""A whole campaign as one JSON file: sheets, fights, logs, dice and undo. Seats stay behind."""

import re
from datetime import datetime
from functools import reduce
from typing import Annotated, Any, Literal

import msgspec
from django.db import DataError, IntegrityError, transaction
from msgspec import Meta, Struct

from characters import records
from characters.models import Item, Sheet, Weapon
from wasteland.accounts.models import User
from wasteland.campaigns.founding import found_campaign
from wasteland.campaigns.models import Campaign, JournalEntry
from wasteland.rules import codec, gear, limits, reading
from wasteland.rules.conditions import Condition
from wasteland.rules.entrant import Vitals
from wasteland.rules.fight import Fight
from wasteland.rules.projection import gm_view
from wasteland.rules.refusal import Refused
from wasteland.rules.systems import SYSTEMS

from .board.rows import order_of
from .models import Encounter, LogEntry, Roll, Round, Step
from .play.drafts import current_fight
from .play.preparing import create_encounter
from .play.undo import buttons_for

_DAMAGE = (
    AttributeError, DataError, IntegrityError, LookupError, OverflowError, TypeError,
    msgspec.ValidationError,
)  # fmt: skip
Data = dict[str, Any]
Id = Annotated[str, Meta(pattern="^[a-z0-9]{12}$")]


class _Part(Struct, forbid_unknown_fields=True, kw_only=True):
    pass


class _Sheet(_Part):
    id: Id
    record: records.Record
    is_character: bool
    archived: bool
    vitals: Vitals


class _Note(_Part):
    text: limits.Notes
    secret: bool
    created: datetime


class _Step(_Part):
    id: int
    label: Annotated[str, Meta(max_length=200)]
    commands: list[Data]
    corrects_id: int | None
    image: Data
    undoable: bool
    undone: bool
    created: datetime


class _Entry(_Part):
    step_id: int
    command: limits.Amount
    replaced_by_id: int | None
    struck: bool
    round: limits.Amount
    event: Data


class _Roll(_Part):
    round: limits.Amount
    key: limits.Phrase
    who: limits.Label
    purpose: limits.Label
    sides: int
    face: int
    secret: bool
    typed: bool
    overruled: bool
    again: bool
    kept: bool
    created: datetime


class _Round(_Part):
    number: limits.Amount
    deadline: datetime | None
    narration: limits.Notes


class _Snapshot(_Part):
    vitals: Vitals
    items: dict[limits.Name, tuple[limits.Amount, bool]]
    spare: dict[limits.Name, limits.Amount]


class _Carried(_Part):
    before: _Snapshot
    after: _Snapshot


class _Encounter(_Part):
    name: limits.Name
    archived: bool
    changed: datetime
    started: datetime | None
    fight: Data
    opening: Data | None
    carried: dict[Id, _Carried]
    steps: list[_Step]
    log: list[_Entry]
    rolls: list[_Roll]
    rounds: list[_Round]


class _Campaign(_Part):
    campaign_format: Literal[1]
    name: limits.Name
    rules: str
    options: Data
    conditions: list[Condition]
    players_edit: bool
    roll_record: bool
    weapons: list[gear.Weapon]
    items: list[gear.Item]
    sheets: list[_Sheet]
    journal: list[_Note]
    encounters: list[_Encounter]


def _values(rows: Any, part: type[_Part]) -> list[Data]:
    return list(rows.order_by("pk").values(*part.__struct_fields__))


def export_campaign(campaign: Campaign) -> bytes:
    def sheet(row: Sheet) -> _Sheet:
        vitals = msgspec.convert(row.vitals, Vitals)
        return _Sheet(
            id=row.pk,
            record=records.record_of(row),
            is_character=row.is_character,
            archived=row.archived,
            vitals=vitals,
        )

    def encounter(row: Encounter) -> Data:
        return {
            name: getattr(row, name)
            for name in ("name", "archived", "changed", "started", "opening", "carried")
        } | {
            "fight": codec.dump_fight(current_fight(row)),
            "steps": _values(row.steps, _Step),
            "log": _values(row.log, _Entry),
            "rolls": _values(row.rolls, _Roll),
            "rounds": _values(row.rounds, _Round),
        }

    settings = ("name", "rules", "options", "conditions", "players_edit", "roll_record")
    return msgspec.json.encode(
        {
            "campaign_format": 1,
            **{name: getattr(campaign, name) for name in settings},
            "weapons": [
                records.gear_of(each, gear.Weapon)
                for each in Weapon.objects.filter(campaign=campaign)
            ],
            "items": [
                records.gear_of(each, gear.Item) for each in Item.objects.filter(campaign=campaign)
            ],
            "sheets": [sheet(each) for each in Sheet.objects.whole().filter(campaign=campaign)],
            "journal": _values(campaign.journal, _Note),
            "encounters": [encounter(each) for each in campaign.encounters.all()],
        }
    )


def import_campaign(*, gm: User, data: Any, name: str = "") -> Campaign:
    """A new campaign from the file's parsed JSON: all of it, or nothing."""
    if not isinstance(data, dict) or "campaign_format" not in data:
        raise Refused("This is not a campaign file. An encounter file is opened inside a campaign.")
    if data["campaign_format"] != 1:
        raise Refused("This campaign was exported by a newer Wasteland. Upgrade to open it.")
    file = reading.convert(data, _Campaign)
    if file.rules not in SYSTEMS:
        raise Refused(f"rules: “{file.rules}” is not one of {', '.join(SYSTEMS)}")
    if any(each.anchor for each in file.conditions):
        raise Refused("conditions: a campaign’s own cannot wait for someone’s turn")
    try:
        with transaction.atomic():
            return _create(gm, file, name or file.name)
    except _DAMAGE as error:
        raise Refused(f"This campaign file is damaged: {error!r}") from None


def _create(gm: User, file: _Campaign, name: str) -> Campaign:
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
        _create_encounter(campaign, msgspec.json.decode(text, type=_Encounter))
    return campaign


def _require_playable(campaign: Campaign, fight: Fight, file: _Encounter) -> None:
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


def _create_encounter(campaign: Campaign, file: _Encounter) -> None:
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
