"""The words that people use for each field."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from wasteland.rules import attributes, body


def _synonyms(**fields: str) -> dict[str, str]:
    """Each field's own name, and the synonyms listed, to the field."""
    return {
        word: field
        for field, words in fields.items()
        for word in filter(None, (field.replace("_", " "), *words.split(", ")))
    }


def _phrases(heads: str, tails: str) -> str:
    """Each head, alone and before each tail."""
    endings = ["", *(f" {tail}" for tail in tails.split(", "))]
    return ", ".join(head + ending for head in heads.split(", ") for ending in endings)


ATTRIBUTES = _synonyms(
    strength="str, stren",
    perception="per, perc, percep, percept, prc, pcn",
    endurance="end, endu, endur",
    charisma="cha, chr, char, chari",
    intelligence="int, intel, intellect",
    agility="agi, agl, agil, agy",
    luck="lck, luk, luc",
)
INITIALS = {
    short: name
    for shorts in ("s p e c i a l", "st pe en ch in ag lk")
    for short, name in zip(shorts.split(), attributes.ATTRIBUTES, strict=True)
}
"""Labels only in one another's company: alone, most are ordinary words."""

SKILLS = {
    word: skill.replace("_", " ")
    for word, skill in _synonyms(
        barter="mercantile, bartering, trade, trading, haggle, haggling",
        battle_saddles="battle saddle, battlesaddle, battlesaddles, saddles",
        big_guns="big gun, heavy weapons, heavy guns, heavy weapon, heavy weaponry, large guns",
        dig="digging",
        energy_weapons="energy weapon, energy, mew, mews, magic weapons, magical weapons, "
        "magical energy weapons, magic energy weapons, magical energy weapon, magical energy, "
        "magic energy, arcane weapons, energy guns, energy weps, e weapons, beam weapons, "
        "magic weapon, magic energy weapon, arcane energy weapons, laser weapons, "
        "energy wpns, magic wpns, en weapons",
        explosives="explosive, demolitions, demolition",
        flight="flying",
        guns="gun, small guns, small gun, firearms, firearm, small arms, light guns, "
        "ballistics, marksmanship",
        lockpick="lockpicking, lock picking, lock pick, lockpicks, locks, pick locks",
        magic="spellcasting, spellcraft, unicorn magic, spell casting, sorcery",
        medicine="med, medical, doctor, first aid",
        melee="melee weapons, melee weapon, melee combat, melee weps, melee wpns",
        repair="mechanics, mechanic, repairs, repairing",
        science="sci, hacking, arcane science, arcane sciences",
        sneak="stealth, sneaking",
        speech="speechcraft, persuasion, speech craft, diplomacy",
        survival="outdoorsman, outdoorspony, outdoorsmare, outdoors, wilderness survival",
        unarmed="unarmed combat, hoof to hoof, hand to hand, hoof combat, brawl, brawling",
    ).items()
}

NUMBERS = _synonyms(
    level="lvl, lv, lev, character level, current level, starting level, char level",
    hp="hit points, hitpoints, health, health points, max hp, hp max, maximum hp, total hp, "
    "max health, maximum health, max hit points, maximum hit points, starting hp, hp total, "
    "total health, total hit points, maxhp",
    dt="damage threshold, total dt, armor dt, armour dt, armor, armour, dmg threshold, "
    "threshold, damage treshold, dt total, dt armor, dt armour, armor rating, armour rating",
    natural_damage="natural dmg",
    initiative_modifier="initiative mod, init mod, initiative bonus, init bonus",
    luck_cards="",
    damage_per_wound="dpw",
)
NAMES = _synonyms(
    name="character name, char name, full name, pony name, oc name, character, "
    "name of character, pc name",
    race="species, tribe, breed, pony type, subspecies, pony race, character race, type of pony",
)
SHEET = (
    ATTRIBUTES
    | NUMBERS
    | NAMES
    | _synonyms(
        name="names, creature, enemy, enemies, npc, monster, mob, foe, critter, unit, combatant, "
        "creature name, enemy name, npc name, monster name, stat block, opponent, adversary, "
        "hostile, beast, mob name, unit name, creatures, monsters, npcs, baddie, who",
        special="stats, attributes, special stats, special scores",
        skills="skill ranks",
        mook="minion",
        quick_witted="",
        locations="hit locations",
        abilities="ability, special abilities, perks, traits",
        tactics="behaviour, behavior",
        notes="note, description, comments, comment",
        kind="category, faction, creature type, enemy type",
        tags="keywords",
        unique="one of a kind",
    )
)

