"""The words that betray an action, whatever the grammar around them.

Each sign says what would account for it: a kind of action, a weapon or a target. `accounts` asks
about those that no step does.
"""

from collections.abc import Iterator, Set
from itertools import pairwise, takewhile

from msgspec import Struct

from ..sheet import MAGIC, UNARMED
from . import vocabulary as v
from .clauses import Clause
from .cues import Cues
from .inflection import is_ing, tenses
from .verbs import ACTIONS, AIMED, ATTACKS, MOVES, PARTICIPLES, QUIET

_MORE = v.AGAIN | v.words("second third fourth fifth follows followed repeats repeated")
_FURTHER = _MORE | v.words("next final rest")
_SAVING = v.words("save saves saving keep keeps is 's")
_STAYING = tenses("stay remain keep hang sit rest lie lay feel weigh gleam glint flicker cost wait")
_BULLETS = v.SHOTS - {"round", "lead"}
_LEGS = v.HOOVES | {"legs"}
_BRANCHING = v.CONDITIONS | v.ALTERNATIVES | {"should"}
_BEARING = v.SHOTS | v.SUPPLIES | v.LOADS | v.OBJECTS | v.IDLENESS | v.SHELTER | _FURTHER | _LEGS
_GESTURES = v.INWARD - {"luck"} | v.BODY - {"back", "way", "side"} | v.HOOVES | v.GLANCES
_GOING = v.words("""toward towards across closer away behind past along inside to into down up
    over through onto around for""")
_PLACES = v.ARTICLES | _GOING | {"who"}
_GROUND = v.words("""away closer inside outside room distance gap street road yard hall length
    ground bridge stairs""")
_CALM, _RUNS = QUIET | {"aim"}, MOVES - {"step"}
_CHANGED = v.words("empty spent old new fresh")
_BEING = v.words("is are be been being gets get getting")
_EMERGING = {("gear", it) for it in ("out", "free", "open", "loose")}
_LEAVING = v.words("leaves left clears cleared free out from")
_REMARKS = (
    v.HEADINGS
    | v.FRONT_MATTER
    | v.NEGATIONS
    | v.CHATTER
    | v.words("nothing per step guys folks done plan")
)
_HARMLESS = v.GLANCES | v.words("without left eye nothing please save")
_CORPSES = v.words("corpse corpses dead downed fallen unconscious body")


class Sign(Struct, frozen=True):
    shown_by: tuple[str, ...] = ()
    """Any of these in a step accounts for it. With none, it is always asked about."""
    near: bool = False
    """That step must be next to it, in the same sentence."""
    is_a_task: bool = False
    """If it is an action, then it is one that the post must price."""


class Place(Struct, frozen=True):
    """Where a phrase stands among the steps."""

    after_an_attack: bool
    follows: bool
    """A step comes before it in its sentence."""
    tacked_on: bool
    """It is joined to an action by `and` or `then`."""
    is_an_entry: bool
    """It is an item in a list of orders."""


_UNREAD, _TASK = Sign(), Sign(is_a_task=True)
_GOES = Sign(("move", "sprint", "charge"), near=True, is_a_task=True)
_HIDES = Sign(("cover", *_GOES.shown_by), near=True, is_a_task=True)


def in_a_step(cues: Cues, sense: str) -> Iterator[Sign]:
    """A phrase that was read as one action may name another."""
    yield from _deeds(cues)
    added = [it for it in cues.phrase.clauses if it.is_bare and it is not cues.head]
    if cues.blow and ("a", "hoof") in pairwise(cues.words):
        yield Sign((UNARMED, *cues.scene.gauntlets))
    if cues.gear and sense == "move":
        yield from (Sign(it.choices) for it in [*cues.phrase.gear, *cues.foes] if it.choices)
    elif cues.blow:
        yield from _targets(cues, v.AT)
    if sense in ATTACKS:
        crowds = [
            it for it in cues.foes if it.sense and cues.has(v.EVERY) and "of" not in cues.said
        ]
        yield from (Sign((it.id,)) for name in crowds for it in cues.scene.standing(name.choices))
        yield from (_GOES for it in added if it.words >= {"over", "to"})
    elif sense in ("item", "move", "reload"):
        # `two moves`, `and one on Velvet`
        yield from (Sign(("x2", "x3"), near=True) for it in cues.rest if it.word == "moves")
        yield from (_UNREAD for it in added if "and" in it.joints and it.tagged("number"))


