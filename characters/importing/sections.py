"""The headings of a sheet, which say how to read what is under them."""

import re
from itertools import pairwise

from . import labels

_HEADINGS = {
    heading: section
    for section, headings in {
        "skills": "skills, skill, skill ranks, tag skills, tagged skills, other skills, "
        "skill points, combat skills, skill list, tags, tagged, untagged, key skills, "
        "notable skills, main skills, major skills, minor skills, untagged skills",
        "weapons": "weapons, weapon, attacks, attack, armament, arms, primary weapon, sidearm, "
        "secondary weapon, main weapon, primary, secondary, backup, armaments, weaponry, "
        "equipped weapon, equipped weapons, starting weapon, starting weapons, weapon s, "
        "weapon of choice, backup weapon, ranged weapon, natural weapons, offense, offence, "
        "actions, weapon damage, weapons damage, weapon and damage, weapons and damage, "
        "weapon stats, weapon list, weapons carried",
        "spells": "spells, spell, known spells, spells known, spellbook",
        "armour": "armor, armour, barding, apparel, clothing, outfit, protection, "
        "armor dt, armour dt, armor worn, armour worn, dt, damage threshold",
        "gear": "equipment, gear, inventory, items, supplies, starting supplies, saddlebags, "
        "starting equipment, starting gear, belongings, kit, loot, loadout, "
        "possessions, equipped, weapons and armor, "
        "weapons and armour, weapons armor, weapons armour, weapons gear",
        "numbers": "special, s p e c i a l, stats, stat, attributes, attribute, status, vitals, "
        "derived stats, secondary stats, combat, combat stats, statistics, basics",
        "story": "backstory, background, history, bio, biography, appearance, personality, "
        "description, story, notes, perks, traits, quirks, hindrances, strengths, weaknesses, "
        "cutie mark, likes, dislikes, goals, rp sample, writing sample, perk, trait, "
        "sample post, roleplay sample, back story, family, relationships, virtue, flaws, fears, "
        "motivation, perks traits, traits perks, perks and traits, traits and perks, tactics, "
        "changelog, trivia, quote, level up log, level ups, level log, level history, "
        "progression, advancement, changes, planned build, build plan",
    }.items()
    for heading in headings.split(", ")
}
_HEADING = re.compile(
    r"[\[(]?([^\d:=(\[\t|–—]{1,40}?)[\])]? ?(?:\d ?)?(?:\([^()]*\) ?)?(?:$|[:=\t|–—]| ?- |  )"
)
_BY_LOCATION = re.compile(r"(?:hit |body )?(?:location|part|area) (?:dt|armou?r)")
_WITHIN = re.compile(r"(?:[.;]| \||\d) (?=([A-Za-z ]{4,20}):)")
_SHORT_LABEL = 12
"""A number this early is part of a label, as in `Level 2 Perk:`."""
_NOT_SKILLS = {
    "age", "caps", "bits", "money", "xp", "exp", "experience", "karma", "ap", "action", "ac", "dr",
    "rads", "weight", "height", "points", "total", "sequence", "speed", "initiative", "level",
    "posts", "reputation", "damage", "chance", "resistance", "strain", "unspent", "else", "others",
    "rest", "hp", "crit", "wounds",
}  # fmt: skip
_RANKED = re.compile(
    r"(?:^|(?<=[,;|\t])|(?<=  )|(?<= /)) ?(?P<label>[^\W\d_]{2,20}(?: [^\W\d_]{2,20}){0,2})"
    r"(?: ?\([^\d()]{1,20}\))?[\s:=(–—-]{1,4}(?P<rank>\d{1,3})(?![\w.]| [^\W\d])"
)


def heading(text: str) -> tuple[str, str]:
    """The section that the line opens, if any, and the rest of the line."""
    if _BY_LOCATION.fullmatch(labels.key(text)):
        return "armour", ""
    found = _HEADING.match(text)
    section = _HEADINGS.get(labels.key(found[1]), "") if found else ""
    return (section, text[found.end() :].strip()) if found and section else ("", text)


def parted(text: str) -> list[str]:
    """A paragraph, cut before each heading within it: `HP 240. Skills: Guns 70. Weapons: …`."""
    cuts = [
        found.end()
        for found in _WITHIN.finditer(text)
        if _HEADINGS.get(labels.key(found[1])) in ("skills", "weapons", "spells", "gear", "story")
        and not (found[0][0].isdecimal() and found.start() < _SHORT_LABEL)
    ]
    return [text[start:end].rstrip(" |;") for start, end in pairwise([0, *cuts, len(text)])]


def unknown_labels(text: str) -> list[tuple[str, str]]:
    """Labels with a number that may be misspelt, or a campaign's own skills."""
    return [
        (found["label"], found["rank"])
        for found in _RANKED.finditer(text)
        if not labels.is_label(found["label"])
        and not _NOT_SKILLS & set(labels.key(found["label"]).split())
    ]
