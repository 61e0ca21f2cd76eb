"""Words in the same breath as an action are one too, unless they are plainly harmless."""

from collections.abc import Iterator
from itertools import groupby

from . import vocabulary as v
from .audit import Audit
from .clauses import Clause
from .cues import blow_in
from .inflection import is_ing
from .scene import unread
from .verbs import ATTACKS, QUIET

_CALM = QUIET | {"aim", "fetch", "kill"}
_STILL = v.words("stay keep stand lie light uncork act")
_OWN = v.INWARD | v.GLANCES | v.BODY - {"back", "way", "side"} | v.words("hooves forehooves wings")
_GOING = v.words("to toward towards into up over round around across onto")
_ASIDE = v.SUBORDINATORS | v.CONDITIONS
_MEANS = v.MAGIC | v.HOOVES | v.SUPPLIES | v.LOADS | v.SHELTER | {"same"}


def doubts(audit: Audit) -> Iterator[str]:
    for _, run in groupby(audit.clauses, lambda it: it.sentence):
        sentence = list(run)
        acts = [place for place, it in enumerate(sentence) if it in audit.read]
        for place, clause in enumerate(sentence):
            if clause in audit.read or clause.heeded or clause.mood != "does":
                continue
            is_a_name = "then" in clause.joints and clause.subject is clause.tokens[-1]
            is_another = clause.subject and clause.subject.choices != (audit.scene.me.id,)
            if clause.doer == "other" and is_another and not is_a_name:
                continue
            if any(it.action.kind == "reload" for it in audit.steps) and clause.words & v.LOADS:
                continue
            is_beside = acts and _ASIDE.isdisjoint(clause.joints) and not clause.aside
            is_placed = acts and "which" in clause.joints and clause.words & {"first", "next"}
            if (
                is_placed
                or _is_an_attack(audit, clause)
                or (is_beside and _may_act(clause, place > acts[0]))
            ):
                yield unread(audit.words(clause))


def _is_an_attack(audit: Audit, clause: Clause) -> bool:
    """Wherever it stands: a weapon or an `x2`, and an opponent whom the queue spares."""
    is_spared = any(map(audit.is_spared, clause.tokens)) and "me" not in clause.words
    is_armed = clause.tagged("gear") and clause.words & v.TOWARDS and clause.sense != "aim"
    is_armed = is_armed or "into" in clause.words
    is_counted = any(it.word == "x" for it in clause.tagged("times"))
    return is_counted or (is_spared and bool(is_armed) and not clause.words & v.STATIVE)


def _may_act(clause: Clause, follows: bool) -> bool:
    is_next = follows and not v.SEQUENCE.isdisjoint(clause.joints)
    if clause.verb and clause.doer == "me":
        return _may_be_done(clause)
    if clause.words & v.STATIVE or (clause.verb and clause.sense in ATTACKS):
        return False
    is_counted = any(it.number > 1 or is_next for it in clause.tagged("number", "times"))
    is_counted |= is_next and not clause.words.isdisjoint(v.ORDINALS)
    is_armed = clause.tagged("gear") or blow_in(clause.tokens) or clause.words & _MEANS
    is_an_object = "then" in clause.joints and clause.tokens[0].word in v.ARTICLES
    is_going = follows and clause.tokens[0].word in _GOING and "cover" in clause.words
    return follows and bool(is_counted or (is_next and is_armed) or is_an_object or is_going)


def _may_be_done(clause: Clause) -> bool:
    """The author's own verb, unless it is a look, a word, a gesture or the way to an attack."""
    if clause.sense in _CALM:
        is_sent = clause.tagged("gear") and clause.sense == "idle" and "him" in clause.words
        return bool(is_sent)
    is_a_gesture = not _OWN.isdisjoint(it.word for it in clause.tail[:4])
    is_colour = is_ing(clause.tokens[0].word) or "to" in clause.joints
    is_undone = clause.words & {"free", "open", "loose", "aside"} or clause.words & v.SELVES
    is_lesser = is_a_gesture or is_colour or is_undone or clause.lemma in _STILL
    return bool(clause.tail) and not is_lesser