def in_a_denial(cues: Cues, sense: str) -> Iterator[Sign]:
    """After an attack, `I will not shoot a corpse` is a fallback, and `… either` one more."""
    if cues.has(_CORPSES) and (cues.blow or sense in ATTACKS):
        yield Sign(("fallback",))
    if ("either" in cues.said and sense not in ATTACKS) or cues.words[-1] == "instead":
        yield from (Sign(it.choices) for it in cues.phrase.tokens if cues.scene.is_hostile(it))


def in_anothers(cues: Cues, sense: str, victim: tuple[str, ...], place: Place) -> Iterator[Sign]:
    """What is told of someone else may be the author's doing, told the other way round."""
    head, said = cues.head, cues.phrase.said
    is_share = cues.phrase.is_plural or said & (_FURTHER | {"last", "one", "same", "that"})
    is_given = (cues.blow or is_share) and (place.follows or said & {"have", "receiving"})
    if victim and said & v.SUFFERS and (cues.gear or sense in ATTACKS or is_share):
        yield _UNREAD
    elif victim and (_is_struck(head) or (cues.named_foe and sense in ATTACKS)):
        yield Sign(victim, near=True)
    elif victim and (is_given or (not head.verb and ("the", "gear") in pairwise(cues.words))):
        yield Sign(victim)
    if place.after_an_attack and said & {"dead", "down"} and said & {"may", "might"}:
        yield Sign(("fallback",))
    if "my" in said and said & v.SUPPLIES:
        yield Sign(("item",))
    is_relative = not v.RELATIVES.isdisjoint(head.joints)
    if cues.phrase.is_plural and is_relative and not victim and "me" not in said:
        yield _UNREAD
    if "my" in said or is_relative or not head.subject:
        yield from (Sign(it.choices) for it in head.tagged("gear"))
    # With no subject, it was only taken for theirs: `so does Raider 2`, `then move`.
    if not head.subject and place.follows:
        yield from (Sign(it.choices) for it in cues.foes if not head.verb)
        if sense in ACTIONS and cues.words[0] == head.lemma and "then" in head.joints:
            yield _UNREAD


def left_over(cues: Cues, sense: str, place: Place) -> Iterator[Sign]:
    """Those of a phrase that made no step, and that the author may have had a hand in."""
    head, is_state = cues.head, _is_a_state(cues, sense)
    if not is_state or (place.tacked_on and head.doer == "me"):
        yield from _deeds(cues)
    if cues.weapon and "in" in cues.said and cues.has(v.GRIPS | v.HOOVES) and not cues.at_foe:
        yield from (Sign(("draw",)) for it in cues.phrase.gear if cues.held not in it.choices)
    is_all = cues.phrase.spends_all and sense != "pass" and not cues.has(_SAVING)
    is_added = place.tacked_on and cues.blow and "a" in cues.tail[:1]
    is_added = is_added or ("so" in head.joints and cues.words[1:] in (["do"], ["does"]))
    if is_all or is_added or {"that", "how", "many"} <= cues.said or _is_nickname(head, sense):
        yield _UNREAD
    yield from _counts(cues, sense, place, is_state=is_state)
    is_sent = cues.at_foe and cues.has({"at", "into"} if is_state else _BULLETS | {"into"})
    if (is_sent and cues.lemma != "save") or not (is_state or sense in QUIET):
        yield from _weapons(cues, sense)
    yield from _targets(cues, _ways_to_a_target(cues, sense, is_state=is_state))
    if _goes(cues, sense, place):
        yield _HIDES if cues.has(v.SHELTER | {"behind", "into"}) else _GOES
    is_calm = is_state or head.is_bare or cues.phrase.sums or {sense, head.sense} & _CALM
    if head.doer == "me" and head.mood in ("does", "perhaps") and not is_calm:
        yield from _doings(cues, sense, place)


def _is_a_state(cues: Cues, sense: str) -> bool:
    """`the rifle is empty`, `the knife stays in its sheath`."""
    verb = cues.head.verb
    is_still = not verb or (cues.head.mood == "already" and not is_ing(verb.word))
    if is_still and cues.has(v.STATIVE) and not cues.has(v.FUTURE):
        return True
    is_busy = cues.named_foe or sense == "task" or cues.has(v.AGAIN)
    return not (_STAYING.isdisjoint(cues.head.words) or is_busy)


