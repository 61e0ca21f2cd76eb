"""Weapons described in words: `10mm pistol (Guns), damage 22, 2 AP`."""

import re
from itertools import islice, pairwise
from typing import Any

from wasteland.rules import attributes, limits
from wasteland.rules.refusal import Refused

from . import cells, labels
from .findings import shortened
from .weapon_names import hinted_skill, name_in

_STATS = labels.any_of(attributes.SPELLINGS)
_DIE = r"\d{0,4}d(?:\d{1,5}|%)"
_TERM = rf"(?:{_DIE}|\d{{0,3}}[x*×]?(?:{_STATS})|\d{{1,3}},\d{{3}}|\d{{1,8}})(?![a-z\d]*\d)"
# A spaced dash parts details, unless a small number that is no AP follows it.
_MORE = rf"(?: ?\+ ?|-|(?<=\d) - (?=\d(?![\d ]{{0,3}}(?:ap|action|round|shot)))){_TERM}"
_DICE = rf"(?<![\w.+])(?P<value>{_TERM}(?:{_MORE}){{0,12}}\+{{0,12}})(?!\.\d)"
_IS = r"[\s:=.–—-]{0,5}(?:(?:of|is) )?"
_COUNT = r"(?<![\w.+])(?P<value>\d{1,7}(?:\.\d{1,3})?)"
_DETAILS = {
    field: re.compile(pattern, re.IGNORECASE)
    for field, pattern in {
        "ignores_dt": rf"\b(?:ignor(?:es?|ing)|pierces)(?: dt)?{_IS}{_COUNT}(?: ?dt\b)?",
        "critical": r"\bcrit(?:ical)?s?[\s:=]{0,3}[x×]? ?"
        r"(?P<value>\d{1,3}(?:\.\d)?)(?![\d%]|d\d)x?",
    }.items()
}
_UNITS = {
    "damage": (r"damage|dmg|dam", r"damage|dmg|dam", _DICE),
    "ap": (r"ap cost|ap|action points", r"ap|action points?", _COUNT),
    "magazine": (r"(?:magazine|mag|clip)(?: size)?|capacity", r"-?(?:round|shot)s?", _COUNT),
    "range": (r"range|rng", r"ft|feet", _COUNT),
}
_LABELLED = {
    field: re.compile(rf"\b(?:{label}){_IS}{value}", re.IGNORECASE)
    for field, (label, _, value) in _UNITS.items()
}
_MEASURED = {
    field: re.compile(rf"{value} ?(?:{unit})\b(?! ?[:=])", re.IGNORECASE)
    for field, (_, unit, value) in _UNITS.items()
}
_BARE = re.compile(rf"{_DICE}(?![\w%]| ?(?:mm|gauge|cal|caps|lbs?)\b)", re.IGNORECASE)
_BOOST = re.compile(r"[a-z]{3,12} ?\+ ?\d{1,3}", re.IGNORECASE)
_BAD_DAMAGE = re.compile(r"\b(?:damage|dmg) ?[:=] ?([^\s,;]{1,40})", re.IGNORECASE)
_SKILL = re.compile(
    rf"(?:[(\[,|:–—-] ?|\. |\s\s|\t)"
    rf"(?:(?:skill|type) ?[:=] ?|uses )?({labels.any_of(labels.SKILLS)})"
    r"(?= ?(?:[)\],;|–—-]|\s\s|\t|$))",
    re.IGNORECASE,
)
_SKILL_FIRST = re.compile(rf"[(\[]({labels.any_of(labels.SKILLS)})[)\]] ?(?=\S)", re.IGNORECASE)
_SKILL_LAST = re.compile(
    r"(?<=\w) (melee|unarmed|(?:small|big) guns|energy weapons|(?<=[x×]\d )(?:guns|explosives)) $"
)
"""With nothing to set it off, only a skill that ends no weapon's name: not `Twin guns`."""
_COST_FIRST = re.compile(r"^[(\[]\x00+[)\]] ?")
"""What is left of `(2 AP) Headbutt` before its name, once the cost has been taken."""
_BEFORE_NAME = re.compile(
    r"(?:[;,|/\n] ?| and |\. (?=(?:He|She|They|I) ))(?=[^,;|/]{0,40}[^\W\d]{2})"
)
_FIELDS = labels.any_of(labels.ATTRIBUTES | labels.SKILLS | labels.NUMBERS)
_OTHER_FIELD = re.compile(
    rf"\b(?:(?:{_FIELDS})[ :=]{{0,3}}\d{{1,4}}%?|\d{{1,4}} ?(?:hp|dt))(?:[,;.] | [/|] )"
    r"(?:(?:weapon|attack)s?: )?"
    # With only spaces between, one field may be a name's start: `Magic 8 ball`.
    rf"|(?:\b(?:{_FIELDS})[ :=]{{0,3}}\d{{1,4}}%?,? ){{2,30}}",
    re.IGNORECASE,
)
_MOST_GAPS = 24
"""Each costs a reading of the whole line."""
_NO_NAME = re.compile(
    r"[,;|/]|^\d+ |^(?:min|req\w*|weight|wt|value|ammo|qty|cost|condition|rounds|spare)\b"
    r"|^(?-i:at|on|in|if|when|vs|against) ",
    re.IGNORECASE,
)
_PROPERTIES = {
    *labels.ATTRIBUTES, "st", "min", "minimum", "max", "req", "required", "requirement", "weight",
    "wt", "value", "cost", "price", "ammo", "condition", "cnd", "rounds", "reload", "rof", "rate",
    "of", "fire", "accuracy", "to", "hit", "crit", "chance", "durability", "caps", "bits", "xp",
    "karma", "age", "total", "bonus", "range", "ap",
}  # fmt: skip
"""A number after these alone is no weapon's damage: `STR req: 6`."""


