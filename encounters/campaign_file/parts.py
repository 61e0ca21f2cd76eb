"""The file's shape. A key that is not here is refused."""

from datetime import datetime
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from characters import records
from wasteland.rules import gear, limits
from wasteland.rules.conditions import Condition
from wasteland.rules.entrant import Vitals

Data = dict[str, Any]
Id = Annotated[str, Meta(pattern="^[a-z0-9]{12}$")]


class Part(Struct, forbid_unknown_fields=True, kw_only=True):
    pass


class SheetPart(Part):
    id: Id
    record: records.Record
    is_character: bool
    archived: bool
    vitals: Vitals


class NotePart(Part):
    text: limits.Notes
    secret: bool
    created: datetime


class StepPart(Part):
    id: int
    label: Annotated[str, Meta(max_length=200)]
    commands: list[Data]
    corrects_id: int | None
    image: Data
    undoable: bool
    undone: bool
    created: datetime


class EntryPart(Part):
    step_id: int
    command: limits.Amount
    replaced_by_id: int | None
    struck: bool
    round: limits.Amount
    event: Data


class RollPart(Part):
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


class RoundPart(Part):
    number: limits.Amount
    deadline: datetime | None
    narration: limits.Notes


class SnapshotPart(Part):
    vitals: Vitals
    items: dict[limits.Name, tuple[limits.Amount, bool]]
    spare: dict[limits.Name, limits.Amount]


class CarriedPart(Part):
    before: SnapshotPart
    after: SnapshotPart


class EncounterPart(Part):
    name: limits.Name
    archived: bool
    changed: datetime
    started: datetime | None
    fight: Data
    opening: Data | None
    carried: dict[Id, CarriedPart]
    steps: list[StepPart]
    log: list[EntryPart]
    rolls: list[RollPart]
    rounds: list[RoundPart]


class CampaignPart(Part):
    campaign_format: Literal[1]
    name: limits.Name
    rules: str
    options: Data
    conditions: list[Condition]
    players_edit: bool
    roll_record: bool
    weapons: list[gear.Weapon]
    items: list[gear.Item]
    sheets: list[SheetPart]
    journal: list[NotePart]
    encounters: list[EncounterPart]
