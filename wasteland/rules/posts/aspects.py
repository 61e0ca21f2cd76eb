"""The mood that a clause has by its own words: its tense, its negation and what leads its verb."""

from . import vocabulary as v
from .clauses import Clause, Mood
from .inflection import is_ing, tenses
from .verbs import ACTIONS, ATTACKS, PARTICIPLES

_TRANSPARENT = v.AUXILIARIES | v.BRIDGES | v.NEGATIONS | v.words("of a any more about on")
_STATES = v.words("still already stay stays stayed staying remain remains remained")
_LASTING = ("ing", "ed", "prone")
UNMET = v.words("""hoping hopes hoped nothing tempting tempted wanted longed itched urge
    impulse temptation desire nowhere instinct remind""")
SPURNING = v.words("""tired sick done quit quits screw forget forgets forgot ought enough late
    afraid scared loath reluctant much neglects neglected fails failed decline declines declined
    unable supposed refrain refrains""")
_ENABLING = tenses("""try attempt decide proceed begin start continue keep manage choose opt elect
    resolve intend want need like love mean plan set get hurry hasten dare resume finish commence
    spend use time forced happy free busy quick sure gotta lets focus concentrate settle insist
    carry work stop pause""")
_INTENDING = v.words("going gonna about planned intended meant")
_TRYING = tenses("try attempt start begin")
_LINKS = v.words("to for of on from about")
_HABITS = v.words("always usually often normally sometimes")
_PERFECT = v.words("'ve has have")
_BY_NOW = v.words("already before never always far")


def own_mood(clause: Clause, following: list[Clause]) -> Mood:
    lead = [it.word for it in (clause.lead if clause.verb else clause.tokens[:3])]
    thwarted = any("but" in it.joints for it in following)
    if clause.verb and (mood := _by_aspect(clause, clause.verb.word, lead)):
        return mood
    if {"was", "were", "had"}.intersection(lead) and _INTENDING.intersection(lead):
        return "does not" if thwarted else "perhaps"
    if mood := _by_negation(clause, lead) or _by_governor(clause):
        return mood
    is_spoken = any(it.tag == "verb" and it.sense == "talk" for it in clause.lead[-1:])
    if clause.sense in ACTIONS and (is_spoken or _has_strange_lead(clause)):
        return "perhaps"
    politely = "like" in lead or clause.lemma == "like"
    if not politely and v.HEDGES.intersection(lead):
        return "does not" if thwarted and {"would", "'d"}.intersection(lead) else "perhaps"
    return "perhaps" if thwarted and (v.WISHES | _TRYING).intersection(lead) else "does"


def _has_strange_lead(clause: Clause) -> bool:
    """An unknown word between a subject and its verb may be a `not`, however it is spelt."""
    if not (clause.subject in clause.lead and clause.verb) or clause.doer != "me":
        return False
    between = clause.lead[clause.lead.index(clause.subject) + 1 :]
    last = next((it for it in reversed(between) if not v.is_adverb(it.word)), None)
    is_known = not last or last.tag != "word" or last.word in v.COMMON or last.word in _ENABLING
    return not is_known and clause.verb.word == clause.lemma


