"""Campaigns that `wasteland serve` starts with: the demo's, or an encounter file's."""

from hashlib import sha256
from importlib.resources import files

from django.db import transaction
from msgspec import to_builtins

from characters.records import Record, create_sheets, numbers_of
from wasteland import textfiles
from wasteland.accounts.models import User
from wasteland.campaigns.founding import found_campaign
from wasteland.rules.encounter_file import reader
from wasteland.rules.refusal import Refused
from wasteland.rules.words import split_number

from ..models import Encounter
from ..play.preparing import load_encounter, play_steps

DEMOS = {"raider-camp.json": "Ashes of Route 9", "quarry-pens.json": "The Long Thaw"}


def load_demo(gm: User) -> Encounter | None:
    """Every demo campaign, once. Returns the first one's fight."""
    loaded = [
        _load(gm, (files(__name__) / name).read_bytes(), f"demo:{name}", title)
        for name, title in DEMOS.items()
    ]
    return loaded[0]


def load_file(gm: User, data: bytes) -> Encounter | None:
    """The same file again leads to the same fight, where it was left."""
    return _load(gm, data, f"file:{sha256(data).hexdigest()}")


@transaction.atomic
def _load(gm: User, data: bytes, origin: str, title: str = "") -> Encounter | None:
    if gm.seats.filter(campaign__origin=origin).exists():
        theirs = Encounter.objects.filter(campaign__origin=origin, campaign__seats__user=gm)
        return theirs.filter(archived=False, campaign__archived=False).first()
    file = reader.read(textfiles.parse_json(data))
    seat = found_campaign(
        gm=gm,
        name=title or file.name,
        rules=file.rules,
        options=to_builtins(file.options),
        origin=origin,
    )
    kinds = {
        split_number(each.name)[0]: each
        for each in reversed(file.combatants)
        if each.side != "party"
    }
    blocks = [
        Record(**numbers_of(each), name=kind, unique=kind == each.name)
        for kind, each in kinds.items()
    ]
    create_sheets(records=blocks, campaign=seat.campaign)
    encounter = load_encounter(campaign=seat.campaign, file=file)
    if refused := play_steps(encounter=encounter, seat=seat, steps=file.steps):
        raise Refused(f"step {refused[0]} is refused: {refused[1]}")
    return encounter
