"""Words in the same breath as an action are one too, unless they are plainly harmless."""

from collections.abc import Iterator
from itertools import groupby, pairwise

from . import vocabulary as v
from .audit import Audit
from .clauses import Clause
from .cues import blow_in
from .inflection import is_ing
from .verbs import ACTIONS, ATTACKS, MOVES, QUIET, STAYING

_CALM = QUIET | {"aim", "fetch", "kill"}
_OWN = v.INWARD | v.GLANCES | v.BODY - {"back", "way", "side"} | v.words("hooves forehooves wings")
_UNDONE = v.SELVES | v.words("free open loose aside")
_PLACES = v.words("behind around over for across toward towards")
_LESSER = v.SUBORDINATORS | v.CONDITIONS
_MEANS = v.MAGIC | v.HOOVES | v.SUPPLIES | v.LOADS | v.SHELTER | {"same"}
_SENT = v.words("into goes")
_DRINKING = v.words("drink quaff chug inject")


def doubted(audit: Audit) -> Iterator[Clause]:
    for _, run in groupby(audit.clauses, lambda it: it.sentence):
        sentence = list(run)
        first = next((place for place, it in enumerate(sentence) if it in audit.read), None)
        for place, clause in enumerate(sentence):
            if _is_excused(audit, clause):
                continue
            is_beside = first is not None and _may_act(clause, follows=place > first)
            if is_beside or _acts_anywhere(audit, clause):
                yield clause


def _is_excused(audit: Audit, clause: Clause) -> bool:
    """It was read, is not done, is someone else's doing, or only tells more of a reload."""
    subject = clause.subject
    is_a_name = "then" in clause.joints and subject is clause.tokens[-1]  # `then his boss Tallow`
    is_anothers = clause.doer == "other" and subject and subject.choices != (audit.scene.me.id,)
    reloads = clause.words & v.LOADS and any(it.action.kind == "reload" for it in audit.steps)
    is_read = clause in audit.read or clause.heeded
    return is_read or clause.mood != "does" or bool(reloads or (is_anothers and not is_a_name))


def _acts_anywhere(audit: Audit, clause: Clause) -> bool:
    """A count, a price, a drink, or something sent at an opponent whom the queue spares."""
    if clause.words & v.STATIVE:
        return False
    attacks = sum(it.count for it in audit.attacks)
    is_counted = any(it.word == "x" for it in clause.tagged("times")) or any(
        one.number > attacks > 0 and two.word == "shots" and not clause.verb
        for one, two in pairwise(clause.tokens[:2])
    )
    drinks = clause.doer == "me" and clause.lemma in _DRINKING and "to" not in clause.joints
    is_spared = any(map(audit.is_spared, clause.tokens)) and "me" not in clause.words
    is_armed = clause.tagged("gear") and clause.words & v.TOWARDS and clause.sense != "aim"
    is_fired = "at" in clause.words and (clause.tagged("times") or blow_in(clause.tokens))
    is_sent = is_armed or is_fired or clause.words & _SENT
    # `and one to fly back`, `half an action`
    is_priced = [it.word for it in clause.lead] == ["one", "to"] and clause.sense in ACTIONS
    is_priced |= {"half", "action"} <= clause.words
    return is_counted or is_priced or drinks or (is_spared and bool(is_sent))


def _may_act(clause: Clause, *, follows: bool) -> bool:
    if "which" in clause.joints:
        return bool(clause.words & {"first", "next"})
    if clause.aside or not _LESSER.isdisjoint(clause.joints):
        return False
    if "let" in clause.words and any(it.sense in ACTIONS for it in clause.tokens[2:3]):
        return True  # `let's switch`
    if clause.verb and clause.doer == "me":
        return _may_be_done(clause)
    is_next = not v.SEQUENCE.isdisjoint(clause.joints)
    if not follows or clause.words & v.STATIVE or (clause.sense in ATTACKS and not is_next):
        return False
    is_counted = any(it.number > 1 or is_next for it in clause.tagged("number", "times"))
    is_armed = clause.tagged("gear") or blow_in(clause.tokens) or clause.words & _MEANS
    is_an_object = "then" in clause.joints and clause.tokens[0].word in v.ARTICLES
    is_added = is_next and (is_armed or clause.words & v.ORDINALS.keys())
    return bool(is_counted or is_added or is_an_object or {"into", "cover"} <= clause.words)


def _may_be_done(clause: Clause) -> bool:
    """The author's own verb, unless it is a look, a word, a gesture or the way to an attack."""
    tail = [it.word or it.tag for it in clause.tail]
    if clause.sense in ("idle", "talk"):
        is_at_someone = "him" in tail or ("who" in tail and "with" in tail)
        # `you see the little unicorn sprint at him`
        is_watched = "you" in clause.words and any(it.sense in MOVES for it in clause.tail)
        return is_watched or ("gear" in tail and is_at_someone)
    if is_ing(clause.tokens[0].word) or "to" in clause.joints or clause.words & STAYING:
        return False
    is_bound = any(way in _PLACES and the == "the" for way, the in pairwise(tail))
    is_bound |= "flank" in tail and "to" in tail
    is_bound &= clause.lemma != "wait"
    if is_bound and clause.words.isdisjoint(v.INWARD) and {"gear", "who"}.isdisjoint(tail):
        return True
    is_a_gesture = not _OWN.isdisjoint(tail[:4]) or clause.words & _UNDONE
    return bool(tail) and not (clause.sense in _CALM or is_a_gesture)
