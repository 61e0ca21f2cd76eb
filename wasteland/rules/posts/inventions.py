"""Actions that rest on too little: a noun taken for a verb, a remark, a cost taken for a count."""

from collections.abc import Iterator

from . import vocabulary as v
from .audit import Audit
from .clauses import Clause
from .inflection import is_ing
from .scene import Step, quoted, unsure

_AIMING = v.OBJECTS | v.AGAIN | v.INSULTS | v.BODY | v.words("other same second third fourth")
_NEXT_ONE = v.words("second third other next last")
_WAYS = v.COMMON | v.DIRECTIONS | v.SELVES
_LEADING = v.AUXILIARIES | v.FRONT_MATTER
_LEADING |= v.words("to by having can must keep keeps kept start starts started")


def doubts(audit: Audit) -> Iterator[str]:
    yield from _bare_numbers(audit)
    for step, own in audit.sources:
        is_unreal = any(_opens_with_a_noun(it) or _is_put_off(audit, it) for it in own)
        if own and (is_unreal or _is_weak(audit, step, own)):
            yield unsure(step.words, audit.scene)


def _bare_numbers(audit: Audit) -> Iterator[str]:
    """`shoot him 2`: one such number is a count, but among others it may be a cost."""
    read = [it for it in audit.clauses if it in audit.read]
    ends = [it for it in read if it.tokens[-1].tag == "number" and it.joints != [":"]]
    ends = [it for it in ends if it.tokens[-1].word.isdecimal()]
    is_priced = len(ends) > 1 or any(it.tagged("cost") for it in read)
    for clause in ends if is_priced else ():
        if clause.tokens[-1].number > 1:
            yield f"Is the number in {quoted(audit.words(clause))} a count or a cost?"


def _opens_with_a_noun(clause: Clause) -> bool:
    """`Cover won't save her`, `dance lessons had been good for something`."""
    following = [it.word for it in clause.tail[:2]]
    return clause.verb is clause.tokens[0] and (following[:1] == ["not"] or "had" in following)


def _is_weak(audit: Audit, step: Step, own: list[Clause]) -> bool:
    if own[0].joints == ["or"] and any(
        it.sentence == step.sentence for it in audit.steps if it.start < step.start
    ):
        return True
    twins = [it for it in audit.steps if it.action == step.action and it.start < step.start]
    if step.action.kind == "attack":
        # `I give him a faceful of lead: one attack`
        is_spelt_out = own[0].joints == [":"] and any(it.sentence == step.sentence for it in twins)
        return (
            is_spelt_out
            or _changes_weapon_unsaid(audit, step, own)
            or _follows_an_ordinal(audit, step, own)
            or (step.verbless and not _is_aimed(own))
        )
    if step.action.cost:
        return _may_be_in_the_table(audit, step, own)
    if step.stated is not None:
        return any(it.sentence == step.sentence and it.stated is None for it in twins)
    # `Move, move. Getting out of here.`
    is_a_remark = bool(twins) and is_ing(own[0].tokens[0].word) and not own[0].joints
    is_a_remark |= own[0].tokens[0].word == "putting"  # `moves, putting the cart between them`
    is_anothers = step.action.using == "move" and not any(_goes(audit, it) for it in own)
    return not step.listed and (is_a_remark or is_anothers)


def _changes_weapon_unsaid(audit: Audit, step: Step, own: list[Clause]) -> bool:
    """After a shot, `Cut off the head and the rest will scatter` names no weapon and nobody."""
    earlier = [it for it in audit.steps if it.start < step.start][-1:]
    changes = any(it.action.using != step.action.using and it.action.target for it in earlier)
    is_told = any(it.tagged("who", "gear", "cost") or it.words & v.OBJECTS for it in own)
    return changes and not is_told and earlier[0].sentence != step.sentence


def _is_put_off(audit: Audit, clause: Clause) -> bool:
    """`she will swing when she has her wind back`."""
    following = audit.clauses[audit.clauses.index(clause) + 1 :][:1]
    return bool(clause.words & v.FUTURE) and any(it.joints == ["when"] for it in following)


def _follows_an_ordinal(audit: Audit, step: Step, own: list[Clause]) -> bool:
    """`The second is too close, so I kick it` has turned to someone who is not named."""
    earlier = (it for it in audit.clauses if it.sentence == step.sentence and it not in audit.read)
    openings = ([token.word for token in it.tokens[:3]] for it in earlier)
    is_named = any(any(map(audit.scene.is_hostile, it.tokens)) for it in own)
    return not is_named and any(
        it[0] == "the" and _NEXT_ONE.intersection(it[1:2]) and v.FINITE.intersection(it[2:])
        for it in openings
    )


def _is_aimed(own: list[Clause]) -> bool:
    """As `out of bullets` and `with one swing` are not."""
    is_counted = own[0].tokens[0].word != "with" and any(it.tagged("number", "times") for it in own)
    return is_counted or any(it.tagged("who", "cost") or it.words & _AIMING for it in own)


def _may_be_in_the_table(audit: Audit, step: Step, own: list[Clause]) -> bool:
    """Free text such as `scurries off (1 AP, move)`, or with a weapon and an opponent in it."""
    beside = (it for it in audit.steps if it.sentence == step.sentence)
    is_armed = any(it.tagged("gear") and any(map(audit.scene.is_hostile, it.tokens)) for it in own)
    return is_armed or any(it.aside and it.stated is None for it in beside)


def _goes(audit: Audit, clause: Clause) -> bool:
    """Its verb follows the author's name or nothing at all, as in `stuffing flies` it does not."""
    if not clause.verb:
        is_one_of_several = any(it.sentence == clause.sentence for it in audit.read - {clause})
        return is_one_of_several or len(clause.tokens) < 4
    lead = [it for it in clause.lead if it.tag == "word" and not v.is_adverb(it.word)]
    is_led = not lead or lead[-1] is clause.subject or lead[-1].word in _LEADING
    nouns = [it.word for it in clause.tail[:1] if it.tag == "word" and not v.is_adverb(it.word)]
    if clause.lemma == "move" and "to" not in clause.words and not _WAYS.issuperset(nouns):
        return False  # `we move house`
    is_carried = not clause.words.isdisjoint(("him", "me"))
    return (is_led or is_carried) and (clause.sense != "fly" or bool(clause.tail))
