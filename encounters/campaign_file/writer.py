from typing import Any

import msgspec

from characters import records
from characters.models import Item, Sheet, Weapon
from wasteland.campaigns.models import Campaign
from wasteland.rules import codec, gear
from wasteland.rules.entrant import Vitals

from ..models import Encounter
from ..play.drafts import current_fight
from .parts import Data, EntryPart, NotePart, Part, RollPart, RoundPart, SheetPart, StepPart


def _values(rows: Any, part: type[Part]) -> list[Data]:
    return list(rows.order_by("pk").values(*part.__struct_fields__))


def export_campaign(campaign: Campaign) -> bytes:
    def sheet(row: Sheet) -> SheetPart:
        vitals = msgspec.convert(row.vitals, Vitals)
        return SheetPart(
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
            "steps": _values(row.steps, StepPart),
            "log": _values(row.log, EntryPart),
            "rolls": _values(row.rolls, RollPart),
            "rounds": _values(row.rounds, RoundPart),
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
            "journal": _values(campaign.journal, NotePart),
            "encounters": [encounter(each) for each in campaign.encounters.all()],
        }
    )
