"""Getting up and lying down, which are told by where the body goes more than by any verb."""

import re

from ..conditions import PRONE
from . import vocabulary as v
from .cues import Cues

_OWN = "(?:my|his|her|their|your)"
_SELF = "(?:my|him|her|them|your)sel(?:f|ves)"
_SURFACE = r"(?:floor|ground|dirt|dust|mud|tiles|grass|deck|earth|pavement|asphalt)"
_GROUND = rf"the (?!ground floor)(?:\w+ )?{_SURFACE}"
_LIFTING = r"(?:pick|pull|haul|heav|push|drag|lever|lift|forc|hoist|g[eo]t|shov|peel)\w*"
_FALLING = r"(?:drop|f[ae]ll|go|went|l[ai][ey]|div|dove|flatten|g[eo]t|flop)\w*"
# Each starts at the verb, and lets no noun come between: `presses a hoof to her belly`.
_VERB = rf"\w+ (?:(?:\w+ly|back|up|down|over|flat|right|straight|{_SELF}) )*"
_RISES = re.compile(
    rf"(?:{_VERB}(?:(?:to|onto|(?<=up )on|(?<=back )on) {_OWN} (?:hooves|feet|paws|talons)|upright"
    rf"|(?<=up )(?:off|from) {_GROUND}|from prone)"
    rf"|(?:regain\w*|finds?|found) {_OWN} (?:hooves|feet)"
    rf"|{_LIFTING} {_SELF} (?:back )?(?:off {_GROUND}|up(?! (?:the|onto|to|for|against)\b))"
    rf"|(?:stands?|stood|rises?|rose)(?: again| from {_GROUND})?(?= ?(?:$|[(\[,:-])))\b",
    re.I,
)
_LIES = re.compile(
    rf"(?:{_VERB}(?:(?:to|on|onto) {_OWN} (?:belly|stomach)|prone)"
    rf"|(?:{_FALLING} (?:down )?|\w+ {_SELF} )flat(?! (?:against|out))"
    rf"|(?:{_FALLING}|\w+ {_SELF}) (?:down |flat )?(?:to|on|onto|against) {_GROUND})\b",
    re.I,
)
_STILL = v.words("stay stays stayed staying remain remains keep keeps kept still already lying")
_OTHERWISE = v.words("look glance point rear rock fly crawl hoof")
_STANDING = v.words("stand stands stood rise rises rose")


def posture(cues: Cues) -> str | None:
    """Getting up is an action for the prone, and for anyone where lying down is one too."""
    scene, phrase, head = cues.scene, cues.phrase, cues.head
    can_lie = "prone" in scene.deeds
    if not (can_lie or any(it.name == PRONE.name for it in scene.me.conditions)):
        return None
    if cues.gear or cues.at_foe or cues.lemma in _OTHERWISE or phrase.said & _STILL:
        return None
    verbs = (it for it in head.tokens if it is head.verb or it.word in _STANDING)
    if not (verb := next(verbs, None)):
        return None
    told = phrase.words[verb.start - phrase.tokens[0].start :]
    if _RISES.match(told):
        return "stand"
    return "prone" if can_lie and _LIES.match(told) and not cues.seeks_shelter else None
