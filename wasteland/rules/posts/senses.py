"""Deciding what kind of action a phrase is, from its verb and what goes with it."""

from itertools import pairwise

from . import blows
from . import vocabulary as v
from .cues import Cues
from .postures import posture
from .verbs import ATTACKS, MOVES, NOUNS, VAGUE

_SWAPS = VAGUE | v.words("draw fetch swing deliver duck step kick cut dose attack use")
_APPLYING = v.words("use dose heal deliver throw pass cut swing")
_SENTENCE = v.FIRST_PERSON | v.THIRD_PERSON | v.AUXILIARIES | v.OWNERS | {"left"}
"""With none of these, `Healing potion` is an entry in a list."""
_OWN = v.INWARD | v.BODY | v.HOOVES
_EXITS = v.words("door window gate back of through")
_EMERGES = v.words("comes came slid slides")
_CLEARS = v.words("clears cleared leaves left")
_TAKING_UP = v.words("heft heave shoulder lift raise bring")
_TURNING = v.words("lean spin pivot whirl wheel recoil")
_WAYS = v.words("upstairs downstairs inside outside closer north south east west")
_NOWHERE = v.INWARD - v.words(
    "smoke dust rain sun sky air opening sound noise target distance ears past"
)
_BOUND = v.words("to toward towards near beside by around across")
_PLOYS = v.words("taunt goad mock insult dare")
_ONWARD = v.words("into behind down")
_TO_COVER = {("into", "cover"), ("for", "cover")}
_SENDING = v.words("flick roll sling")
_RULES = v.words("bonus bonuses penalty penalties modifier modifiers rule rules")
_GOES = v.words("go goes went going")


def sense_of(cues: Cues) -> str:
    """An attack's manner, a deed's name, or a sense that is no action. Empty if unknown."""
    for rule in (
        posture,
        _flying,
        _figurative,
        _reloading,
        _using,
        blows.by_its_noun,
        blows.by_its_object,
        blows.by_its_means,
        _handling,
        _verbless,
        _going,
    ):
        if (sense := rule(cues)) is not None:
            return sense
    return "" if cues.sense == "unknown" else cues.sense


def _flying(cues: Cues) -> str | None:
    """Whatever its verb, `banks away in an aerial maneuver` is that deed."""
    is_named = any(it.sense == "maneuver" for it in cues.rest) and "maneuver" in cues.scene.deeds
    is_named &= cues.has({"aerial", "air"})
    return "maneuver" if is_named and not (cues.at_foe or cues.gear or cues.blow) else None


def _figurative(cues: Cues) -> str | None:
    """`shoots her a look`, `takes a bullet in the leg` and `springs into action` do nothing."""
    sense = cues.sense
    if cues.lemma in _TURNING and cues.seeks_shelter and cues.has({"into", "behind"}):
        return "cover"
    clears = cues.has(v.HOLSTERS) and cues.head.words & _CLEARS and not cues.has({"in", "on"})
    is_out = sense == "idle" and cues.tail[-2:] in (["gear", "out"], ["gear", "open"])
    if cues.weapon and (cues.lemma == "bare" or clears or (is_out and not cues.held)):
        return "fetch"
    is_a_missile = any(set(it.choices) & set(cues.scene.missiles) for it in cues.phrase.gear)
    if cues.lemma in _SENDING and is_a_missile and cues.named_foe:
        return "throw"
    if cues.lemma == "inhale" and v.SUPPLIES.intersection(cues.tail[:2]):
        return "item"
    if cues.lemma in _PLOYS and any(it.number for it in cues.phrase.costs):
        return "task"
    if sense in ("idle", "talk") and cues.lemma != "meet":
        return (sense == "talk" and "with" in cues.said and cues.blow) or sense
    if sense == "dose" and all(map(v.is_adverb, cues.tail)) and not cues.supplies:
        return ""
    is_next = not (cues.head.subject or v.SEQUENCE.isdisjoint(cues.head.joints))
    if cues.lemma == "duck" and cues.tail in ([], ["back"]) and is_next:
        return "cover"
    if cues.lemma == "hold" and cues.priced and cues.has(v.SCENERY | {"up"}):
        return "task"
    if cues.lemma == "duck" and "under" in cues.said and not cues.has(v.SCENERY):
        return "cover" if cues.has(v.SHELTER) else "idle"
    if cues.gear or cues.supplies or cues.priced:
        return None
    if cues.lemma == "take" and cues.blow:
        is_hit = "from" in cues.said if cues.at_foe else cues.has(v.BODY | {"hit", "blow"})
        is_idle = is_hit and not cues.has({"at", "on", "for"})
    elif sense in ("shoot", "throw", "deliver", "cast", "draw"):
        is_inward = cues.has(v.GLANCES) or (sense == "draw" and cues.has(v.INWARD))
        is_idle = is_inward and not (cues.blow or "with" in cues.said)
    elif sense == "dose":
        is_idle = cues.has(v.INWARD | {"lump", "bile"}) and not cues.blow
    elif sense in ("task", "use"):
        is_own = not (_OWN.isdisjoint(cues.tail[1:3]) or cues.head.reaches_for_anothers)
        is_idle = is_own and not (cues.at_foe or cues.has(v.SHELTER))
    elif sense == "dodge":
        is_idle = bool(cues.blow) and sense not in cues.scene.deeds
    else:
        is_idle = _goes_nowhere(cues)
    return "idle" if is_idle else None


