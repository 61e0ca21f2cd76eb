"""The words that betray an action, whatever the grammar around them.

Each sign says what would account for it: a kind of action, a weapon or a target. `accounts` asks
about those that no step does.
"""

from collections.abc import Iterator
from itertools import pairwise, takewhile

from msgspec import Struct

from ..sheet import MAGIC, UNARMED
from . import vocabulary as v
from .clauses import Clause
from .cues import Cues
from .inflection import is_ing, tenses
from .verbs import ACTIONS, AIMED, ATTACKS, MOVES, PARTICIPLES, QUIET

_FURTHER = v.words("second third fourth fifth another more next last final rest")
_MORE = v.AGAIN | v.words("second third fourth fifth follows followed")
_SAVING = v.words("save saves saving keep keeps is 's")
_STAYING = tenses("stay remain keep hang sit rest lie lay feel weigh gleam glint flicker cost wait")
_BULLETS = v.SHOTS - {"round", "lead"}
_LEGS = v.HOOVES | {"legs"}
_BRANCHING = v.CONDITIONS | v.ALTERNATIVES | {"should"}
_BEARING = v.SHOTS | v.SUPPLIES | v.LOADS | v.OBJECTS | v.IDLENESS | v.SHELTER | _MORE | _LEGS
_BEARING |= _FURTHER
_GESTURES = v.INWARD | v.BODY - {"back", "way", "side"} | v.HOOVES | v.GLANCES
_BODILY = _GESTURES - {"luck"}
_GOING = v.words("""toward towards across closer away behind past along inside to into down up
    over through onto around for""")
_AWAY = v.words("away closer inside outside")
_PLACES = v.ARTICLES | _GOING | {"who"}
_OBJECT = v.words("it her")
_GROUND = v.words("room distance gap street road yard hall length ground bridge stairs")
_BEING = v.words("is are be being gets get getting")
_EMERGING = {("gear", it) for it in ("out", "free", "open", "loose")}
_REMARKS = v.FRONT_MATTER | v.NEGATIONS | v.CHATTER | v.words("nothing per step")
_LEAVING = v.words("leaves left clears cleared free out from")


class Sign(Struct, frozen=True):
    shown_by: tuple[str, ...] = ()
    """Any of these in a step accounts for it. With none, it is always asked about."""
    near: bool = False
    """That step must be next to it, in the same sentence."""
    is_a_task: bool = False
    """If it is an action, then it is one that the post must price."""


class Place(Struct, frozen=True):
    """Where a phrase stands among the steps."""

    after_a_step: bool
    after_an_attack: bool
    follows: bool
    """A step comes before it in its sentence."""
    tacked_on: bool
    """It is joined to an action by `and` or `then`."""
    among_orders: bool


_UNREAD, _TASK = Sign(), Sign(is_a_task=True)
_GOES = Sign(("move", "sprint", "charge"), near=True, is_a_task=True)
_HIDES = Sign(("cover", *_GOES.shown_by), near=True, is_a_task=True)


def in_a_step(cues: Cues, sense: str) -> Iterator[Sign]:
    """A phrase that was read as one action may name another."""
    yield from _deeds(cues)
    if cues.blow and ("a", "hoof") in pairwise(cues.words):
        yield Sign((UNARMED, *cues.scene.gauntlets))
    if cues.gear and sense == "move":
        yield from _weapons(cues, sense)
        yield from _targets(cues, None)
    elif cues.blow:
        yield from _targets(cues, v.AT)
    if sense not in ATTACKS:
        return
    if any(it.words >= {"over", "to"} and it.is_bare for it in cues.phrase.clauses):
        yield _GOES
    for name in cues.foes if cues.has({"both", "each"}) else ():
        crowd = cues.scene.standing(name.choices) if name.sense else ()
        yield from (Sign((it.id,)) for it in crowd if "of" not in cues.said)


