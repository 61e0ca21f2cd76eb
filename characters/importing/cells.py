"""One cell's text as one field's value."""

import re
import unicodedata
from collections.abc import Callable
from typing import Any

from wasteland.rules import attributes, expression, limits
from wasteland.rules.refusal import Refused
from wasteland.rules.sheet import MAX_LEVEL
from wasteland.textfiles import parse_json

from ..fields import read_dt, split_list
from . import labels, literal
from .findings import shortened

Assume = Callable[[str], None]
BY_FORMULA = "auto"

_AMOUNT, _POSITIVE, _COST = (0, limits.AMOUNT), (1, limits.AMOUNT), (0, limits.COST)
RANGES = {
    **dict.fromkeys(attributes.ATTRIBUTES, (1, attributes.MAX_SCORE)),
    **dict.fromkeys(("natural_damage", "ignores_dt", "spare", "count", "dt"), _AMOUNT),
    **dict.fromkeys(("hp", "damage_per_wound", "magazine", "range"), _POSITIVE),
    **dict.fromkeys(("ap", "luck_cards"), _COST),
    "level": (0, MAX_LEVEL),
    "rank": (0, attributes.MAX_RANK),
    "actions": (1, 2),
    "initiative_modifier": (-limits.MODIFIER, limits.MODIFIER),
}
_FLAGS = {"mook", "quick_witted", "unique", "area", "hides", "potion", "worn"}
_YES = {"yes", "y", "true", "1", "x", "✓", "✔", "✅"}
_NO = {"no", "n", "false", "0"}
_NUMBER = re.compile(
    r"(?P<whole>[+-]?(?:[1-9]\d{0,2}(?P<mark>[,. '’])\d{3}(?:(?P=mark)\d{3})?|\d{1,12}))"
    r"(?:[.,]0{1,2})? ?(?:%|\*|hp|ap|dt|ft\.?|feet|'|rounds|shots)?(?: ?\((?P<remark>[^()]*)\))?"
)
_DAMAGE_REMARK = re.compile(
    r"(?<=\w)(?:[*†]{1,3}| ?\([a-z][a-z ,-]{3,40}\)| (?:fire|poison|acid|energy|magic|magical|"
    r"electric|shock|cold|radiation|explosive|physical|piercing|slashing|bludgeoning|blunt))$",
    re.IGNORECASE,
)
_TAG_MARK = re.compile(r" ?(?:[(\[](?:t|tag|tagged)[)\]]|\*)$", re.IGNORECASE)
_ARMOUR = re.compile(r"[^\d()]{1,60}\((?:dt:? ?)?(\d{1,7})(?: ?dt)?\)", re.IGNORECASE)