def _by_aspect(clause: Clause, verb: str, lead: list[str]) -> Mood | None:
    """What was done before, how things stand, and what is only spoken of."""
    helper = next((it for it in reversed(lead) if not v.is_adverb(it)), None)
    if lead[-2:] == ["meant", "to"] or (lead[-1:] == ["used"] and clause.sense != "reload"):
        return "another time"
    if (
        helper == "had"
        or _HABITS.intersection(lead)
        or lead[-1:] == ["once"]
        or (helper in _PERFECT and verb == "got")
    ):
        return "another time"
    if clause.sense not in ATTACKS and _STATES.intersection(lead) and verb.endswith(_LASTING):
        return "already"
    # `was hiding behind the cart` may only say where he is.
    if is_ing(verb) and helper in ("was", "were") and clause.sense in ACTIONS - ATTACKS:
        return "perhaps"
    if is_ing(verb) and not lead and any(it.word in v.FINITE for it in clause.tail):
        # `shooting him would be a waste`, `reloading is my action`
        is_declared = clause.words & {"action", "turn"} or clause.tagged("cost")
        return "perhaps" if is_declared else "does not"
    if verb not in PARTICIPLES and not verb.endswith("ed"):
        return None
    is_passive = helper in v.PASSIVE and not _is_dealt(clause, helper)
    # `shot twice by Grapeshot, he …`
    is_suffered = not lead and "by" in clause.words and clause.tagged("who")
    if is_suffered or "already" in lead or (is_passive and helper in ("was", "were", "'d")):
        return "another time"
    # `Freshly reloaded, the pistol …`
    if is_passive or (lead and lead[-1] in ("freshly", "newly", "fully") and not clause.subject):
        return "already"
    # `has reloaded` and `rifle reloaded` may be this round's work.
    is_absolute = not clause.subject and [it.tag for it in clause.lead[-1:]] == ["gear"]
    is_state = (helper in _PERFECT or is_absolute) and not clause.tagged("cost")
    if clause.sense == "reload" and is_state:
        return "perhaps" if verb == "reloaded" and not clause.words & _BY_NOW else "another time"
    return "another time" if helper in _PERFECT and clause.sense not in ("draw", "reload") else None


def _by_negation(clause: Clause, lead: list[str]) -> Mood | None:
    denies = any(it.word in ("no", "nothing", "neither") for it in clause.tail[:1])
    denies |= clause.lemma == "skip" and any(it.word in v.ARTICLES for it in clause.tail[:1])
    if denies or clause.lemma == "think" or ("to" in lead and not UNMET.isdisjoint(lead)):
        return "does not"
    if lead[:2] == ["with", "no"] and clause.sense not in ATTACKS and clause.tagged("gear"):
        return "does not"
    for place, word in enumerate(lead):
        after = lead[place + 1 : place + 2]
        if word == "against" and not clause.verb and clause.tagged("who"):
            continue
        if (word == "instead" and after != ["of"]) or (word.startswith("stop") and after == ["to"]):
            continue
        if word in v.NEGATIONS or word in v.MUSINGS:
            between = [it for it in lead[place + 1 :] if it not in _TRANSPARENT and it != "than"]
            return "does not" if not clause.verb or all(map(v.is_adverb, between)) else "perhaps"
    return None


def _by_governor(clause: Clause) -> Mood | None:
    """`decides to reload` reloads, `forgot to reload` does not, and `affects to reload` may."""
    lead = [it for it in clause.lead if not v.is_adverb(it.word)]
    link = lead[-1].word if lead else ""
    if not (clause.verb and (link == "to" or is_ing(clause.verb.word))):
        return None
    governor = next((it for it in reversed(lead) if it.word not in _LINKS), None)
    if not governor or governor is clause.subject or governor.tag not in ("word", "verb"):
        return None
    if governor.word in _ENABLING or any(it.tag == "cost" for it in lead):
        return None
    # `the memory of shooting`, `holds off on shooting`
    if link == "to" and {"too", "than"}.intersection(it.word for it in clause.lead[-3:]):
        return "does not"
    if governor.word in SPURNING or link in _LINKS - {"to", "for"}:
        return "does not" if governor.word not in v.AUXILIARIES else None
    is_known = governor.tag == "verb" or governor.word in v.COMMON or lead[2:]
    return None if is_known or not clause.subject else "perhaps"


def _is_dealt(clause: Clause, auxiliary: str | None) -> bool:
    """`two shots are fired` and `Raider 1 is shot by …` are told of now, and not of the author."""
    is_present = auxiliary in ("is", "are", "gets", "get", "getting") and clause.sense in ATTACKS
    is_told = "by" in clause.words or bool(clause.tagged("times", "gear"))
    is_blow = any(it.word in v.SHOTS for it in clause.lead)
    return is_present and (is_blow or (clause.doer == "other" and is_told))