def _goes_nowhere(cues: Cues) -> bool:
    """`flies into a rage`, `leaps to his hooves`, `staggers from the blow`, `back at them`."""
    if cues.lemma == "back" and ("at" in cues.said or cues.tail[:1] in (["in"], ["then"])):
        return True
    if cues.sense not in ("step", "fly", "move") or cues.named_foe:
        return False
    tail = [it for it in cues.tail if it not in v.ARTICLES and it not in ("back", "up")]
    if not _BOUND.isdisjoint(tail[2:]):
        return False
    return not (_NOWHERE | {"fight"}).isdisjoint(tail[:1]) or any(
        (way in ("into", "to", "through", "on") and noun in _NOWHERE)
        or (way == "to" and noun in ("hooves", "feet"))
        or (way in ("from", "under") and noun in ("blow", "hit", "impact", "force", "recoil"))
        for way, noun in pairwise(tail[:2])
    )


def _reloading(cues: Cues) -> str | None:
    fresh = cues.has({"fresh", "new", "full"}) and not cues.named_foe
    if cues.sense == "stow" and not fresh:
        return "stow" if cues.has(v.AMMUNITION) else None
    is_taken_out = cues.sense == "fetch" and "out" in cues.said
    changes = (cues.sense in ("draw", "fetch") and not is_taken_out) or (
        cues.sense in _SWAPS and cues.has({"in", "into", "home"}) and not cues.has(v.STATIVE)
    )
    is_fed = cues.lemma in ("feed", "thumb") and cues.weapon and cues.has(v.LOADS)
    loads = (is_fed or cues.has(v.AMMUNITION)) and not (
        cues.at_foe or cues.has({"left", "empty", "spent"})
    )
    if (fresh and cues.has(v.LOADS)) or (changes and (loads or (fresh and "one" in cues.said))):
        return "reload"
    return None


def _using(cues: Cues) -> str | None:
    sense = cues.sense
    if "spell" in cues.gear:
        return "spell"
    if not cues.supplies:
        return ("" if cues.has(v.MAGIC) else "item") if sense == "heal" else None
    if sense == "throw" and cues.named_foe:
        return None
    if sense in ("fetch", "draw", "stow"):
        return "fetch item"
    if sense in _APPLYING or (not sense and (cues.priced or not cues.has(_SENTENCE))):
        return "item"
    if cues.at_foe or sense not in VAGUE | {"duck", "kick", "aim"}:
        return None
    if (sense == "unknown" and cues.priced) or (sense and cues.has({"into", "to", "down", "on"})):
        return "item"
    return "" if cues.has(v.AUXILIARIES | {"left"}) else "fetch item"