def _deeds(cues: Cues) -> Iterator[Sign]:
    """A reload, cover, a potion, a bolt of magic, a move or a draw, as whatever part of speech."""
    tokens, words, pairs = cues.phrase.tokens, cues.words, set(pairwise(cues.words))
    named = {it.sense for it in tokens if not it.word.startswith(("load", "cover"))}
    is_changed = any(one in _CHANGED and two in v.AMMUNITION for one, two in pairs)
    if "reload" in named or is_changed or (cues.sense == "stow" and cues.has(v.LOADS - v.SHOTS)):
        yield Sign(("reload",))
    is_sought = cues.seeks_shelter and (cues.head.doer == "me" or words[-1] == "cover")
    if "cover" in named or (is_sought and not cues.has({"still", "cloud"})):
        yield Sign(("cover",))
    # `a potion goes down`, but not `rain drums on the cola wagon`
    opening = takewhile(lambda it: it not in v.PREPOSITIONS - {"of"}, words)
    is_applied = not v.SUPPLIES.isdisjoint(words if "with" in words else opening)
    if (is_applied or ("dose", "of") in pairs) and cues.sense not in ("stow", "talk"):
        yield Sign(("item", "task"))
    if any(one in v.MAGIC and one != "energy" and two in v.SHOTS for one, two in pairs):
        yield Sign((MAGIC, "spell"))
    is_counted = any(it in v.NUMBERS and noun in ("move", "moves") for it, noun in pairs)
    if (is_counted and "left" not in words) or (
        words[0] == "a" and any(it.sense in _RUNS and it.word != "bolt" for it in tokens[1:3])
    ):
        yield _GOES
    leaves = pairs & _EMERGING or (cues.has(v.HOLSTERS) and cues.phrase.said & _LEAVING)
    if cues.weapon and leaves and not cues.has({"no", "in"}):
        yield Sign(("draw", *filter(None, [cues.held])))


def _weapons(cues: Cues, sense: str) -> Iterator[Sign]:
    """A weapon that is named must be in hand or be used, and a shot that lands must be fired."""
    if "nothing" not in cues.said:
        yield from (Sign(it.choices) for it in cues.phrase.gear if it.tag == "gear")
    if cues.has(_BULLETS) and (cues.named_foe or (cues.gear and cues.has(v.BODY))):
        yield Sign(("attack",), near=sense == "idle")


def _ways_to_a_target(cues: Cues, sense: str, *, is_state: bool) -> Set[str] | None:
    """The words after which an opponent must be a target. None if any that is named must."""
    head = cues.head
    if cues.words[:2] in (["left", "to"], ["left", "at"]):
        return None
    is_a_limb = cues.has({"leg", "foreleg", "hindleg"})
    if (
        cues.phrase.said & _HARMLESS - ({"left"} if is_a_limb else set())
        or cues.words[0] in v.LANDMARKS
    ):
        return set()
    if sense in QUIET:
        return None if cues.gear and "with" in cues.said else v.TOWARDS if cues.blow else set()
    is_terse = not head.verb and (cues.is_plain or cues.gear or cues.has(v.MAGIC | v.HOOVES))
    is_aim = sense == "aim" and not cues.has({"away", "from"})
    if is_aim or (not is_state and (sense in ACTIONS or (is_terse and head.doer == "me"))):
        return None
    is_shared = cues.blow or cues.counted or cues.has(v.ORDINALS.keys())
    return v.TOWARDS if is_shared or (head.doer == "me" and not is_state) else v.AT


def _targets(cues: Cues, ways: Set[str] | None) -> Iterator[Sign]:
    tokens = [it for it in cues.phrase.tokens if it.word != "the"]
    for before, name in zip(["", *(it.word for it in tokens)], tokens, strict=False):
        if name in cues.foes and (ways is None or before in ways):
            yield Sign(name.choices)


