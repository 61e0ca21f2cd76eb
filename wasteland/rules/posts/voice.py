"""Telling who acts in each clause of a sentence, though it may not say."""

from . import vocabulary as v
from .clauses import Clause, Doer
from .inflection import is_inflected, is_ing
from .pronouns import Pronouns
from .scene import Scene
from .subjects import guess_verb, has_own_subject, subject_of
from .tokens import Token
from .verbs import ACTIONS, ATTACKS, MOVES

_SUBORDINATE = v.SUBORDINATORS | v.CONDITIONS | {"that", "should", "before", "after"}
_LEANING = v.words("as while before because since")
_LATER = v.words("second third fourth")
_SETS_OFF = v.words(", ) — -")


class Voice:
    def __init__(self, scene: Scene, tokens: list[Token]) -> None:
        self.scene, self.pronouns = scene, Pronouns(scene, tokens)
        self.main: Doer | None = None
        """Who acts in the latest main clause of the sentence."""

    def hear(self, sentence: list[Clause]) -> None:
        self.main = None
        opening = []
        outside: Clause | None = None
        for last, clause in zip([None, *sentence], sentence, strict=False):
            # What follows a bracket goes on from before it.
            previous = last if clause.aside else outside
            outside = outside if clause.aside else clause
            if not _is_a_priced_order(clause, sentence):
                clause.subject = subject_of(clause) or self._resumed(clause, sentence)
            if doer := self._doer(clause, previous, sentence):
                clause.doer = doer
            elif clause.verb and clause.verb.word.endswith(("ing", "ed")):
                opening.append(clause)
            if not self.main and _is_anyones_move(clause, sentence[0]):
                clause.doer = "unsure"
            if clause.doer == "me" and has_own_subject(clause):
                is_a_person = any(it.tag == "who" or it.word in v.OBJECTS for it in clause.lead[1:])
                clause.doer = "other" if is_a_person else "thing"
                if any(it.choices == (self.scene.me.id,) for it in clause.lead[1:]):
                    clause.doer = "unsure"
            if clause.is_bare and previous and previous.owned and clause.words & _LATER:
                clause.doer = "thing"
            is_theirs = self.main == "other" and not (clause.tagged("gear") or "my" in clause.words)
            clause.owned = clause.doer == "thing" and not is_theirs and self.pronouns.owns(clause)
        for clause in opening if self.main == "other" else ():
            clause.doer = "other"
        self.pronouns.remember(sentence, self.main)
        for clause in sentence:
            if clause.doer == "me" and clause.sense not in ACTIONS and not clause.is_bare:
                guess_verb(clause)

    def _doer(self, clause: Clause, previous: Clause | None, sentence: list[Clause]) -> Doer | None:
        """None for a clause that has no subject and follows none."""
        joints = set(clause.joints)
        if "who" in joints and previous and previous.tokens[-1].choices == (self.scene.me.id,):
            return "me"
        if joints & v.RELATIVES:
            # `it is Grapeshot that I shoot`
            is_cleft = joints == {"that"} and clause.subject and sentence[0].tokens[0].word == "it"
            return "unsure" if is_cleft else "thing" if "which" in joints else "other"
        if not clause.subject:
            return self._inherited(clause, previous, sentence) if previous else None
        doer = self.pronouns.doer(clause, clause.subject, sentence)
        # `He and Velvet run`
        if previous and previous.doer == "me" and previous.tokens == [previous.subject]:
            doer = "unsure" if doer == "other" else doer
        if doer == "me" and previous and self._may_be_the_target(clause, previous):
            doer = "unsure" if joints & {"as", "while"} else "other"
        is_lesser = joints & _SUBORDINATE or (clause.aside and not sentence[0].aside)
        if not is_lesser and (doer != "thing" or not self.main):
            self.main = doer
        return doer

    def _inherited(self, clause: Clause, previous: Clause, sentence: list[Clause]) -> Doer | None:
        joints = set(clause.joints)
        if joints == {"to"} and _gives_orders(previous):
            return "other"
        # `sees the scout, limping for the rail`
        dangles = joints == {","} and is_ing(clause.tokens[0].word) and clause.sense not in ATTACKS
        if dangles and previous.sense not in ACTIONS and self.scene.is_hostile(previous.tokens[-1]):
            return "other" if previous.sense == "idle" else "unsure"
        if joints == {"and"} and (self.main, previous.doer) == ("me", "other"):
            return _after_anothers(clause, previous)
        if joints <= {"and", "or", "to"} and previous.doer != "thing":
            return previous.doer
        if previous is sentence[0] and joints <= {":", ","} and self._is_a_friend(previous):
            # `Velvet, take cover` is said to her; `Velvet: potion (2 AP)` is done to her.
            is_priced = any(it.tagged("cost") for it in sentence)
            self.main = "me" if is_priced else "unsure" if ":" in joints else "other"
            return self.main
        is_terse = clause.is_bare or clause.tokens[0].tag == "number"
        is_apart = clause.aside or ":" in joints or ("so" in joints and is_terse)
        is_apart |= self.main == "thing" and "then" in joints and not sentence[0].subject
        return None if is_apart else self.main

    def _resumed(self, clause: Clause, sentence: list[Clause]) -> Token | None:
        """`Grapeshot, grinning, reloads` goes back to the name that it opened with."""
        opening, name = sentence[0], sentence[0].tokens[-1]
        if clause in sentence[:2] or _SETS_OFF.isdisjoint(clause.joints[-1:]):
            return None
        is_named = all(it.word == "the" for it in opening.tokens[:-1]) and self._is_another(name)
        first = next((it.word for it in clause.tokens if not v.is_adverb(it.word)), "")
        is_verb = first in v.FINITE or (first.isalpha() and is_inflected(first))
        if not (is_named and is_verb) or first in v.SHOTS:
            return None
        clause.tokens.insert(0, name)
        opening.doer, opening.mood = "other", "another time"
        return name

    def _may_be_the_target(self, clause: Clause, previous: Clause) -> bool:
        """The `he` of `shoots Raider 1 as he runs`."""
        if _LEANING.isdisjoint(clause.joints) or clause.words.isdisjoint(("he", "she")):
            return False
        if "before" in clause.joints and clause.words.isdisjoint(("can", "could", "gets")):
            return False
        fights = clause.sense in ATTACKS or any(map(self.scene.is_hostile, clause.tokens))
        if fights or clause.tagged("gear", "cost"):
            return False
        return not all(map(self.scene.is_neuter, filter(self.scene.is_hostile, previous.tail)))

    def _is_a_friend(self, label: Clause) -> bool:
        name, *more = label.tokens
        return self._is_another(name) and not (more or self.scene.is_hostile(name))

    def _is_another(self, name: Token) -> bool:
        return name.tag == "who" and name.choices != (self.scene.me.id,)


