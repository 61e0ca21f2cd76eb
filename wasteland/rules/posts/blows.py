"""Telling that a phrase is an attack, or the aim before one, when its verb does not say so."""

from itertools import pairwise

from . import vocabulary as v
from .cues import STRIKING, WOUNDED, Cues, blow_in
from .tokens import Token
from .verbs import VAGUE

_LIGHT = v.words("deliver use dose throw aim attack kill unknown again") | {""}
"""Senses that may take their meaning from a noun: `takes a shot`."""
_ACCOMPANIED = v.words("stow task duck fly fetch")
"""Senses that give way to a blow at an opponent: `drops him with a shot`."""
_DELIVERING = v.words("with at on in across along")
_DRIVING = v.words("deliver kill task unknown")
_ENTERING = STRIKING - {"at", "for"} | {"with", "using"}
_SINKING = v.words("bury sink plunge drive embed lodge")
_SIGHTS = v.words("sights crosshairs crosshair")


def by_its_noun(cues: Cues) -> str | None:
    """`takes a shot`, `two stabs`, `a bullet tears into him`."""
    sense, blow, head = cues.sense, cues.blow, cues.head
    if cues.has(_SIGHTS) and (sense in VAGUE or sense in ("deliver", "duck", "stow")):
        return (sense == "deliver" and blow) or "aim"
    if not blow:
        return None
    is_subject = not head.subject and blow_in(head.lead[:5])
    is_directed = cues.at_foe or cues.priced or cues.gear or cues.has(v.TOWARDS)
    is_sentence = head.verb or any(_is_unknown(it) for it in head.tokens)
    if is_subject and is_sentence and not is_directed:
        return "report"
    if not (sense or cues.at_foe) and cues.has(v.STATIVE | {"left"}):
        return ""
    if sense == "aim" and blow == "shoot":
        # To aim a shot is to fire it; to line one up is not.
        aims_one = cues.lemma == "aim" and cues.tail[:1] == ["a"]
        return blow if aims_one or (cues.counted and "with" in cues.said) else None
    if sense == "unknown" or (not sense and cues.rest[0].word == "the"):
        return blow if cues.at_foe or cues.counted or cues.priced or "with" in cues.said else ""
    if sense in _LIGHT or (is_subject and cues.at_foe):
        return blow
    is_other = sense in _ACCOMPANIED or cues.lemma == "strafe"
    return blow if is_other and cues.named_foe and cues.has(_DELIVERING) else None


def by_its_object(cues: Cues) -> str | None:
    """Verbs that are something else unless they are done to an opponent."""
    sense = cues.sense
    if (cues.lemma == "squeeze" and not cues.rest) or (cues.lemma == "pop" and cues.named_foe):
        return "shoot"
    if sense == "empty":
        return "shoot" if cues.at_foe or cues.gear or cues.has(v.LOADS) else "idle"
    if cues.lemma == "stick" and cues.tail[:1] in (["him"], ["her"], ["who"]) and not cues.supplies:
        return "cut"
    if cues.lemma in ("hammer", "pound") and cues.at_foe and not cues.has(v.HOOVES | v.SHOTS):
        return "attack"
    if sense == "hack" and cues.at_foe:
        return "cut"
    returns = cues.lemma == "back" and cues.named_foe and (cues.counted or cues.has(v.AGAIN))
    return "again" if returns else None


def by_its_means(cues: Cues) -> str | None:
    """Whatever the verb, a weapon that is brought to an opponent is an attack."""
    sense, armed = cues.sense, cues.weapon or cues.wields or cues.has(v.MAGIC)
    if sense == "deliver" and (cues.at_foe or {"her", "a"} <= cues.said) and cues.has(v.HOOVES):
        return "kick"
    if cues.lemma in _SINKING and (cues.weapon or cues.wields) and cues.has(v.BODY - v.GRIPS):
        return "attack"
    if cues.lemma == "meet" and cues.at_foe and (cues.weapon or cues.blow) and "with" in cues.said:
        return cues.blow or "attack"
    wounds = (
        sense == "deliver"
        or (cues.lemma == "bring" and "into" in cues.said)
        or (cues.lemma == "go" and "with" in cues.said)
    )
    if wounds and cues.weapon and cues.has(WOUNDED | {"home"}):
        return "attack"
    takes = cues.lemma in ("take", "get") and "gear" in cues.tail[:3] and not cues.has(v.TOWARDS)
    if (takes or (sense == "deliver" and cues.has(v.GRIPS))) and cues.weapon and not cues.at_foe:
        return "fetch"
    if armed and cues.lemma in ("take", "use") and cues.tail[-2:] in (["to", "it"], ["on", "it"]):
        return "attack"
    if not cues.at_foe:
        return None
    if sense == "stow" and (cues.weapon or cues.wields) and cues.has({"on", "onto"}):
        return "throw"
    is_theirs = any(one == "'s" and two in v.HOOVES for one, two in pairwise(cues.words))
    if sense in _DRIVING and cues.has(v.HOOVES) and not (armed or is_theirs):
        return "kick"
    if sense in _DRIVING and armed:
        return "attack" if sense == "deliver" or cues.has(_ENTERING) else "aim"
    if sense in ("fetch", "stow", "duck") and cues.weapon and "with" in cues.said:
        return "attack"
    return "aim" if sense == "kill" else None


def _is_unknown(token: Token) -> bool:
    is_known = token.sense or token.word in v.COMMON or token.word in v.MAGIC
    return token.tag == "word" and not (is_known or v.is_adverb(token.word))