def _counts(cues: Cues, sense: str, place: Place, *, is_state: bool) -> Iterator[Sign]:
    """`a second follows`, `then two more`, `twice`: a count that no attack has taken."""
    head, text = cues.head, " ".join(cues.words)
    said = set(text.replace("for a second", "").replace("more than", "").split())
    more = said & _MORE or "many times" in text
    counts = [it for it in cues.rest if it.tag in ("times", "number")]
    repeats = any(it.tag == "times" and (it.number > 1 or place.tacked_on) for it in counts)
    is_aimed = cues.at_foe or cues.has(v.OBJECTS)
    if place.after_an_attack and "all" not in said:
        # A count by itself may only say again how many there were.
        bare = [token for it in cues.phrase.clauses if it.is_bare for token in it.tokens]
        yield from (Sign((f"x{it.number}",)) for it in counts if it in bare and it.word.isalpha())
    if sense == "aim" or (is_state and not is_aimed):
        return
    is_done = sense not in QUIET and not is_state
    # `a potion for me and one for Velvet`
    if place.tacked_on and not head.verb and cues.counted and cues.has({"on", "for", "to"}):
        yield _UNREAD
    if head.doer != "thing" and is_done and (sense == "again" or (repeats and head.verb)):
        yield _UNREAD
    if (more or cues.phrase.is_plural) and (cues.gear or (cues.named_foe and is_done)):
        yield _UNREAD
    strikes = is_aimed or sense in ATTACKS or cues.blow or cues.gear or cues.has(v.HOOVES)
    is_next = cues.is_plain or (place.tacked_on and "again" not in said)
    is_next |= is_done and (place.tacked_on or head.doer == "me")
    adds = (more or (repeats and not head.is_bare)) and is_next
    adds = adds and (cues.counted or not cues.has(_GESTURES))
    if place.after_an_attack and (adds or (said & _FURTHER and strikes)):
        yield _UNREAD


def _goes(cues: Cues, sense: str, place: Place) -> bool:
    """Whether the author gets somewhere, by a verb that is not known as a move or by none."""
    head = cues.head
    hides = cues.has(v.SHELTER | {"behind"}) and not cues.has(v.OBJECTS | {"from", "me"})
    if head.doer != "me":
        carries = (
            head.owned and cues.has({"him", "me", "you"}) and cues.has(_LEGS) and cues.has(_GOING)
        )
        return carries or (place.tacked_on and "behind" in cues.said)
    if sense:
        leaves = sense in MOVES or (head.lemma == "leave" and not cues.tail)
        return place.tacked_on and (leaves or (hides and not cues.has(_GESTURES)))
    if cues.gear or cues.has(_GESTURES | v.CHATTER):
        return False
    if head.verb and head.sense != "dose":
        ways = pairwise(cues.tail[:5])
        is_headed = any(to in _GOING and (it in _PLACES or to not in v.ADVERBS) for to, it in ways)
        is_headed |= head.sense == "step" and len(cues.tail) == 1 and head.joints != ["to"]
        is_off = cues.tail in (["up"], ["over"], ["back"]) and not head.lead[1:]
        return is_headed or is_off or not _GROUND.isdisjoint(cues.tail[:3])
    paced = any(it.sense in MOVES for it in cues.rest[1:]) and cues.has(_GOING | {"in"})
    is_next = place.tacked_on or (place.is_an_entry and not cues.has(v.STATIVE))
    return paced or (is_next and cues.has(_GOING | {"off", "gone", "out"}))


def _doings(cues: Cues, sense: str, place: Place) -> Iterator[Sign]:
    """Whatever else the author does may be an action, unless it is a gesture or a thought."""
    head, said = cues.head, [it for it in cues.tail if it not in v.ARTICLES]
    is_gesture = cues.has(_GESTURES) and not (head.reaches_for_anothers or cues.at_foe)
    is_colour = not head.verb or head.aside or cues.has(v.INWARD | v.GLANCES | v.CHATTER)
    dangles = place.follows and is_ing(cues.words[0]) and head.joints == [","]
    is_colour |= dangles and not cues.at_foe
    is_work = "who" in said or not v.SCENERY.isdisjoint(said[:2])
    if "gear" in said[:3] or not v.LOADS.isdisjoint(said[:2]) or (sense == "task" and cues.gear):
        if cues.at_foe or (place.tacked_on and "with" in said):
            yield _UNREAD
        elif not (head.lemma in ("drag", "carry") and cues.held):
            used = [key for it in cues.phrase.gear for key in it.choices] or ["attack"]
            yield Sign(("draw", "reload", *used * (head.sense != "unknown")), near=True)
    elif sense == "task" or (place.is_an_entry and not cues.phrase.said & _REMARKS):
        yield _UNREAD if cues.named_foe else _TASK
    elif is_colour or (_GOING.intersection(said[:1]) and "who" in said):
        return
    elif (cues.at_foe or said[:1] in (["it"], ["her"])) and not cues.has({"free", "apart", "them"}):
        yield _UNREAD
    elif is_work or (place.tacked_on and not is_gesture):
        yield _TASK


def _is_struck(clause: Clause) -> bool:
    """`gets poked`, `will be shot`, `has been bucked`."""
    return clause.words.isdisjoint(("was", "were", "had", "already")) and any(
        one.word in _BEING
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
