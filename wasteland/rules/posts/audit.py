"""A second look at a finished reading, by its words alone.

The other checks trust the grammar, and so go wrong where it does. These trust little of it: a
count, a cost or a plain verb must show in the queue, unless some word near it says why not.
"""

from collections.abc import Iterator
from itertools import accumulate, combinations, groupby, pairwise

from . import vocabulary as v
from .clauses import Clause
from .inflection import is_ing
from .phrases import words_of
from .scene import Scene, Step, quoted, unread, unsure
from .verbs import ATTACKS, QUIET

_EXCUSES = v.NEGATIONS | v.MUSINGS | v.CONDITIONS | v.CHATTER
_EXCUSES |= v.words("next last later earlier already had been than would 'd still from enough too")
_DEEDS = {"reload": "reload", "cover": "cover", "move": "move", "step": "move"}
_DEEDS |= dict.fromkeys(ATTACKS - {"throw", "swing"}, "attack")
_BOUND = v.words("to toward towards across")
_ANYONE = v.words("he she you")
_AIMING = v.OBJECTS | v.AGAIN | v.INSULTS | v.BODY | v.words("other same second third fourth")


class Audit:
    def __init__(self, scene: Scene, clauses: list[Clause], steps: list[Step], text: str) -> None:
        self.scene, self.steps, self.text = scene, steps, text
        self.sentences = [list(run) for _, run in groupby(clauses, lambda it: it.sentence)]
        self.read = [it for it in clauses if any(self._holds(step, it) for step in steps)]
        self.kinds = {
            it.action.using if it.action.kind == "other" else it.action.kind for it in steps
        }
        attacks = [0, *accumulate(it.count for it in steps if it.action.kind == "attack")]
        self.counts = {b - a for a, b in combinations(attacks, 2)} | {it.count for it in steps}

    def doubts(self) -> Iterator[str]:
        acting = {it.sentence for it in self.read}
        for sentence in self.sentences:
            if sentence[0].sentence in acting:
                yield from self._left_out(sentence)
                yield from self._stray_cost(sentence)
            else:
                yield from self._aimed(sentence)
            yield from self._disowned(sentence)
        yield from self._bare_numbers()
        yield from self._invented()

    def _words(self, clause: Clause) -> str:
        return words_of([clause], self.text)

    def _holds(self, step: Step, clause: Clause) -> bool:
        if step.start <= clause.tokens[0].start < step.start + len(step.words):
            return True
        # An action that is told twice keeps the first words, and the place of the second.
        is_retold = not self.text.startswith(step.words, step.start)
        return is_retold and self._words(clause) in step.words

    def _is_a_friend(self, clause: Clause) -> bool:
        others = (it for it in clause.tagged("who") if it.choices != (self.scene.me.id,))
        return not all(map(self.scene.is_hostile, others))

    def _left_out(self, sentence: list[Clause]) -> Iterator[str]:
        """Counts and plain verbs. An excuse lasts until the next action."""
        excused = False
        is_amended = any("…" in it.words for it in self.steps)
        for clause in sentence:
            is_read = clause in self.read
            excused = excused and {"so", "but", "then"}.isdisjoint(clause.joints)
            excused |= not _EXCUSES.isdisjoint([*clause.joints, *clause.words])
            excused = (excused or self._is_anothers(clause)) and not is_read
            if excused or "me" in clause.words:
                continue
            if not (is_amended or self.counts.issuperset(_counted(clause))):
                words = quoted(self._words(clause))
                yield f"What does the count in {words} belong to? Put it beside its action."
            if not (is_read or self.kinds.issuperset(_named(clause))):
                yield unread(self._words(clause))

    def _is_anothers(self, clause: Clause) -> bool:
        """It has a verb after someone else's name, or only sets the scene."""
        names = any(it.tag == "who" and it.choices != (self.scene.me.id,) for it in clause.lead)
        is_lesser = not v.SUBORDINATORS.isdisjoint(clause.joints) or "them" in clause.words
        return bool(clause.verb) and (names or is_lesser)

    def _stray_cost(self, sentence: list[Clause]) -> Iterator[str]:
        """`I tip the cart over, which costs 3 AP, and fire`: it prices what was passed over."""
        for before, clause in pairwise(sentence):
            if before in self.read or clause in self.read:
                return
            is_priced = any(it.number and not it.sense for it in clause.tagged("cost"))
            if is_priced and before.tokens[2:] and not before.is_bare:
                yield unread(words_of([before, clause], self.text))

    def _aimed(self, sentence: list[Clause]) -> Iterator[str]:
        """`… and it was aimed at Grapeshot`, where no action was found."""
        targets = {it.action.target for it in self.steps}
        for clause in sentence:
            if not _EXCUSES.isdisjoint(clause.words) or self._is_a_friend(clause):
                return
            foes = [it for it in clause.tail if self.scene.is_hostile(it)]
            if "aimed" in clause.words and any(targets.isdisjoint(it.choices) for it in foes):
                yield unread(self._words(clause))

    def _disowned(self, sentence: list[Clause]) -> Iterator[str]:
        """A `she` taken for someone else, who fights the author's foes or has their gear."""
        subject = ""
        for clause in sentence:
            subject = clause.subject.word if clause.subject else subject
            is_theirs = clause.doer == "other" and subject in _ANYONE and clause not in self.read
            if not is_theirs or clause.mood != "does" or self._is_at_the_author(clause):
                continue
            is_armed = clause.tagged("gear") and clause.sense not in QUIET
            is_at_a_foe = clause.sense in ATTACKS and any(map(self.scene.is_hostile, clause.tail))
            if is_armed or is_at_a_foe:
                yield unsure(self._words(clause), self.scene)

    def _is_at_the_author(self, clause: Clause) -> bool:
        return "me" in clause.words or any(it.choices == (self.scene.me.id,) for it in clause.tail)

    def _bare_numbers(self) -> Iterator[str]:
        """`cover 1, shoot him 2`: one such number is a count, but among others it may be a cost."""
        ends = [it for it in self.read if it.tokens[-1].tag == "number"]
        ends = [it for it in ends if it.tokens[-1].word.isdecimal() and it.joints != [":"]]
        is_priced = len(ends) > 1 or any(it.tagged("cost") for it in self.read)
        for clause in ends if is_priced else ():
            if clause.tokens[-1].number > 1:
                yield f"Is the number in {quoted(self._words(clause))} a count or a cost?"

    def _invented(self) -> Iterator[str]:
        for step in self.steps:
            own = [it for it in self.read if self._holds(step, it)]
            if own and (any(map(_is_a_subject, own)) or self._is_a_remark(step, own)):
                yield unsure(step.words, self.scene)

    def _is_a_remark(self, step: Step, own: list[Clause]) -> bool:
        """`out of bullets`, `with one swing`, `sparks flew`, and a last `getting out of here`."""
        opening = own[0].tokens[0]
        if step.action.kind == "attack":
            is_aimed = any(it.tagged("who", "cost") or it.words & _AIMING for it in own)
            is_counted = opening.word != "with" and any(it.tagged("number", "times") for it in own)
            return step.verbless and not (is_aimed or is_counted)
        if step.stated is not None or step.listed:
            return False
        is_told_before = any(
            it.action == step.action and it.start < step.start for it in self.steps
        )
        is_adrift = is_ing(opening.word) and not own[0].joints
        return (is_told_before and is_adrift) or (own[0].sense == "fly" and not own[0].tail)


def _is_a_subject(clause: Clause) -> bool:
    """`Cover won't save her`."""
    return clause.verb is clause.tokens[0] and [it.word for it in clause.tail[:1]] == ["not"]


def _counted(clause: Clause) -> Iterator[int]:
    for place, token in enumerate(clause.tokens if "fresh" not in clause.words else ()):
        is_of_blows = any(it.word in v.SHOTS for it in clause.tokens[place + 1 : place + 4])
        if token.number > 1 and (token.tag == "times" or (token.tag == "number" and is_of_blows)):
            yield token.number


def _named(clause: Clause) -> Iterator[str]:
    """The kind of action that its verb plainly names."""
    verb, tail = clause.verb, [it.word or it.tag for it in clause.tail]
    if not verb or is_ing(verb.word) or "to" in clause.joints or not tail:
        return
    goes = not _BOUND.isdisjoint(tail[:2]) and v.HOOVES.isdisjoint(tail) and not clause.owned
    is_figurative = not v.GLANCES.isdisjoint(tail) or clause.lemma == "cover"
    if verb.sense in _DEEDS and (verb.sense != "step" or goes) and not is_figurative:
        yield _DEEDS[verb.sense]