def described(text: str, listed: bool) -> list[dict[str, Any]]:
    """Each weapon that has a name and damage. In a list of them, a bare number is damage."""
    text = text[: limits.PHRASE]
    if not re.search(r"\d|damage|dmg", text, re.IGNORECASE):
        return []
    cuts = [0]
    for gap in islice(_BEFORE_NAME.finditer(text), _MOST_GAPS):
        start = cuts[-1]
        if text.count("(", start, gap.start()) > text.count(")", start, gap.start()):
            continue
        if _one(text[start : gap.start()], listed) and _starts_another(text[gap.end() :], listed):
            cuts.append(gap.end())
    parts = (text[start:end] for start, end in pairwise([*cuts, len(text)]))
    return [weapon for part in parts if (weapon := _one(part, listed))]


def finish(weapon: dict[str, Any], assume: cells.Assume) -> None:
    """Fills in what the rules need and the text left out."""
    if "damage" not in weapon:
        raise Refused(f"Damage: “{shortened(weapon['name'])}” has none.")
    if "skill" not in weapon:
        weapon["skill"] = suggested_skill(weapon, assume)
    if "ap" not in weapon:
        assume("a weapon has no AP cost, so it costs 1.")


def suggested_skill(weapon: dict[str, Any], assume: cells.Assume) -> str:
    name = weapon.get("name", "an attack")
    skill = hinted_skill(name) or ("guns" if "magazine" in weapon else "melee")
    assume(f"{shortened(name)} names no skill, so it uses {skill}.")
    return skill


def skill_of_type(kind: str, assume: cells.Assume) -> str:
    """A weapon's type may be a skill, may hint at one (`Pistol`), or may say nothing of it."""
    if labels.key(kind) in labels.SKILLS:
        return kind
    if skill := hinted_skill(kind):
        assume(f"the type “{shortened(kind)}” is read as the skill {skill}.")
    return skill


def _starts_another(text: str, listed: bool) -> bool:
    weapon = _one(text, listed)
    return bool(weapon) and not _NO_NAME.search(weapon["name"])


def _one(text: str, listed: bool) -> dict[str, Any]:
    found: dict[str, Any] = {}
    rest = text

    def take(field: str, match: re.Match[str]) -> None:
        nonlocal rest
        found[field] = match["value"]
        rest = rest[: match.start()] + "\0" * len(match[0]) + rest[match.end() :]

    for field, pattern in _DETAILS.items():
        if match := pattern.search(rest):
            take(field, match)
    # Left to right, so that `18 damage 2 AP` and `damage 18 AP 2` both pair off as meant.
    while candidates := [
        (match.start(), field, match)
        for field in _UNITS.keys() - found.keys()
        for pattern in (_LABELLED[field], _MEASURED[field])
        if (match := pattern.search(rest))
    ]:
        take(*min(candidates, key=lambda each: each[:2])[1:])
    if "damage" not in found and (bad := _BAD_DAMAGE.search(rest)):
        found["damage"], rest = bad[1], rest[: bad.start()] + "\0" + rest[bad.end() :]
    if "damage" not in found and (match := _bare_damage(rest, listed or "ap" in found, listed)):
        take("damage", match)
    if "damage" not in found:
        return {}
    rest = _COST_FIRST.sub("", rest)
    rest = rest[_name_start(rest.partition("\0")[0]) :]
    name = rest.partition("\0")[0]
    if skill := _SKILL_FIRST.match(name):
        found["skill"], name = skill[1], name[skill.end() :]
    elif skill := _SKILL.search(rest.replace("\0", ",")) or _SKILL_LAST.search(name):
        found["skill"], name = skill[1], name[: skill.start()]
    name = name_in(name)
    is_name = re.search(r"[^\W\d]", name) and not set(labels.key(name).split()) <= _PROPERTIES
    return {"name": name, **found} if is_name else {}


def _name_start(text: str) -> int:
    """Past any other fields on the line: `HP 200 | DT 4 | Pistol`."""
    ends = (field.end() for field in _OTHER_FIELD.finditer(text))
    return max((end for end in ends if re.search(r"[^\W\d]{3}", text[end:])), default=0)


def _bare_damage(text: str, allowed: bool, listed: bool) -> re.Match[str] | None:
    """Dice, or a number that is set off from the name: `Mk 2 rifle` has no damage."""
    matches = [match for match in _BARE.finditer(text) if match.start()]
    for match in matches:
        dice = re.search(rf"{_DIE}|\d\+|\+\d", match["value"], re.IGNORECASE)
        # With no die in it, `(Strength +2)` is what a chem does.
        is_rolled = text[match.start() - 1] == "(" and not _BOOST.fullmatch(match["value"])
        if dice and (allowed or is_rolled):
            return match
    for match in matches:
        set_off = re.search(r"(?:[(:,|\t–—=-] ?|  )$", text[: match.start()][-2:])
        closed = re.match(r" ?(?:[(),;|/\0–—-]|\s\s|\t|$)", text[match.end() :])
        if allowed and match["value"].isdecimal() and closed and (set_off or not listed):
            return match
    return None