def _handling(cues: Cues) -> str | None:
    sense = cues.sense
    emerges = cues.head.words & _EMERGES or sense == "duck"
    if cues.weapon and emerges and cues.has({"out", "free", "clear"}):
        return "fetch"
    is_carried = cues.has(v.HOLSTERS) or (cues.tail[-1:] == ["back"] and not cues.at_foe)
    leaves = cues.has({"from", "out", "off"}) and is_carried
    if (cues.weapon or cues.wields) and leaves and sense not in ATTACKS and sense != "stow":
        return sense if sense == "draw" else "fetch"
    if cues.lemma in _TAKING_UP and sense == "aim" and cues.weapon and not cues.at_foe:
        return "aim" if cues.lemma == "bring" and "to" in cues.tail[2:3] else "heft"
    is_pointed = cues.is_transitive and (cues.gear or cues.has({"aim", "sights"}))
    is_pointed = is_pointed and not (sense == "charge" and cues.at_foe)
    if sense in MOVES and is_pointed and "with" not in cues.said:
        return "aim"
    # `runs his eye along the ridge`, `runs a count`, `rushes the shot`
    is_run = cues.lemma in ("run", "charge") and not (v.OWNERS | {"a"}).isdisjoint(cues.tail[:1])
    is_run |= cues.lemma == "run" and cues.tail[:1] == ["who"]
    is_run |= cues.tail[:1] == ["me"] and cues.lemma != "move"
    if sense in MOVES and (is_run or cues.tail[:2] == ["the", "shot"]):
        return ""
    if cues.lemma == "back" and cues.tail[:1] == ["to"] and cues.weapon:
        return "draw"
    if sense not in ("fetch", "draw", "stow"):
        return None
    is_a_swap = len(cues.gear) > 1 or (cues.weapon and cues.tail[:1] == ["it"])
    if sense == "stow" and cues.has({"favor", "favour", "for"}) and is_a_swap:
        return "draw"
    if not cues.gear:
        if cues.has(v.CONCEALING | v.SHELTER) and (cues.lemma == "drop" or cues.has(v.SELVES)):
            return "cover"
        if cues.lemma in ("slip", "slide", "break", "get", "bust") and cues.has(_EXITS):
            return "move"
        if cues.has(v.MAGIC) if sense == "fetch" else cues.at_foe and "to" in cues.said:
            return "aim"
    if cues.weapon and "drawn" in cues.head.words:
        return "fetch"
    return sense if cues.weapon or sense == "draw" else ""


def _verbless(cues: Cues) -> str | None:
    """A phrase with no verb, or one that says little: `knife out`, `gives him another`."""
    sense = cues.sense
    if sense not in ("", "use", "deliver", "dose"):
        return None
    armed = cues.gear or cues.has(v.MAGIC | {"unarmed"})
    if cues.at_foe and (armed or cues.has(v.HOOVES)) and (sense or cues.is_plain or cues.priced):
        return "attack"
    if armed and cues.is_plain and not sense and "away" in cues.said:
        return "stow"
    if sense == "use" and armed:
        return "fetch" if cues.lemma == "deploy" else "aim"
    if armed and "out" in cues.said and (sense or cues.is_plain):
        return "fetch"
    if sense == "deliver" and cues.counted and cues.at_foe and cues.has({"in", "into"}):
        return "shoot"
    again = cues.has(v.AGAIN if not sense else {"another"}) or (cues.priced and "same" in cues.said)
    marked = cues.counted or (not sense and (cues.priced or "too" in cues.said))
    if cues.is_plain and sense in ("", "deliver") and (again or (cues.at_foe and marked)):
        return "again"
    if sense == "deliver" and cues.at_foe and "same" in cues.said:
        return "again"
    if sense == "deliver" and cues.named_foe and not cues.has(v.TOWARDS):
        return "aim"
    if sense != "dose" and cues.has(v.CONCEALING) and cues.has(v.SELVES):
        return "cover"
    is_bound = cues.words[0] in ("up", "over", "across") and cues.words[1:3] == ["to", "the"]
    if not sense and ((is_bound and cues.priced) or _goes_somewhere(cues)):
        return "fetch" if cues.gear else "cover" if cues.has(v.SHELTER) else "move"
    is_sought = not _TO_COVER.isdisjoint(pairwise(cues.words)) and cues.words[0] in _ONWARD
    if (sense == "use" and cues.has(v.SHELTER)) or (is_sought and not (sense or cues.head.subject)):
        return "cover"
    consumes = sense in ("use", "dose") and (cues.lemma not in ("pop", "down") or "it" in cues.said)
    may_name_a_deed = sense != "dose" if sense else cues.is_plain
    return (_deed_in(cues) if may_name_a_deed else "") or ("task" if consumes else "")