def left_over(cues: Cues, sense: str, place: Place) -> Iterator[Sign]:
    """Those of a phrase that made no step, and that the author may have had a hand in."""
    head = cues.head
    is_state = (
        (not head.verb or head.mood == "already") and cues.has(v.STATIVE) and not cues.has(v.FUTURE)
    )
    is_busy = cues.named_foe or sense == "task" or cues.has({"more", "another"})
    is_state |= not (_STAYING.isdisjoint(head.words) or is_busy)
    if not is_state or (place.tacked_on and head.doer == "me"):
        yield from _deeds(cues)
    is_all = cues.phrase.spends_all and sense != "pass" and not cues.has(_SAVING)
    if is_all or {"that", "how", "many"} <= cues.said:
        yield _UNREAD
    yield from _counts(cues, sense, place, is_state=is_state)
    is_sent = cues.has({"at", "into"} if is_state else _BULLETS | {"into"}) and cues.at_foe
    is_sent &= cues.lemma != "save"
    if is_sent or not (is_state or sense in QUIET or "nothing" in cues.said):
        yield from _weapons(cues, sense)
    if head.owned and not is_state:
        yield from _stirrings(cues)
    if place.tacked_on and cues.blow and "a" in cues.tail[:1]:
        yield _UNREAD
    yield from _targets(cues, _ways_to_a_target(cues, sense, is_state=is_state))
    if _goes(cues, sense, place, is_state=is_state):
        yield _HIDES if cues.has(v.SHELTER | {"behind", "into"}) else _GOES
    if head.doer == "me" and head.mood == "does" and not is_state:
        yield from _doings(cues, sense, place)
    elif _is_nickname(head, sense):
        yield _UNREAD


def in_anothers(cues: Cues, sense: str, victim: tuple[str, ...], place: Place) -> Iterator[Sign]:
    """What is told of someone else may be the author's doing, told the other way round."""
    head, said = cues.head, cues.phrase.said
    is_share = cues.phrase.is_plural or said & (_FURTHER | {"one", "same"})
    if victim and said & v.SUFFERS and (cues.gear or sense in ATTACKS or is_share):
        yield _UNREAD
    elif victim and (_is_struck(head) or (cues.named_foe and sense in ATTACKS)):
        yield Sign(victim, near=True)
    elif (
        victim and (cues.blow or is_share) and (place.follows or said & {"have", "receiving"})
    ) or (victim and not head.verb and ("the", "gear") in pairwise(cues.words)):
        yield Sign(victim)
    is_an_order = not head.subject and head.verb and head.verb.word == head.lemma
    if is_an_order and sense in ACTIONS and "then" in head.joints:
        yield _UNREAD
    if "my" in said and said & v.SUPPLIES:
        yield Sign(("item",))
    is_relative = not v.RELATIVES.isdisjoint(head.joints)
    if cues.phrase.is_plural and is_relative and not victim and "me" not in said:
        yield _UNREAD
    if "my" in said or is_relative or not head.subject:
        yield from (Sign(it.choices) for it in head.tagged("gear"))


def _deeds(cues: Cues) -> Iterator[Sign]:
    """A reload, cover, a potion or a bolt of magic, as whatever part of speech."""
    tokens = cues.phrase.tokens
    if any(it.sense == "reload" and not it.word.startswith("load") for it in tokens):
        yield Sign(("reload",))
    takes = any(it.sense == "cover" and not it.word.startswith("cover") for it in tokens)
    is_sought = cues.head.doer == "me" or cues.words[-1] == "cover"
    is_sought &= not cues.has({"still", "cloud"})
    if takes or (cues.seeks_shelter and is_sought):
        yield Sign(("cover",))
    # `a potion goes down`, but not `rain drums on the cola wagon`
    opening = takewhile(lambda it: it not in v.PREPOSITIONS - {"of"}, cues.words)
    is_applied = "with" in cues.said and cues.has(v.SUPPLIES)
    if (is_applied or not v.SUPPLIES.isdisjoint(opening)) and cues.sense not in ("stow", "talk"):
        yield Sign(("item", "task"))
    if any(one in v.MAGIC - {"energy"} and two in v.SHOTS for one, two in pairwise(cues.words)):
        yield Sign((MAGIC, "spell"))
    is_a_move = any(it.sense in MOVES - {"step"} and it.word != "bolt" for it in tokens[1:3])
    if cues.words[0] == "a" and is_a_move:
        yield _GOES
    leaves = cues.has(v.HOLSTERS) and cues.phrase.said & _LEAVING
    if (
        cues.weapon
        and (leaves or not _EMERGING.isdisjoint(pairwise(cues.words)))
        and "no" not in cues.said
    ):
        yield Sign(("draw", *filter(None, [cues.held])))


def _stirrings(cues: Cues) -> Iterator[Sign]:
    """`the knife finds his teeth`, `the empty magazine hits the floor`."""
    if cues.weapon and cues.has(v.GRIPS) and not cues.at_foe:
        yield Sign(("draw", *filter(None, [cues.held])))
    if not v.AMMUNITION.isdisjoint(cues.words[:3]) and cues.has(
        {"empty", "spent", "full", "fresh"}
    ):
        yield Sign(("reload",))