def one_line(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", text).replace("\u200b", "").split())


def _lowered(text: str) -> str:
    return one_line(text).lower()


def _skill(text: str) -> str:
    return labels.SKILLS.get(labels.key(text)) or _lowered(text)


def _dice(text: str) -> str:
    """Less a unit, or the reading that an export puts after `12++`."""
    text = re.sub(r" ?(?:damage|dmg)$|(?<=\d)\.0$", "", one_line(text), flags=re.IGNORECASE)
    text = re.sub(r"(?i)(?<=\d) \((?:avg\.? )?\d+\)$", "", text) if "d" in text.lower() else text
    return re.sub(r"(?<=\+) \([^()]*\)$|(?<=\d),(?=\d{3}\b)", "", text)


TEXTS: dict[str, literal.Tidy] = {
    **dict.fromkeys(("name", "kind", "inflicts", "condition"), one_line),
    **dict.fromkeys(("abilities", "tactics", "notes"), str.strip),
    **dict.fromkeys(("damage", "heals"), _dice),
    "race": _lowered,
    "skill": _skill,
}


def read(field: str, cell: str, assume: Assume) -> Any:
    """Raises `Refused` with the cause alone: the caller knows the row."""
    text = cell.strip()
    if field in RANGES and field != "dt":
        return _count(field, text, assume)
    if field in ("inflicts", "condition", "dt", "tags", "locations") and is_json(text):
        return parse_json(text.encode())
    if field in TEXTS:
        value = literal.read(cell, TEXTS[field])
        if field in ("damage", "heals"):
            if remark := _DAMAGE_REMARK.search(value[: limits.PHRASE]):
                assume(f"“{shortened(value)}” is read as {value[: remark.start()]}.")
                value = value[: remark.start()]
            check_dice(value, assume, explained=cell)
        return value
    if field in _FLAGS:
        return _flag(text)
    if field == "critical":
        return _multiplier(text)
    if field == "special":
        return _special(text, assume)
    return _threshold(text, assume) if field == "dt" else split_list(text)


def is_json(text: str) -> bool:
    return text.startswith(('{"', '["', "{}"))


def within(field: str, number: int) -> int:
    low, high = RANGES[field]
    if not low <= number <= high:
        raise Refused(f"{number:,} is out of range; it must be from {low:,} to {high:,}.")
    return number


def check_dice(text: str, assume: Assume, explained: str = "") -> None:
    terms = expression.parse(text)
    if (span := re.fullmatch(r"(\d{1,6}) ?- ?(\d{1,6})", text)) and int(span[1]) < int(span[2]):
        assume(f"“{text}” is read as a subtraction. For a range, use dice, such as 2d6+8.")
    if text.rstrip().endswith("+") and f"({terms})" not in explained:
        assume(f"“{text}” is read as {terms}: each trailing plus is 1d10.")


def _count(field: str, text: str, assume: Assume) -> int | None:
    if len(text) < 8 and text.isdecimal():
        return within(field, int(text))
    text = _lowered(text).replace("−", "-").removeprefix("'")
    if text == BY_FORMULA and field in ("hp", "luck_cards", "damage_per_wound"):
        return None
    if field == "range" and text in ("melee", "touch"):
        return None
    if field == "hp" and re.fullmatch(r"[\d,]+ ?/ ?[\d,]+", text):
        text = text.partition("/")[2].strip()
    elif field == "level":
        text = re.sub(r"^(?:level|lvl|lv)\.? ?", "", text)
    elif field in attributes.ATTRIBUTES:
        text = text.removesuffix("/10")
    if not (found := _NUMBER.fullmatch(text)):
        raise Refused(f"“{shortened(text)}” is not a whole number.")
    number = int(re.sub(r"[^\d+-]", "", found["whole"]))
    if found["remark"] or found["mark"] == ".":
        assume(f"{labels.title(field)} “{shortened(text)}” is read as {number}.")
    return within(field, number)


def _flag(text: str) -> bool:
    if text.lower() not in _YES | _NO:
        raise Refused(f"“{shortened(text)}” is neither yes nor no.")
    return text.lower() in _YES


def _multiplier(text: str) -> float:
    digits = text.lower().strip("x× ").replace(",", ".")
    if not re.fullmatch(r"\d+(?:\.\d+)?", digits) or not 1 <= float(digits) <= limits.MULTIPLIER:
        raise Refused(f"“{shortened(text)}” is not a multiplier from 1 to {limits.MULTIPLIER}.")
    return float(digits)


def _threshold(text: str, assume: Assume) -> Any:
    if not text[:1].isalpha():
        return _count("dt", text, assume)
    if len(text) > limits.NOTES:
        raise Refused(f"“{shortened(text)}” is too long to be a DT.")
    if worn := _ARMOUR.fullmatch(text):
        assume(f"DT “{shortened(text)}” is read as {worn[1]}.")
        return _count("dt", worn[1], assume)
    return read_dt(re.sub(r"[;/]", ",", text))


def _special(text: str, assume: Assume) -> dict[str, int | None]:
    """`5/7/5/4/5/6/4`, or with a label before each number."""
    pairs = re.findall(r"([a-z]*)[ :=]*(\d+)", _lowered(text[:200]))
    named = [(labels.ATTRIBUTES | labels.INITIALS).get(label, "") for label, _ in pairs]
    if len(pairs) == 1 and len(pairs[0][1]) == len(attributes.ATTRIBUTES):
        pairs = [("", digit) for digit in pairs[0][1]]
    order = named if any(label for label, _ in pairs) else list(attributes.ATTRIBUTES)
    if len(pairs) != len(order) or sorted(order) != sorted(attributes.ATTRIBUTES):
        raise Refused(f"“{shortened(text)}” is not seven scores, such as 5/7/5/4/5/6/4.")
    scores = {}
    for name, (_, digits) in zip(order, pairs, strict=True):
        try:
            scores[name] = _count(name, digits, assume)
        except Refused as refusal:
            raise Refused(f"{labels.title(name)} {refusal}") from None
    return scores


def ranks(text: str) -> dict[str, int]:
    """`Guns 40, Melee: 25`."""
    found: dict[str, int] = {}
    for part in filter(str.strip, re.split(r"[,;/\n]", text)):
        pair = re.fullmatch(
            r"(\D{1,80}?)[ :=(–-]{0,4}(\d{1,6})[%)]{0,2}", _TAG_MARK.sub("", one_line(part))
        )
        if not pair:
            raise Refused(f"“{shortened(part)}” is not a skill and a rank, such as “Guns 40”.")
        rank = within("rank", int(pair[2]))
        if found.setdefault(_skill(pair[1]), rank) != rank:
            raise Refused(f"{pair[1]} is given twice, with different ranks.")
    return found
