"""Words about order. The queue must bear each one out, or else it is asked about."""

import re
from collections.abc import Iterator
from itertools import pairwise

from . import vocabulary as v
from .clauses import Clause
from .inflection import tenses
from .phrases import words_of
from .scene import Scene, Step, quoted
from .verbs import ACTIONS, ATTACKS

_STEP = re.compile(r"^\W{0,3}(?:(?:step|action) #?(\d)\b|(?<!\()(\d)[.)] )", re.I | re.M)
_ENDS = dict.fromkeys(tenses("start begin open") | v.words("first firstly beginning outset"), 0)
_ENDS |= dict.fromkeys(tenses("end finish") | v.words("last lastly"), -1)
_UPSETTING = v.words("reverse reversed opposite beforehand")
_ELLIPTIC = v.words("""i he she it that this those all any of anything everything else do does did
    doing so start starts begin begins""")
_COPULAS = v.words("is 's comes happens goes all")
_DONE = v.words("done finished has have 've")
_MIDWAY = {("in", "between"), ("between", "shots"), ("between", "attacks")}


def misnumbered(text: str) -> list[str]:
    pairs = pairwise(_STEP.finditer(text))
    return [_question(f"{a[0]} … {b[0]}") for a, b in pairs if (a[1] or a[2]) > (b[1] or b[2])]


def doubts(scene: Scene, clauses: list[Clause], steps: list[Step], text: str) -> Iterator[str]:
    for previous, clause in zip([None, *clauses], clauses, strict=False):
        own = [it for it in steps if it.sentence == clause.sentence]
        is_belied = own and clause.words & _ENDS.keys() and _is_belied(scene, clause, steps, own)
        is_belied = is_belied or _is_served_late(scene, clause, steps)
        if clause.mood != "another time" and (
            is_belied or _is_unheeded(clause, previous, steps, own)
        ):
            sentence = [it for it in clauses if it.sentence == clause.sentence]
            yield _question(words_of(sentence, text))


def _question(words: str) -> str:
    return f"In what order is {quoted(words)} done? Give the actions from first to last."


def _is_unheeded(
    clause: Clause, previous: Clause | None, steps: list[Step], own: list[Step]
) -> bool:
    """`the exact reverse`, `before I start`, `that is after …`, `as soon as I am done`."""
    joints, before = set(clause.joints), previous.words if previous else set()
    if "as" in joints and "soon" in before and clause.words & _DONE and clause.sense in ACTIONS:
        return bool(own) and own[0].start < clause.tokens[0].start
    return len(steps) > 1 and bool(
        (clause.words & _UPSETTING and not own)
        or (joints & {"before", "after"} and before & _COPULAS and before - _COPULAS == {"that"})
        or ("before" in joints and own and clause.subject and clause.words <= _ELLIPTIC)
        or (own and tuple(it.word for it in clause.tokens[-2:]) in _MIDWAY)
    )


def _is_served_late(scene: Scene, clause: Clause, steps: list[Step]) -> bool:
    """`Raider 2 gets his first`, when another is attacked before him."""
    targets = [it.action.target for it in steps if it.action.kind == "attack"]
    name = clause.subject
    if not (name and scene.is_hostile(name) and clause.tokens[-1].word == "first"):
        return False
    return not clause.joints and any(it in targets[1:] and it != targets[0] for it in name.choices)


def _is_belied(scene: Scene, clause: Clause, steps: list[Step], own: list[Step]) -> bool:
    """Whether what is called first or last stands elsewhere."""
    said = ["", *(it.word for it in clause.tokens), ""]
    for before, word, after in zip(said, said[1:], said[2:], strict=False):
        is_adverb = word.startswith(("first", "last")) and before not in v.DETERMINERS | {"at"}
        is_a_time = after == "of" and clause.words & {"turn", "round"}
        is_when = (
            is_a_time
            or (before, word) == ("for", "last")
            or after in ("thing", "with", "by")
            or (is_adverb and not after)
        )
        if word not in _ENDS or not is_when or (clause.doer == "other" and clause.subject):
            continue
        end, attacks = _ENDS[word], [it for it in steps if it.action.kind == "attack"]
        foes = [key for it in filter(scene.is_hostile, clause.tokens) for key in it.choices]
        if foes and attacks and (not clause.verb or clause.sense in ATTACKS or before == "for"):
            return attacks[end].action.target not in foes
        # The step that it speaks of is its own, or else the next.
        meant = next((it for it in own if it.start >= clause.tokens[0].start), own[-1])
        return meant is not steps[end] and meant not in attacks[end:][:1]
    return False