def _is_a_priced_order(clause: Clause, sentence: list[Clause]) -> bool:
    """In `Rally the prisoners (3 AP)`, no prisoner acts."""
    first, *rest = clause.tokens
    is_strange = first.tag == "word" and first.word not in v.COMMON and not v.is_adverb(first.word)
    governs = any(it.word in v.ARTICLES - {"'s"} for it in rest[:1]) and not clause.verb
    return is_strange and governs and any(it.tagged("cost") for it in sentence)


def _after_anothers(clause: Clause, previous: Clause) -> Doer:
    """`sees Velvet fall and fires`: a verb of another form than the last is the author's again."""
    if clause.tagged("gear") and not _SUBORDINATE.isdisjoint(previous.joints):
        return "me"
    if not (clause.verb and previous.verb):
        return "other" if _SUBORDINATE.isdisjoint(previous.joints) else "unsure"
    if not is_inflected(clause.verb.word):
        return "unsure"
    if not is_inflected(previous.verb.word):
        return "me"
    return "unsure" if clause.tagged("who", "gear") else "other"


def _is_anyones_move(clause: Clause, opening: Clause) -> bool:
    """`Two crows flew over`: what opens its sentence may be a subject that is not known."""
    if clause.doer != "me" or clause.sense not in MOVES or clause.lemma in clause.words:
        return False
    lead = [it for it in opening.lead if it.tag != "cost" and not v.is_adverb(it.word)]
    is_a_noun = lead and lead[0].tag in ("word", "number") and lead[0].word not in v.PREPOSITIONS
    return bool(is_a_noun) and not opening.is_bare and not any(map(is_ing, clause.words))


def _gives_orders(clause: Clause) -> bool:
    addressed = clause.tokens[-1].tag == "who" or clause.tokens[-1].word in v.OBJECTS | {"me"}
    is_called_to = clause.sense == "talk" and bool(clause.tail)
    return is_called_to or (addressed and clause.sense in ("talk", "pass", "idle"))
