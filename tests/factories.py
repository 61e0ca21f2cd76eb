"""Rows for tests. Keyword arguments are the models' own, unless a docstring says otherwise."""

import json
from pathlib import Path

import factory
from factory.django import DjangoModelFactory
from msgspec import to_builtins

from characters import models as sheets
from encounters.play.preparing import load_encounter, play_steps
from wasteland.accounts.models import User
from wasteland.campaigns.models import Campaign, Seat
from wasteland.rules import codec
from wasteland.rules.encounter_file import reader

EXAMPLES = Path(__file__).parent / "examples"
PISTOL = {"name": "Pistol", "skill": "guns", "damage": "16", "magazine": 6, "spare": 12}
POTION = {"name": "Potion", "heals": "10", "count": 2}


class UserFactory(DjangoModelFactory):
    class Meta:
        model = User

    username = factory.Sequence("gm-{}".format)
    password = factory.django.Password(None)


class SeatFactory(DjangoModelFactory):
    """A player's, unless given a `user` and a `role`."""

    class Meta:
        model = Seat

    campaign = factory.SubFactory("tests.factories.CampaignFactory")
    role = Seat.Role.PLAYER


class CampaignFactory(DjangoModelFactory):
    """With its owner's seat: `CampaignFactory(gm=user)`. `options` may be just a few."""

    class Meta:
        model = Campaign
        skip_postgeneration_save = True

    name = factory.Sequence("Campaign {}".format)
    rules = "warden"

    @classmethod
    def _adjust_kwargs(cls, **fields):
        options = codec.load_options(fields["rules"], fields.get("options", {}))
        return fields | {"options": to_builtins(options)}

    @factory.post_generation
    def gm(self, create, user):
        SeatFactory(campaign=self, user=user or UserFactory(), role=Seat.Role.OWNER)


class SheetFactory(DjangoModelFactory):
    """`weapons`, `items` and `spells` are lists of dicts; `skills` is ranks by name."""

    class Meta:
        abstract = True

    campaign = factory.SubFactory(CampaignFactory)

    @classmethod
    def _create(cls, model, *, weapons=(PISTOL,), items=(), spells=(), skills=None, **fields):
        sheet = model.objects.create(**fields)
        for rows, given in ((sheet.weapons, weapons), (sheet.items, items), (sheet.spells, spells)):
            for each in given:
                rows.create(**each)
        for name, rank in ({"guns": 40} if skills is None else skills).items():
            sheet.skills.create(name=name, rank=rank)
        return sheet


class CharacterFactory(SheetFactory):
    class Meta:
        model = sheets.Character

    is_character = True
    name = factory.Sequence("Pony {}".format)
    hp = 100


class StatBlockFactory(SheetFactory):
    """With `campaign=None`, it is in the shared bestiary."""

    class Meta:
        model = sheets.StatBlock

    name = "Raider"
    hp = 40


def gm_seat_of(campaign):
    return campaign.seats.get(role=Seat.Role.OWNER)


def example(name):
    return json.loads((EXAMPLES / f"{name}.json").read_text(encoding="utf-8"))


def encounter_from(source, *, gm=None, campaign=None, steps=True, start=True):
    """From an example's name, or an encounter file's data. The party become characters.

    `steps` is True for all of the file's, or how many of them.
    """
    file = reader.read(example(source) if isinstance(source, str) else source)
    campaign = campaign or CampaignFactory(gm=gm, rules=file.rules)
    encounter = load_encounter(campaign=campaign, file=file)
    if start:
        chosen = file.steps if steps is True else file.steps[:steps]
        refused = play_steps(encounter=encounter, seat=gm_seat_of(campaign), steps=chosen)
        assert refused is None, refused
    encounter.refresh_from_db()
    return encounter
