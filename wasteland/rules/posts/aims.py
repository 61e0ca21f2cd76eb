"""Ranges, called shots and charges that are told apart from their attack."""

from collections.abc import Iterator
from itertools import pairwise

from msgspec.structs import replace

from ..actions import Action
from . import vocabulary as v
from .audit import Audit
from .clauses import Clause
from .scene import Step, quoted
from .tokens import Token

_SIZES = v.words("tall high long wide deep thick")
_MEASURING = v.words("range distance")
_PRONOUNS = v.words("he she it")
_HEADED = v.words("to toward towards for across through down up past out away")
_CHARGE = Action("other", "charge")


def take_up_range(audit: Audit) -> None:
    """`Grapeshot is 90 feet off. I shoot him.` Only one range and one target leave no doubt."""
    attacks, strays = _attacks(audit), list(_stray_ranges(audit))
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


def _attacks(audit: Audit) -> list[Step]:
    return [it for it in audit.steps if it.action.kind == "attack"]


def _stray_ranges(audit: Audit) -> Iterator[tuple[Clause, Token]]:
    """Those that are neither an attack's nor how far someone goes."""
    attacks = [it.action for it in _attacks(audit)]
    if all(it.range or it.charge for it in attacks):
        return
    goes = {clause for step, own in audit.sources if step.action.kind != "attack" for clause in own}
    goes = {it for it in goes if not any(map(audit.scene.is_hostile, it.tokens))}
    for clause in (it for it in audit.clauses if it not in goes and _SIZES.isdisjoint(it.words)):
        for token in clause.tagged("range"):
            is_new = all(it.range != token.number for it in attacks)
            if is_new and audit.scene.allows(Action("attack", range=token.number)):
                yield clause, token


def _is_about(audit: Audit, clause: Clause, target: str) -> bool:
    sentence = [it for it in audit.clauses if it.sentence == clause.sentence]
    start = clause.tokens[0].start
    named = [it for one in sentence for it in one.tagged("who")]
    if any(it.choices != (audit.scene.me.id,) and target not in it.choices for it in named):
        return False
    earlier = (it for one in audit.clauses for it in one.tagged("who") if it.start < start)
    last = [it for it in earlier if it.choices != (audit.scene.me.id,)][-1:]
    is_meant = clause.words & _PRONOUNS and any(target in it.choices for it in last)
    is_its_own = clause.subject in named or clause.joints[-1:] == ["who"] or is_meant
    return clause.mood == "does" and bool(is_its_own or clause.words & _MEASURING or clause.is_bare)


def _stray_locations(audit: Audit) -> Iterator[Clause]:
    """`His leg sticks out. I shoot it.`, and a called shot at nothing that is known."""
    unaimed = {it.action.target for it in _attacks(audit) if not it.action.at}
    is_aimed = any(it.action.at for it in _attacks(audit))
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
