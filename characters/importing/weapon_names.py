"""A weapon's name, cut from the words round it, and the skill that it suggests."""

import re

from wasteland.rules import limits

_ARTICLE = "(?:an?|his|her|their|my|the)"
_LEAD_IN = re.compile(
    # A verb and an article: `fights with a`, `she found the`.
    r".*\b(?:with|uses?|using|carries|carry|carrying|wields?|wielding|has|have|got|is|packs|"
    rf"(?:relies|back) on) {_ARTICLE} "
    rf"|.{{0,80}}\b(?:I|[Ss]?[Hh]e|[Tt]hey|i)\b.{{1,40}} {_ARTICLE} "
    # Any other verb, but not the middle of `Spike on a stick` or `Have a Nice Day`.
    r"|(?:.* )?(?!(?:of|on|in) )[a-z]+ (?:an?|his|her|their|my) "
    r"|[A-Z][a-z]+s (?:an?|his|her|their) (?=[a-z.\d])"
    # With no article: `I throw dynamite`.
    r"|(?:.* )?(?:I|[Ss]?[Hh]e|[Tt]hey) (?:throw|fire|swing|use|wield|carr[yi]e?)s? "
    r"|.*\b(?i:opens|starts|fights|attacks|armed|equipped) with "
    r"|(?:(?:and|plus|also) )?(?:(?:an?|his|her|their|my) )?"
)
_FITTING = re.compile(rf"(?P<weapon>.+) with {_ARTICLE} (?P<fitting>[^,]+)")
_AFTERTHOUGHT = re.compile(
    r"(?<!back)(?<!relies) (?:in|on|under|at|across|over) (?:his|her|their|my) [^,]{1,30}$"
    r"| (?:for now|as a backup|last (?:session|week|time)|recently|yesterday)$"
)
_LEAD_OUT = re.compile(
    r"(?: (?:that|which) [a-z]{2,12}s)?"
    r"(?: (?:that|which|it|does|deals|dealing|doing|hits for|hitting for|for|at|costs?)){0,4}$"
)
_SLOT = re.compile(
    r"^(?:[a-z]{2,12} )?(?:name|weapons?|attacks?|carrying|carries|wielding|wields|uses|mouth|"
    r"holster|slot|equipped|held|gear|main|primary|secondary|sidearm|backup|ranged|melee|"
    r"left|right|off-?hand|telekinesis)(?: \d)? ?[:=] ?(?=[\"“.]?\w{0,4}[^\W\d]{2}|\.\d)",
    re.IGNORECASE,
)
"""Where a weapon is kept, before its name."""
_QUANTITY = re.compile(r"^\d{1,3} ?[x×] | \(?[x×] ?\d{1,3}\)?$| \((?:equipped|drawn|holstered)\)$")
_BETWEEN = re.compile(r"(?:[,;] | / |(?<=[a-z]{5})\. |(?<=\)) and )(?![^()]*\))")
_CATALOGUED = re.compile(r"[^,;/]+(?:, [a-z\d.-]+){1,3}")
"""One name, for all its commas: `Grenade, frag`."""
_REMARK = re.compile(r"(?:[a-z]+ed |kept |worn )?(?:with|w/|on|in|from|by|to) |(?:which|that)\b")
_STRAY = re.compile(
    r"[,;/] |[a-z]{3}\. |\b(?:and|I|he|she|they|his|her|their|is|has|that|which|when|also)\b"
)
_MOST_WORDS = 5
_EDGES = " \t,;:|/([=–—-"
_SKILL_HINTS = {
    skill: re.compile(rf"\b(?:{words})(?:e?s)?\b", re.IGNORECASE)
    for skill, words in {
        "energy weapons": "laser|plasma|beam|magical|energy|arcane|tesla|pulse|gauss|zapper|"
        "recharger|disintegrator|novasurge|prism|blaster",
        "big guns": "minigun|gatling|cannon|launcher|flamer|flamethrower|machine ?gun|lmg|"
        "incinerator|bazooka|missile|rocket|mortar|howitzer|autocannon",
        "explosives": "grenade|dynamite|mine|bomb|molotov|explosive|satchel charge|frag",
        "battle saddles": "saddle",
        "guns": r"pistol|revolver|rifle|\w*gun|smg|carbine|musket|magnum|repeater|\d+mm|sniper",
        "unarmed": "hoof|hooves|horseshoe|claw|bite|jaw|talon|teeth|fang|mandible|incisor|"
        "sting|stinger|pincer|kick|buck|tail|horn|knuckle|spit|tusk|slam|gore|"
        "beak|stomp|trample|punch|fist|paw|maw|tentacle|headbutt|swipe",
        "melee": r"knife|knives|dagger|\w*sword|blade|machete|axe|hatchet|\w*hammer|sledge|club|"
        "baton|spear|crowbar|shovel|wrench|pipe",
    }.items()
}


def name_in(text: str) -> str:
    """From all that stands before a weapon's numbers."""
    numbers_in_brackets = text.count("(") > text.count(")")
    text = _SLOT.sub("", text.strip(_EDGES))
    text = re.split(r"\s\s|\t| [–—-] |: | ?\||,? \+?\d+%? to hit", text.strip(_EDGES))[0]
    if text.count("(") > text.count(")"):
        text = text.rpartition("(")[0]
    text = _among(text.strip(_EDGES), in_a_list=numbers_in_brackets)
    text = _QUANTITY.sub("", _out_of_its_sentence(text.strip(_EDGES)).strip(_EDGES))
    return re.sub(r"(?<=[a-z]{3})\.$", "", _LEAD_OUT.sub("", text.strip(_EDGES)).strip(_EDGES))


def is_doubtful(name: str) -> bool:
    """Whether it may have taken in some of its neighbours."""
    return len(name.split()) > _MOST_WORDS or bool(_STRAY.search(name))


def hinted_skill(text: str) -> str:
    text = text[: limits.NAME]
    return next((skill for skill, hint in _SKILL_HINTS.items() if hint.search(text)), "")


def _among(text: str, *, in_a_list: bool) -> str:
    """The last of `rope, 120 caps, pistol (…)`, and the first of `Talons, always ready, …`."""
    first, *others = _BETWEEN.split(text)
    if _CATALOGUED.fullmatch(text) and (hinted_skill(first) or not any(map(hinted_skill, others))):
        return text
    parts = [first, *(part for part in others if not _REMARK.match(part))]
    if in_a_list:
        return parts[-1]
    sentences = [part for part in parts if _out_of_its_sentence(part) != part]
    return next(filter(hinted_skill, parts), sentences[-1] if sentences else first)


def _out_of_its_sentence(text: str) -> str:
    text = _AFTERTHOUGHT.sub("", text)
    fitted = _FITTING.fullmatch(text)
    if fitted and hinted_skill(fitted["weapon"]) and not hinted_skill(fitted["fitting"]):
        text = fitted["weapon"]  # `Rifle with a scope` is no scope.
    return _LEAD_IN.sub("", text, count=1)
