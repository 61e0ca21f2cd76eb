"""Words about order. The queue must bear each one out, or else it is asked about."""

import re
from collections.abc import Iterator
from itertools import pairwise

from . import vocabulary as v
from .clauses import Clause
from .phrases import words_of
from .scene import Scene, Step, quoted
from .verbs import ACTIONS

_STEP = re.compile(r"^\W{0,3}(?:step|action) #?\d\b", re.I | re.M)
_ENDS = dict.fromkeys(v.words("first firstly initially start starting beginning outset"), 0)
_ENDS |= dict.fromkeys(v.words("last lastly end"), -1)
_UPSETTING = v.words("reverse reversed opposite beforehand")
_ELLIPTIC = v.words("""i he she it that this those all any of anything everything else do does did
    doing so start starts begin begins""")
_COPULAS = v.words("is 's comes happens goes all")
_DONE = v.words("done finished has have 've")
_CUES = _UPSETTING | _DONE | set(_ENDS) | v.words("backwards order")


def doubts(scene: Scene, clauses: list[Clause], steps: list[Step], text: str) -> Iterator[str]:
    for one, two in pairwise(_STEP.findall(text)):
        if one[-1] > two[-1]:
            yield _question(f"{one} … {two}")
    for previous, clause in zip([None, *clauses], clauses, strict=False):
        if clause.mood == "another time" or (clause.words.isdisjoint(_CUES) and not clause.joints):
            continue
        if _is_unheeded(clause, previous, steps) or _is_belied(scene, clause, steps):
            yield _question(
                words_of([it for it in clauses if it.sentence == clause.sentence], text)
            )


def _question(words: str) -> str:
    return f"In what order is {quoted(words)} done? Give the actions from first to last."


def _is_unheeded(clause: Clause, previous: Clause | None, steps: list[Step]) -> bool:
    """`the exact reverse`, `before I start`, `as soon as I am done`."""
    own = [it for it in steps if it.sentence == clause.sentence]
    if clause.words & _UPSETTING or {"backwards", "typed"} <= clause.words:
        return not own and len(steps) > 1
    # `that is after my shots`
    if previous and previous.words - _COPULAS in ({"that"}, {"this"}) and len(previous.words) > 1:
        return bool({"before", "after", "then"}.intersection(clause.joints)) and len(steps) > 1
    if "before" in clause.joints and clause.subject and clause.words <= _ELLIPTIC:
        return bool(own) and len(steps) > 1
    waits = "as" in clause.joints and previous and "soon" in previous.words
    is_done = clause.words & _DONE and clause.sense in ACTIONS
    return bool(waits and is_done and own and own[0].start < clause.tokens[0].start)


def _is_belied(scene: Scene, clause: Clause, steps: list[Step]) -> bool:
    """Whether what is called first or last stands elsewhere."""
    said = ["", *(it.word for it in clause.tokens), ""]
    for before, word, after in zip(said, said[1:], said[2:], strict=False):
        is_adverb = word not in ("start", "beginning", "end") and before not in v.DETERMINERS
        is_adverb &= before != "at" and (not after or after in v.FIRST_PERSON | v.THIRD_PERSON)
        is_a_time = after in ("thing", "with") or (
            after == "of" and clause.words & {"turn", "round"}
        )
        if word not in _ENDS or not (is_adverb or is_a_time):
            continue
        end = _ENDS[word]
        attacks = [it for it in steps if it.action.kind == "attack"]
        own = [it for it in steps if it.sentence == clause.sentence]
        foes = [key for it in filter(scene.is_hostile, clause.tokens) for key in it.choices]
        if not own or (clause.doer == "other" and clause.subject):
            return False
        if foes and attacks and clause.sense in ("", "attack", "shoot", "cut", "kick"):
            return attacks[end].action.target not in foes
        return steps[end] not in own and (not attacks or attacks[end] is not own[end])
    return False