def _weapons(cues: Cues, sense: str) -> Iterator[Sign]:
    """A weapon that is named must be in hand or be used, and a shot that lands must be fired."""
    yield from (Sign(it.choices) for it in cues.phrase.gear if it.tag == "gear")
    if cues.has(_BULLETS) and (cues.named_foe or (cues.gear and cues.has(v.BODY))):
        yield Sign(("attack",), near=sense == "idle")


def _ways_to_a_target(cues: Cues, sense: str, *, is_state: bool) -> frozenset[str] | None:
    """The words after which an opponent must be a target. None if any that is named must."""
    head = cues.head
    if (
        cues.has(v.GLANCES | v.words("without left eye nothing please"))
        or cues.lemma == "save"
        or cues.words[0] in v.LANDMARKS
    ):
        return frozenset()
    if sense == "aim" and not cues.has({"away", "from"}):
        return None
    if sense not in QUIET and not is_state and (head.doer == "me" or sense in ACTIONS):
        is_terse = not head.verb and (cues.is_plain or cues.gear or cues.has(v.MAGIC | v.HOOVES))
        return None if is_terse or sense in ACTIONS else v.TOWARDS
    is_counted = cues.counted or cues.has(v.ORDINALS.keys())
    if cues.blow or (is_counted and sense != "idle"):
        return v.TOWARDS
    return v.AT if sense not in QUIET else frozenset()


def _targets(cues: Cues, ways: frozenset[str] | None) -> Iterator[Sign]:
    tokens = [it for it in cues.phrase.tokens if it.word != "the"]
    for before, name in zip(["", *(it.word for it in tokens)], tokens, strict=False):
        if name in cues.foes and (ways is None or before in ways):
            yield Sign(name.choices)


def _counts(cues: Cues, sense: str, place: Place, *, is_state: bool) -> Iterator[Sign]:
    """`a second follows`, `then two more`, `twice`: a count that no attack has taken."""
    head, words = cues.head, cues.words
    # `for a second` and `more than` count nothing.
    more = ("many", "times") in pairwise(words) or any(
        word in _MORE and lead != ("for", "a") and after != "than"
        for lead, word, after in zip(
            pairwise(["", "", *words]), words, [*words[1:], ""], strict=False
        )
    )
    counts = [it for it in cues.rest if it.tag in ("times", "number")]
    repeats = any(it.tag == "times" and (it.number > 1 or place.tacked_on) for it in counts)
    strikes = sense in ATTACKS or cues.blow or cues.gear or cues.has(v.HOOVES)
    is_done = sense not in QUIET and not is_state
    is_aimed = cues.at_foe or cues.has(v.OBJECTS)
    if place.after_an_attack:
        # A count by itself may only say again how many there were.
        bare = [token for it in cues.phrase.clauses if it.is_bare for token in it.tokens]
        yield from (
            Sign((f"x{it.number}",))
            for it in counts
            if it in bare and it.word.isalpha() and "all" not in words
        )
    if sense == "aim" or (is_state and not is_aimed):
        return
    if (
        head.doer == "me" and sense not in QUIET and (sense == "again" or (repeats and head.verb))
    ) or ((more or cues.phrase.is_plural) and (cues.gear or (cues.named_foe and is_done))):
        yield _UNREAD
    elif place.after_an_attack:
        is_further = more or ("last" not in words and head.words & _FURTHER)
        is_next = place.tacked_on and (sense not in QUIET or not cues.has(v.AGAIN))
        if (is_further and (strikes or is_aimed)) or (
            (more or (repeats and not head.is_bare))
            and (is_next or cues.is_plain)
            and not cues.has(_BODILY)
        ):
            yield _UNREAD


def _goes(cues: Cues, sense: str, place: Place, *, is_state: bool) -> bool:
    """Whether the author gets somewhere, by a verb that is not known as a move or by none."""
    head = cues.head
    if head.doer != "me":
        carries = head.owned and head.words & {"him", "me"} and head.words & _LEGS
        return bool(
            (carries and head.words & _GOING) or (place.tacked_on and "behind" in cues.said)
        )
    if sense in MOVES:
        return place.tacked_on
    if sense in QUIET:
        hides = cues.has(v.SHELTER | {"behind"}) and not cues.has(v.OBJECTS | {"from", "me"})
        leaves = head.lemma == "leave" and not cues.tail
        return (hides or leaves) and place.tacked_on and not cues.has(_GESTURES)
    if place.tacked_on and head.words & v.STATIVE and head.words & {"off", "away", "gone", "out"}:
        return True
    if sense or cues.gear or cues.has(_GESTURES | v.CHATTER):
        return False
    if head.verb:
        return not _AWAY.isdisjoint(cues.tail[:2]) or any(
            way in _GOING and (where in _PLACES or way not in v.ADVERBS)
            for way, where in pairwise(cues.tail[:5])
        )
    paced = any(it.sense in MOVES for it in cues.rest[1:]) and cues.has(_GOING | {"in"})
    is_next = place.tacked_on or (place.among_orders and not is_state)
    return paced or (is_next and cues.has(_GOING))