GEAR = _synonyms(
    weapon="weapons, wpn, wep, atk, attack, attacks, armament, weapon of choice, weapon s, "
    "attack s, equipped weapon, weapon used, armed with, weapon attack, attack weapon, "
    "natural weapon",
    item="",
    spell="",
)
_REMEDY = _synonyms(name="", heals="healing", condition="", hides="")
_EACH = "hit, shot, attack, use, per hit, per shot, per attack, per use, per swing"
_DAMAGE = _synonyms(
    damage=_phrases("damage, dmg, dam", f"{_EACH}, dice, roll, dealt") + ", base damage, base dmg",
    ap=_phrases("ap, ap cost, action points", f"{_EACH}, cost, to fire, to use, to attack, used")
    + ", cost ap, action cost, action point cost, apc",
    area="aoe, area attack",
)
GEAR_FIELDS = {
    "weapon": _DAMAGE
    | _synonyms(
        name="",
        skill="type, class, category, skill used, combat skill, governing skill, main skill",
        critical="crit, crit mult, crit multiplier, critical multiplier, crit x",
        ignores_dt="ignore dt, dt ignored, dt ignore, pierce, piercing, penetration, "
        "armor piercing, armour piercing",
        magazine="mag, clip, mag size, magazine size, clip size, capacity, ammo capacity, shots",
        spare="spare rounds, spare ammo",
        range="rng, range increment",
        inflicts="",
    ),
    "item": _REMEDY | _synonyms(count="quantity, qty", potion="", dt="", worn=""),
    "spell": _REMEDY | _DAMAGE | _synonyms(actions=""),
}

LOCATIONS: dict[str, tuple[str, ...]] = {place: (place,) for place in body.LOCATIONS} | {
    "body": (body.TORSO,),
    "chest": (body.TORSO,),
    "legs": body.LEGS,
    "limbs": body.LEGS,
    "forelegs": body.LEGS[:2],
    "hind legs": body.LEGS[2:],
}

_TITLES = {"hp": "HP", "dt": "DT", "ap": "AP", "ignores_dt": "Ignores DT", "special": "SPECIAL"}
_KNOWN = SHEET | SKILLS
_LONG = [word for word in (*ATTRIBUTES, *SKILLS) if len(word) > 6]


@lru_cache(maxsize=4096)
def key(label: str) -> str:
    """`Max. H.P.:` is `max hp`."""
    text = unicodedata.normalize("NFKC", label[:120]).casefold()
    text = re.sub(r"(?<=\b[a-z])\.(?=[a-z]\b)", "", text)
    return " ".join(re.findall(r"[^\W\d_]+|\d+", text))


def is_label(text: str) -> bool:
    word = key(text)
    return word in _KNOWN or word in INITIALS


def misspelt(word: str) -> str | None:
    """The attribute or skill that is one slip away. Short words are too near each other."""
    if word in _KNOWN or word.removesuffix("s") in ATTRIBUTES:
        return None
    found = process.extractOne(word, _LONG, scorer=OSA.distance, score_cutoff=1)
    return _KNOWN[found[0]] if found else None


def cut_short(word: str) -> str | None:
    """The only skill that starts so: `Expl`."""
    skills = [skill for skill in attributes.SKILLS if len(word) > 2 and skill.startswith(word)]
    return skills[0] if len(skills) == 1 else None


def title(field: str) -> str:
    return _TITLES.get(field) or field.replace("_", " ").capitalize()


def any_of(words: Iterable[str]) -> str:
    """A pattern for these keys as they are typed, the longest first."""
    longest_first = sorted(words, key=lambda word: (-len(word), word))
    return "|".join(word.replace(" ", "[ _-]") for word in longest_first)
