"""A word that the reader does not know, where a verb, a target, a weapon or a count would stand."""

from collections.abc import Iterator
from itertools import pairwise

from . import vocabulary as v
from .audit import Audit
from .clauses import Clause
from .cues import blow_in
from .inflection import is_ing
from .tokens import Token
from .verbs import ATTACKS, MOVES, PHRASES, STAYING

_KNOWN = v.COMMON | v.INWARD | v.GLANCES | v.CHATTER | v.HOOVES | v.MAGIC | v.LOOKS | v.REMARKS
_KNOWN |= v.INSULTS | v.EPITHETS | v.HOLSTERS | v.SUPPLIES | v.LOADS | v.SELVES | set(PHRASES)
_AIMING = v.words("at on for into")
_HARMLESS = v.INWARD | v.BODY | v.GLANCES | v.SELVES | v.words("open brief")
_NO_BLOWS = MOVES | v.words("draw fetch reload dose use idle talk")
_WISHING = v.FUTURE | v.WISHES | v.words("like imma")
_WILLING = v.words("to gonna imma")
_HELD = v.words("my his her the")


def doubted(audit: Audit) -> Iterator[Clause]:
    clauses = audit.clauses
    for before, clause, after in zip([None, *clauses], clauses, [*clauses[1:], None], strict=False):
        if clause.mood != "does" or (clause.doer == "other" and clause.subject):
            continue
        if clause in audit.read:
            is_doubtful = _has_a_strange_part(clause)
        else:
            beside = [it for it in (before, after) if it in audit.read]
            is_doubtful = not clause.heeded and (
                _is_a_strange_deed(clause, beside) or _has_a_strange_object(clause)
            )
        if is_doubtful or _is_uncounted(clause) or _names_a_stranger(audit, clause):
            yield clause


def _is_strange(token: Token) -> bool:
    is_a_word = token.tag == "word" and token.word.isalpha() and len(token.word) > 2
    return is_a_word and token.word not in _KNOWN and not v.is_adverb(token.word)


def _is_uncounted(clause: Clause) -> bool:
    """`umpteen times`."""
    return any(_is_strange(one) and two.word == "times" for one, two in pairwise(clause.tokens))


def _names_a_stranger(audit: Audit, clause: Clause) -> bool:
    """`a stab at Zorpley` must not go to whoever was named last."""
    tokens = [it for it in clause.tokens if it is not clause.subject]
    is_a_blow = clause.sense in ATTACKS or blow_in(tokens) or clause.tagged("gear", "number")
    if not is_a_blow or clause.words & (v.STATIVE | v.OBJECTS) or clause.sense in _NO_BLOWS:
        return False
    is_named = any(
        _is_strange(name)
        and audit.text[name.start : name.end].istitle()
        and way.word not in v.ARTICLES
        for way, name in pairwise(tokens)
    )
    return is_named and all(it.tag != "who" for it in tokens)


def _has_a_strange_part(clause: Clause) -> bool:
    """`trades the pistol for his zapper`, `zapper attack`."""
    tokens = clause.tokens
    is_swapped = clause.sense == "draw" and any(
        way.word in ("for", "to")
        and owner.word in _HELD
        and _is_strange(noun)
        and noun is tokens[-1]
        for way, owner, noun in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    is_armed = _is_strange(tokens[0]) and [it.word for it in tokens[1:2]] == ["attack"]
    return is_swapped or is_armed


def _is_a_strange_deed(clause: Clause, beside: list[Clause]) -> bool:
    """`I zorp and fire`, `zorp > cover`, `zorp Raider 1`."""
    tokens = [it for it in clause.tokens if it is not clause.subject and it.word not in v.ARTICLES]
    is_a_state = clause.words & v.STATIVE and "to" not in clause.words
    if clause.doer != "me" or clause.aside or is_a_state:
        return False
    linked = [it for it in beside if it.sentence == clause.sentence]
    is_willed = clause.words & _WISHING and any(
        one.word in _WILLING and _is_strange(two) for one, two in pairwise(clause.tokens)
    )
    if is_willed and linked:
        return True
    is_unknown = clause.sense == "unknown" or (not clause.verb and any(map(_is_strange, tokens)))
    is_inert = clause.words & STAYING or clause.tagged("cost") or "can" in clause.words
    if not is_unknown or is_inert or any(map(is_ing, clause.words - {"going"})):
        return False
    if any(_is_strange(one) and two.tag == "who" for one, two in pairwise(tokens)):
        return True
    is_chained = any(v.SEQUENCE.intersection(it.joints) for it in [clause, *linked[-1:]])
    is_terse = len(tokens) < 3 and clause.words.isdisjoint(v.PREPOSITIONS | v.HEADINGS)
    is_terse &= clause.listed or len(linked) > 1 or (bool(linked) and is_chained)
    is_told = clause.subject and clause.verb and clause.words.isdisjoint(_HARMLESS)
    return bool(is_terse or (is_told and (linked or len(tokens) == 1)))


def _has_a_strange_object(clause: Clause) -> bool:
    """`two at Zorpley`, `pulls his zapper`, `swallows a zorpade`."""
    tokens = [it for it in clause.tokens if it.word != "the"]
    is_aimed = any(
        way.word in _AIMING
        and _is_strange(noun)
        and (blow.tag in ("number", "gear") or blow.sense in ATTACKS or blow_in([blow]))
        for blow, way, noun in zip(tokens, tokens[1:], tokens[2:], strict=False)
    )
    is_taken = clause.doer == "me" and clause.sense in ("fetch", "dose") and clause.lemma != "go"
    is_taken &= any(
        one.word in v.ARTICLES and _is_strange(two) for one, two in pairwise(clause.tail[:3])
    )
    return is_taken or (is_aimed and not clause.verb and not clause.words & v.STATIVE)
