"""Who a sheet is about: the name and the race."""

import re

from . import labels, literal

_LABELLED = re.compile(
    rf"(?:^|[\t|,;/]|  |(?<=\d) | (?=race:|species:))\s?"
    rf"(?P<label>{labels.any_of(labels.NAMES)}|character's name)"
    r"(?: ?(?:/[^:\t]{1,20}|\([^:\t]{1,60})(?=:))?"
    r"(?:\s{0,2}[:=–—>]| ?- |\s{0,2}\||\t|  |(?:(?<=^name)|(?<=^race)) (?=(?-i:[A-Z])))"
    r"\s{0,3}(?=(?P<value>[^\t|]{1,200}))",
    re.IGNORECASE,
)
_NEXT_FIELD = re.compile(
    r"  |[,;/]? (?:cutie mark|\w{2,12}) ?[:=]| [/–—-] (?:race|age|level)\b|[,;] (?:level|lvl)\b",
    re.IGNORECASE,
)
_WRAPPED = re.compile(r'^["(\[]([^"()\[\]]+)[")\]]$')
_ASIDE = re.compile(
    r" ?[(\[](?:(?:he|she|they|it) ?/|(?:goes by|played by|aka|a\.k\.a|formerly|or just)\b).*",
    re.IGNORECASE,
)
_RACE = re.compile(
    r"\b(?:(?:earth|bat|crystal)[ -]?pony|(?:unicorn|pegasus|alicorn|zebra|griff[io]n|gryphon|"
    r"changeling|donkey|mule|buffalo|minotaur|hellhound|diamond dog|hippogriff|kirin|dragon|"
    r"thestral|yak|zony|sand dog|ghoul)"
    r"(?: ghoul)?)\b",
    re.IGNORECASE,
)
_RACE_NAMES = dict.fromkeys(("earth", "earthpony", "earth-pony"), "earth pony") | {
    "pegasus pony": "pegasus",
    "unicorn pony": "unicorn",
}
_SEX = re.compile(r"\b(?:mare|stallion|filly|colt|male|female|buck|hen)\b|\([^()]*\)")
_PROPER = r"[A-ZÀ-Þ][\w'’-]{0,30}(?: [\"“]?[A-ZÀ-Þ][\w'’\"”-]{0,30}){0,4}"
_INTRODUCED = re.compile(
    r"\b(?i:name is|name['’]?s|named|called) (?P<told>[^\s,.!;(]{1,30}(?: (?!and\b|an?\b|he|she|"
    r"the[yi]|who\b|is\b)[^\s,.!;(]{1,30}){0,3})"
    r"|\b(?i:meet|this is|here['’]?s|here is|play(?:ing)?(?: as)?|introducing|presenting|"
    r"(?:character|oc|pony) is|i['’]?m|i am|(?:applying|going|joining) (?:with|as)|submitting|"
    r"bringing(?: in| back)?|sheet for|stats for|goes by|go by|"
    r"(?:title|user|resident|subject|designation|callsign|alias|dweller):)"
    rf" (?P<met>{_PROPER})|^(?P<subject>{_PROPER}) is an? "
)
_TITLE = re.compile(rf"[\[(]?\s?({_PROPER})(?:$|,| ?[\])(|/–—]| - |  |\t|,? the )")
_NOT_NAMES = re.compile(
    r"\b(?:sheet|character|application|fallout|equestria|record|re|hi|hey|hello|ok|okay|thanks|"
    r"today|yesterday|posts|joined|profile|info|information|basics|sign|stable|pipbuck|level|lvl|"
    r"stats|special|skills|weapons|attributes|member|edit|update|sorry|alright)\b",
    re.IGNORECASE,
)


def labelled(text: str) -> dict[str, str]:
    found = {}
    for match in _LABELLED.finditer(text):
        value = _NEXT_FIELD.split(match["value"])[0].strip(" ,;")
        value = _WRAPPED.sub(r"\1", _ASIDE.sub("", value))
        field = labels.NAMES.get(labels.key(match["label"]), "name")
        name, _, rest = value.partition(", ")
        if field == "name" and _RACE.fullmatch(_plain_race(rest)):  # `Bolt, earth pony mare`.
            value, found["race"] = name, _plain_race(rest)
        is_header = labels.key(value) in labels.NAMES | labels.NUMBERS
        if not literal.is_blank(value) and not is_header:
            found[field] = _plain_race(value) if field == "race" else value
    return found


def race_in(text: str) -> str:
    found = _RACE.search(text)
    return _plain_race(found[0]) if found else ""


def introduced(text: str) -> str:
    """The name in `his name is Biscuit Wrench`."""
    found = _INTRODUCED.search(text)
    if not found:
        return ""
    name = found["told"] or found["met"] or found["subject"]
    proper = re.match(_PROPER, name)
    return "" if _RACE.fullmatch(name) else proper[0] if proper else name


def as_title(text: str) -> str:
    """The name, if the line could be a sheet's title."""
    text = re.sub(r"(?i)^(?:character )?(?:sheet|application|profile) ?[:–—-] ?", "", text)
    found = _TITLE.match(text)
    if not found or _NOT_NAMES.search(found[1]) or _RACE.fullmatch(found[1]):
        return ""
    return "" if labels.is_label(found[1]) else found[1]


def _plain_race(text: str) -> str:
    race = " ".join(_SEX.sub("", text.lower().replace("_", " ")).split()).strip(" ,./")
    return _RACE_NAMES.get(race, race)
