"""Words that matter and made no step. Each must be settled by some step, or else be asked about."""

from collections.abc import Iterator
from itertools import pairwise

from ..refusal import Refused
from . import vocabulary as v
from .arms import Arms
from .clauses import Clause
from .cues import blow_in
from .phrases import Phrase, words_of
from .scene import unpriced, unread, unsure
from .tokens import Token
from .turn import Turn

_FALLEN = v.FALLEN - {"out"}


class Accounts:
    def __init__(self, turn: Turn, arms: Arms) -> None:
        self.scene, self.turn, self.arms = turn.scene, turn, arms
        self.loose: list[tuple[str, list[Token]]] = []
        """Words that name a weapon or a target, which some step must yet account for."""
        self.aims: list[tuple[str, list[Token]]] = []
        """The same, but which holding fire accounts for too."""
        self.goings: list[Phrase] = []
        """Unknown ways of getting somewhere, which a move in their sentence accounts for."""
        self.handlings: list[Phrase] = []
        """Unknown things done to a weapon, which a draw or reload beside them accounts for."""
        self.blows: list[str] = []
        """Words in which the author's shot finds a mark, which any attack accounts for."""
        self.remedies: list[str] = []
        """Words that name a potion or the like, though nobody plainly uses it."""
        self.shelters: list[str] = []
        """Words in which the author gets into cover, whatever their verb."""

    def check(self, sentence: list[Clause]) -> None:
        """Whatever a sentence's grammar, the deeds and blows that it names must be in its steps."""
        told = [it for it in sentence if it.doer != "other" and it.mood != "another time"]
        steps = [it.action for it in self.turn.steps if it.sentence == sentence[0].sentence]
        made = {it.using if it.kind == "other" else it.kind for it in steps}
        for clause in told if made else ():
            if clause.mood == "does" and clause.doer != "unsure" and _deeds_named(clause) - made:
                raise Refused(unread(words_of([clause], self.arms.text)))
            if clause.doer == "me" and clause.mood == "does" and _enters_cover(clause):
                self.shelters.append(words_of([clause], self.arms.text))
        self._expect_targets(told)
        # What follows an attack and speaks of a death may be its fallback.
        if self.turn.attacks and any(it.words & _FALLEN for it in sentence):
            self._expect_attacks(told if sentence[0].doer == "other" else sentence)
        elif any(it.mood == "does" and blow_in(it.tokens) for it in told):
            self._expect_attacks(told)

    def lacking(self, *, asking: bool) -> Iterator[str]:
        """Weapons that were handled and are not on the sheet: the likely cause of any question."""
        loose = [it for _, tokens in self.loose for it in tokens if it.tag == "lacking"]
        for token in loose + self.arms.missed * asking:
            yield self.arms.lacks(token)

    def unsettled(self) -> Iterator[str]:
        steps, covered = self.turn.steps, {self.scene.me.drawn}
        for action in (it.action for it in steps):
            covered |= {action.using, action.target, action.fallback, *action.also}
        for words, tokens in self.loose + self.aims:
            if not all(covered.intersection(it.choices) for it in tokens):
                yield unread(words)
        # A post that acts in the present may remember in the past.
        if now := [
            it for it in steps if it.narrated and not it.past and it.action.kind == "attack"
        ]:
            memories = [
                it for it in steps if it.past and it.narrated and it.sentence < now[0].sentence
            ]
            yield from (unsure(it.words, self.scene) for it in memories)
        if not any(it.action.using == "cover" or it.action.cost for it in steps):
            yield from map(unread, self.shelters)
        if not self.turn.attacks:
            yield from map(unread, self.blows)
        moves = {it.sentence for it in steps if it.action.using in ("move", "cover", "sprint")}
        for phrase in self.goings:
            if phrase.head.sentence not in moves:
                yield unpriced(phrase.words, self.scene)
        handled = {it.sentence for it in steps if it.action.kind in ("draw", "reload", "attack")}
        yield from (unread(it.words) for it in self.handlings if it.head.sentence not in handled)
        if not any(it.action.kind == "use" or it.action.using == "item" for it in steps):
            yield from map(unread, self.remedies)

    def _expect_targets(self, clauses: list[Clause]) -> None:
        """An opponent whom a count or a place in line is `for` must be a target."""
        for clause in (it for it in clauses if it.sense != "idle" and "eye" not in it.words):
            is_counted = clause.tagged("number") or not clause.words.isdisjoint(v.ORDINALS)
            marked = self._foes_after(v.TOWARDS, clause)
            if marked and is_counted and clause.mood == "does" and self.turn.attacks:
                self.loose.append((words_of([clause], self.arms.text), marked))

    def _expect_attacks(self, clauses: list[Clause]) -> None:
        """Every opponent whom something goes to or at must be a target."""
        sent = [
            name
            for clause in clauses
            if clause.mood == "does" or not (clause.verb or blow_in(clause.tokens))
            for name in self._foes_after(v.AT, clause)
        ]
        if sent:
            self.loose.append((words_of(clauses, self.arms.text), sent))

    def _foes_after(self, ways: frozenset[str], clause: Clause) -> list[Token]:
        pairs = pairwise(it for it in clause.tokens if it.word != "the")
        return [name for way, name in pairs if way.word in ways and self.scene.is_hostile(name)]


def _deeds_named(clause: Clause) -> set[str]:
    """A reload or the taking of cover, whatever part of speech it is; and `a move`."""
    return {
        token.sense
        for token in clause.tokens
        if token.sense in ("reload", "cover") and not token.word.startswith(("cover", "load"))
    } | {
        two.word
        for one, two in pairwise(clause.tokens[:2])
        if (one.word, two.word) == ("a", "move")
    }


def _enters_cover(clause: Clause) -> bool:
    return any(
        way.word == "into" and noun.word in v.SHELTER for way, noun in pairwise(clause.tokens)
    )