def _goes_somewhere(cues: Cues) -> bool:
    """`goes to Velvet`. Most other uses of `go` only help another verb along."""
    if cues.head.doer != "me" or cues.counted or cues.blow or cues.has(v.INWARD):
        return False
    said = [it.word or it.tag for it in cues.rest if it.word not in v.ADVERBS]
    return any(verb in _GOES and way in _WAYS for verb, way in pairwise(said)) or any(
        verb in _GOES and way in _BOUND and place in v.ARTICLES | {"who", "him", "of", "to"}
        for verb, way, place in zip(said, said[1:], said[2:], strict=False)
    )


def _deed_in(cues: Cues) -> str:
    """The deed in a noun: `a quick reload`, `into cover`."""
    if (cues.lemma == "make" and cues.tail[:1] == ["him"]) or cues.words[0] == "with":
        return ""
    if cues.has(_RULES):  # `the flanking bonus`
        return ""
    for noun in (it.sense for it in cues.rest if it.tag == "word" and it.word not in v.BODY):
        if noun == "cover" and not cues.priced:
            is_there = cues.has({"in", "still", "behind"})
            return noun if cues.seeks_shelter and not is_there else ""
        if noun in NOUNS:
            return noun
        if noun == "step" and cues.has(v.DIRECTIONS):
            return "move"
    return ""


def _going(cues: Cues) -> str | None:
    sense, hidden = cues.sense, cues.has(v.CONCEALING)
    sheltered = cues.seeks_shelter
    if sense == "cover":
        is_done_to = cues.is_transitive or not (v.OBJECTS | {"a"}).isdisjoint(cues.tail[:1])
        is_done_to |= cues.words[:2] == ["covering", "for"]
        return "idle" if cues.lemma == "cover" and is_done_to else sense
    if sense == "prone" and (sheltered or hidden) and sense not in cues.scene.deeds:
        return "cover"
    if hidden and not cues.named_foe and cues.lemma in ("settle", "crawl", "scramble"):
        return "cover"
    if (
        sense == "aim"
        and sheltered
        and cues.has({"into", "for"})
        and not (cues.gear or cues.at_foe)
    ):
        return "cover"
    if sense in VAGUE:
        enters = cues.has({"into", "behind", "for", "to"})
        if (hidden and cues.has(v.SELVES)) or (sheltered and enters):
            return "cover"
        follows = cues.lemma.startswith("follow") and cues.tail[:1] == ["who"]
        return "move" if follows and cues.has(v.DIRECTIONS) else None
    if sense == "throw" and cues.tail[:1] == ["another"] and cues.is_plain and not cues.gear:
        return "again"
    if sense == "throw" and (cues.gear or not cues.has(v.SELVES)):
        return sense if cues.gear or cues.at_foe or not cues.has(v.INWARD) else "idle"
    if sense == "hide" and ("hide" in cues.scene.deeds or not (hidden or sheltered)):
        return sense
    if sense not in MOVES and sense not in ("duck", "hide", "throw"):
        return None
    if sheltered:
        return "cover"
    if sense not in MOVES:
        if cues.has(v.CONCEALING - {"under"}):
            return "cover"
        if cues.lemma == "dive" and cues.tail[:1] == ["at"] and cues.named_foe and not cues.gear:
            return "move"
        return (
            "move"
            if {"to", "toward", "towards", "across", "around"}.intersection(cues.tail)
            else ""
        )
    if sense == "step":
        if "behind" in cues.said and not cues.has({"", "from", "to", "around"}):
            return "cover"
        clears = cues.lemma in ("leap", "jump", "vault", "cross", "hop") and cues.is_transitive
        clears |= cues.lemma == "climb" and "above" in cues.said
        clears |= cues.priced and cues.phrase.costs[0].number == 1
        clears |= any("after" in it.joints and it.tagged("who") for it in cues.phrase.clauses)
        return "move" if clears or cues.has(v.DIRECTIONS | {"for", "round"}) else ""
    return sense if sense in ("sprint", "charge") and sense in cues.scene.deeds else "move"