def _doings(cues: Cues, sense: str, place: Place) -> Iterator[Sign]:
    """Whatever else the author does may be an action, unless it is a gesture or a thought."""
    head, said = cues.head, [it for it in cues.tail if it not in v.ARTICLES]
    if (
        sense in QUIET
        or head.sense in ("aim", "stow")
        or sense == "aim"
        or head.is_bare
        or cues.phrase.sums
    ):
        return
    is_entry = head.listed and not (head.subject or head.joints[1:] or head.aside)
    is_entry |= (
        place.among_orders and len(head.tokens) < 3 and not head.aside and len(cues.words[0]) > 1
    )
    is_gesture = cues.has(_GESTURES) and not (head.reaches_for_anothers or cues.at_foe)
    is_gesture |= is_ing(head.tokens[0].word) and not cues.tail
    if "gear" in said[:3] or not v.LOADS.isdisjoint(said[:2]) or (sense == "task" and cues.gear):
        if cues.named_foe or (place.tacked_on and "with" in said):
            yield _UNREAD
        elif head.sense == "unknown" and not cues.at_foe:
            yield Sign(("draw", "reload"), near=True)
        elif not (head.lemma in ("drag", "carry") and cues.held):
            yield _UNREAD if cues.at_foe else Sign(("draw", "reload", "attack"), near=True)
    elif head.lemma == "pop" and not (head.tail or place.tacked_on):
        return
    elif sense == "task" or (is_entry and not cues.phrase.said & _REMARKS):
        yield _UNREAD if cues.named_foe else _TASK
    elif not head.verb or head.aside or cues.has(v.INWARD | v.GLANCES | v.CHATTER):
        return
    elif head.joints == [","] and not (head.subject or head.listed or place.after_a_step):
        return  # `"Halt," drones the robot`
    elif place.follows and is_ing(head.tokens[0].word) and not cues.named_foe:
        return
    elif (
        cues.named_foe
        or "him" in said
        or (_OBJECT.intersection(said[:2]) and said[1:2] not in (["free"], ["apart"]))
    ):
        yield _GOES if _GOING.intersection(said[:1]) else _UNREAD
    elif "who" in said or not v.SCENERY.isdisjoint(said[:2]):
        yield _GOES if _GOING.intersection(said[:2]) else _TASK
    elif not _GROUND.isdisjoint(said[:3]):
        yield _GOES
    elif place.tacked_on and not is_gesture:
        yield _GOES if _GOING.intersection(said[:2]) else _TASK


def _is_struck(clause: Clause) -> bool:
    """`gets poked`, `will be shot`, `has been bucked`, with nobody else to have done it."""
    if clause.words & {"was", "were", "had", "already"}:
        return False
    return any(
        one.word in _BEING | {"been"}
        and (two.sense in ATTACKS or two.sense in AIMED or one.word.startswith("get"))
        and (two.word.endswith("ed") or two.word in PARTICIPLES)
        for one, two in pairwise(it for it in clause.tokens if not v.is_adverb(it.word))
    )


def _is_nickname(clause: Clause, sense: str) -> bool:
    """Things do not reload, so a lone word before that is a slip or a name for the author."""
    subject = clause.subject
    is_lone = subject and subject.word not in v.COMMON and clause.lead == [subject]
    return bool(is_lone) and sense in ("reload", "cover", "draw", "item")


def is_scenery(clause: Clause, author: str) -> bool:
    """Whether it plainly has no sign. Most of a long post is spared any closer look."""
    if clause.doer != "thing" and clause.sense not in ("idle", "talk"):
        return False
    if clause.joints and not _BRANCHING.isdisjoint(clause.joints):
        return False
    return clause.words.isdisjoint(_BEARING) and all(
        it.choices == (author,) or (it.tag in ("word", "verb") and it.sense not in ACTIONS)
        for it in clause.tokens
    )
