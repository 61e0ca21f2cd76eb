"""SPECIAL, and the skills that it governs."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from . import limits

Attribute = Literal[
    "strength", "perception", "endurance", "charisma", "intelligence", "agility", "luck"
]
MAX_SCORE = 30
MAX_RANK = 300
Score = Annotated[int, Meta(ge=1, le=MAX_SCORE)]
Rank = Annotated[int, Meta(ge=0, le=MAX_RANK)]

ABBREVIATIONS: dict[str, str] = {
    "strength": "STR",
    "perception": "PER",
    "endurance": "END",
    "charisma": "CHA",
    "intelligence": "INT",
    "agility": "AGI",
    "luck": "LCK",
}
ATTRIBUTES = tuple(ABBREVIATIONS)
SPELLINGS = {word: name for name, short in ABBREVIATIONS.items() for word in (name, short.lower())}
"""From `str` or `strength`, to the attribute."""

SKILLS: dict[str, str] = {
    "barter": "charisma",
    "battle saddles": "endurance",
    "big guns": "endurance",
    "dig": "strength",
    "energy weapons": "perception",
    "explosives": "perception",
    "flight": "agility",
    "guns": "agility",
    "lockpick": "perception",
    "magic": "intelligence",
    "medicine": "intelligence",
    "melee": "strength",
    "repair": "intelligence",
    "science": "intelligence",
    "sneak": "agility",
    "speech": "charisma",
    "survival": "endurance",
    "unarmed": "endurance",
}


def skill_key(name: str) -> str:
    """Cut, since lowering some letters lengthens them and a stored name must stay readable."""
    return name.lower()[: limits.NAME]


class Special(Struct, frozen=True, forbid_unknown_fields=True):
    strength: Score = 5
    perception: Score = 5
    endurance: Score = 5
    charisma: Score = 5
    intelligence: Score = 5
    agility: Score = 5
    luck: Score = 5
