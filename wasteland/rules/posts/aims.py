"""Ranges, called shots and charges that are told apart from their attack."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from ..actions import Action
from . import vocabulary as v
from .audit import Audit
from .clauses import Clause
from .scene import quoted
from .tokens import Token
from .verbs import MOVES

_SIZES = v.words("tall high long wide deep thick speed increment")
_PRONOUNS = v.words("he she it")
_HEADED = v.words("to toward towards for across through down up past out away")
_CHARGE = Action("other", "charge")


def take_up_range(audit: Audit) -> None:
    """`Grapeshot is 90 feet off. I shoot him.` Only one range and one target leave no doubt."""
    attacks, strays = audit.attacks, list(_stray_ranges(audit))
    targets = {it.action.target for it in attacks}
    deeds = (audit.scene.deeds.get(it.action.using) for it in audit.steps)
    moves = any(it and it.moves for it in deeds)
    if len(targets) != 1 or len({token.number for _, token in strays}) != 1 or moves:
        return
    clause, token = strays[0]
    if _is_about(audit, clause, targets.pop()) and not any(it.action.range for it in attacks):
        for step in attacks:
            step.action = replace(step.action, range=token.number)


def doubts(audit: Audit) -> Iterator[str]:
    for clause, _ in _stray_ranges(audit):
        yield f"Is {quoted(audit.words(clause))} an attack’s range? If so, put it beside it."
    for clause in _stray_locations(audit):
        yield f"Is {quoted(audit.words(clause))} a called shot? If so, put it beside its attack."
    for step, own in audit.sources:
        if step.action == _CHARGE and not any(it.words & _HEADED for it in own):
            yield f"Does {quoted(step.words)} end in an attack? If so, say with what."


def _stray_ranges(audit: Audit) -> Iterator[tuple[Clause, Token]]:
    """Distances that may be to a target, and are no attack's range."""
    attacks = [it.action for it in audit.attacks]
    if all(it.range or it.charge for it in attacks):
        return
    for clause in (it for it in audit.clauses if it.tagged("range")):
        is_anothers = clause.subject and audit.is_spared(clause.subject)
        if is_anothers or clause.words & _SIZES or _is_travelled(audit, clause):
            continue
        for token in clause.tagged("range"):
            is_new = all(it.range != token.number for it in attacks)
            if is_new and audit.scene.allows(Action("attack", range=token.number)):
                yield clause, token


def _is_travelled(audit: Audit, clause: Clause) -> bool:
    """`sprint (60 ft)`, but not `closes until he is 15 feet away`."""
    is_told = any(clause in own for step, own in audit.sources if step.action.kind != "attack")
    return (is_told or clause.sense in MOVES) and clause.words.isdisjoint(v.STATIVE)


def _is_about(audit: Audit, clause: Clause, target: str) -> bool:
    """Whether it plainly says how far off the target is now, or is a distance and nothing else."""
    if [it.word for it in clause.tokens[:2]] == ["range", "is"]:
        return True
    others = [
        token
        for each in audit.clauses
        for token in each.tagged("who")
        if token.choices != (audit.scene.me.id,) and token.start < clause.tokens[-1].end
    ]
    if clause.mood != "does" or not others or target not in others[-1].choices:
        return False
    subject = clause.subject
    is_the_target = subject is others[-1] or (subject and subject.word in _PRONOUNS)
    is_placed = (is_the_target or "who" in clause.joints) and clause.words & {"is", "'s"}
    sentence = [it for it in audit.clauses if it.sentence == clause.sentence]
    is_labelled = any({"range", "to"} <= it.words for it in sentence)
    return bool(is_placed) or (clause.is_bare and (sentence == [clause] or is_labelled))


def _stray_locations(audit: Audit) -> Iterator[Clause]:
    """`His leg sticks out. I shoot it.`, and a called shot at nothing that is known."""
    unaimed = {it.action.target for it in audit.attacks if not it.action.at}
    is_aimed = any(it.action.at for it in audit.attacks)
    if not unaimed or not audit.scene.allows(Action("attack", at="torso")):
        return
    says_it = any(it.words & {"it", "there", "that"} for it in audit.read)
    for clause in (it for it in audit.clauses if it.mood == "does"):
        is_the_targets = any(
            mark.word == "'s" and unaimed.intersection(owner.choices)
            for owner, mark in pairwise(clause.tokens)
        )
        is_named = not clause.words.isdisjoint(v.LOCATIONS)
        is_pointed_at = (is_the_targets and says_it) or clause.is_bare or clause.sense == "aim"
        is_called = (is_named and is_pointed_at) or "called shot" in audit.words(clause).lower()
        is_shared = is_named and not clause.words.isdisjoint(("each", "both"))
        if is_shared if is_aimed else is_called:
            yield clause
