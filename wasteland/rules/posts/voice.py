"""Telling who acts in each clause, and whether they really do, this round."""

import re
from itertools import pairwise

from ..words import split_number
from . import vocabulary as v
from .clauses import Clause, Doer, Mood
from .scene import Scene
from .tokens import Token
from .verbs import ATTACKS, PARTICIPLES

_ROUNDS = v.words("round turn rounds turns time post")
_OTHER_ROUND = v.words("next last previous following later future")
_OTHER_TIME = v.words("later earlier previously eventually tomorrow yesterday ago")
_SUBORDINATE = v.SUBORDINATORS | v.CONDITIONS | {"that", "should", "before", "after"}
_TRANSPARENT = v.AUXILIARIES | v.BRIDGES | v.NEGATIONS | v.words("of a any more about on")
_STATES = v.words("still already stay stays stayed staying remain remains remained")
_OPENERS = v.DETERMINERS - {"no"}
_BEAST = re.compile(r"(?:scorpion|roach|turret|robot|sprite|gator|\b(?:rat|ant|wasp))$")
"""Those that are `it`, so that a `he` after them is still the author."""
_SUPPOSING = v.words("sure know knows knew think thinks hope hopes doubt doubts bet bets")
_HERS = v.words("her herself")
_LATER = v.words("second third fourth")
_ME = v.words("i me my we")
_PRONOUNS = {"his": "he", "himself": "he", "her": "she", "herself": "she"}


class Voice:
    """Follows the subject from one sentence to the next."""

    def __init__(self, scene: Scene, tokens: list[Token]) -> None:
        self.scene = scene
        self.mine = (scene.me.id,)
        named = any(it.tag == "who" and it.choices == self.mine for it in tokens)
        self.first_person = not named and any(it.word in _ME for it in tokens)
        self.rival: Token | None = None
        """The last subject, if that was someone else."""
        self.not_he = False
        """That was a friend who is `she`, or who spoke to `him`."""
        self.pronoun = ""

    def hear(self, sentence: list[Clause]) -> None:
        self._doers(sentence)
        _moods(sentence)
        if all(v.CHATTER.isdisjoint(it.words) for it in sentence):
            return
        for aside in (False, True):
            clauses = [it for it in sentence if it.aside == aside]
            is_chatter = any(it.words & v.CHATTER for it in clauses)
            for clause in clauses if is_chatter else ():
                if not clause.tagged("who", "gear", "cost") and clause.sense in ("move", "step"):
                    clause.mood = "another time"

    def _doers(self, sentence: list[Clause]) -> None:
        main: Doer | None = None
        previous: Clause | None = None
        opening = []
        for clause in sentence:
            joints = set(clause.joints)
            clause.subject = _subject(clause)
            if joints & v.RELATIVES:
                clause.doer = "thing" if "which" in joints else "other"
            elif clause.subject:
                clause.doer = self._doer(clause, clause.subject, sentence)
                if not joints & _SUBORDINATE and (clause.doer != "thing" or not main):
                    main = clause.doer
            elif previous and joints == {"to"} and _gives_orders(previous):
                clause.doer = "other"
            elif previous and joints <= {"and", "or", "to"} and previous.doer != "thing":
                clause.doer = previous.doer
            elif main and not (clause.aside or ":" in joints):
                clause.doer = main
            elif clause.verb and clause.verb.word.endswith("ing"):
                opening.append(clause)
            if clause.is_bare and previous and previous.owned and clause.words & _LATER:
                clause.doer = "thing"
            clause.owned = clause.doer == "thing" and self._owns(clause)
            if clause.doer == "me" and not self.pronoun:
                self.pronoun = next((_PRONOUNS[it] for it in _owners(clause)), "")
            previous = clause
        if main == "other":
            for clause in opening:
                clause.doer = main

    def _is_beast(self, name: Token) -> bool:
        names = [split_number(self.scene.seen[key].name)[0].lower() for key in name.choices]
        return bool(names) and all(map(_BEAST.search, names))

    def _owns(self, clause: Clause) -> bool:
        first = clause.tokens[0]
        if first.word == "my" or first.choices == self.mine:
            return True
        if first.tag == "who" or clause.words & {"me", "from"} or "which" in clause.joints:
            return False
        if first.word in v.OWNERS:
            return not (self.first_person or self.rival)
        hostile = self.rival and not any(map(self.scene.is_friend, self.rival.choices))
        return not self.rival or bool(hostile and clause.tagged("gear"))

    def _doer(self, clause: Clause, subject: Token, sentence: list[Clause]) -> Doer:
        if subject.word in v.FIRST_PERSON or subject.choices == self.mine:
            self.rival = None
            return "me"
        if subject.word == "'s" and clause.tokens[0].choices == self.mine:
            self.rival = None
        elif subject.word == "'s" and clause.tokens[0].tag == "who" and clause.tagged("gear"):
            return "other"
        if subject.tag == "who":
            self.rival = subject
            is_friend = any(map(self.scene.is_friend, subject.choices))
            addresses = clause.sense == "talk" and "him" in clause.words
            self.not_he = is_friend and (addresses or not clause.words.isdisjoint(_HERS))
            return "other"
        if subject.word == "you":
            return "other"
        if subject.word not in v.THIRD_PERSON and subject.word not in v.EPITHETS:
            return "thing"
        if (
            self.first_person
            or "me" in clause.words
            or any(it.choices == self.mine for it in clause.tokens)
        ):
            return "other"
        if self.rival is None or (subject.word != "they" and self._is_beast(self.rival)):
            return "me"
        if subject.word == "he" and self.not_he:
            self.rival = None
            return "me"
        if self.pronoun and subject.word in ("he", "she") and subject.word != self.pronoun:
            return "other"
        hostile = not any(map(self.scene.is_friend, self.rival.choices))
        named = [key for it in clause.tagged("who") for key in it.choices]
        at_foes = any(key in self.scene.foes for key in named)
        priced = any(it.tagged("cost") for it in sentence)
        if hostile and (at_foes or priced or clause.tagged("gear")):
            self.rival = None
            return "me"
        return "other" if hostile and (named or clause.tagged("lacking")) else "unsure"


def _owners(clause: Clause) -> list[str]:
    pairs = pairwise(clause.tokens)
    return [one.word for one, two in pairs if one.word in _PRONOUNS and two.tag == "gear"]


def _gives_orders(clause: Clause) -> bool:
    addressed = clause.tokens[-1].tag == "who" or clause.tokens[-1].word in v.OBJECTS
    return addressed and clause.sense in ("talk", "pass", "idle")


def _subject(clause: Clause) -> Token | None:
    if clause.is_bare:
        return None
    tokens = clause.tokens
    lead = tokens[: tokens.index(clause.verb)] if clause.verb else tokens
    lead = [it for it in lead if it.tag != "cost" and not v.is_adverb(it.word)]
    if not lead or lead[0].word in v.PREPOSITIONS or lead[0].tag in ("number", "times"):
        return None
    first = lead[0]
    if first.word in v.FIRST_PERSON or first.word in v.THIRD_PERSON or first.word in ("it", "you"):
        return first
    if first.word in ("bullets", "rounds") and tokens[1:] and tokens[1].word not in v.COMMON:
        return first
    if first.word == "both" and clause.verb and lead[-1].tag == "who":
        return lead[-1]
    if first.tag != "who" and first.word not in _OPENERS:
        return None
    if not clause.verb and any(it.word in v.SHOTS or it.sense in ATTACKS for it in lead[:3]):
        acts = any(
            one.word in v.SHOTS and two.word not in v.COMMON and two.word.endswith(("s", "ed"))
            for one, two in pairwise(lead[:4])
        )
        return None if first.word in ("a", "another") and not acts else first
    for place, token in enumerate(lead[:4]):
        owns = [it.word for it in lead[place + 1 : place + 2]] == ["'s"]
        if token.word in v.PREPOSITIONS or token.word in _ROUNDS:
            return first if token.word in v.PREPOSITIONS else None
        if token.tag == "who" or token.word in v.EPITHETS:
            owned = any(it.tag == "gear" or it.word in v.INWARD for it in lead)
            return lead[place + 1] if owns and owned else token
    return first


def _moods(sentence: list[Clause]) -> None:
    elsewhen = False
    for place, clause in enumerate(sentence):
        previous = sentence[place - 1] if place else None
        joints = set(clause.joints)
        if "but" in joints or clause.words & {"now", "this"}:
            elsewhen = False
        if (cue := _other_time(clause)) is not None:
            clause.mood = "another time"
            elsewhen = not clause.verb or cue.start < clause.verb.start
            if previous and joints == {"and"} and not clause.subject and _promises(previous):
                previous.mood = "perhaps"
        elif elsewhen or (previous and _is_supposed(clause, previous)):
            clause.mood = "another time"
        elif previous and joints == {"to"} and _is_wish(previous, sentence[place + 1 :]):
            clause.mood = "does not"
        elif previous and previous.mood != "does" and _shares_mood(clause, previous):
            clause.mood = previous.mood
        elif (mood := _mood(clause, sentence[place + 1 :][:3])) != "does":
            clause.mood = mood
        elif previous and previous.mood == "does not" and joints == {"and"} and not clause.subject:
            same_form = previous.verb and clause.verb and not clause.verb.word.endswith(("s", "ed"))
            clause.mood = "perhaps" if same_form and "instead" not in clause.words else "does"


def _is_wish(wish: Clause, following: list[Clause]) -> bool:
    """`hoping to hit him`, and `I'd love to shoot him, but …`"""
    if wish.words & {"hoping", "hopes", "hoped"}:
        return True
    return bool(wish.words & {"would", "'d"}) and any("but" in it.joints for it in following)


def _is_supposed(clause: Clause, previous: Clause) -> bool:
    """`isn't sure he can hit him`."""
    return "can" in clause.words and not clause.joints and bool(previous.words & _SUPPOSING)


def _promises(clause: Clause) -> bool:
    return bool(clause.words & v.FUTURE)


def _shares_mood(clause: Clause, previous: Clause) -> bool:
    return not clause.subject and bool({"or", "nor", "to"} & set(clause.joints))


def _other_time(clause: Clause) -> Token | None:
    if clause.words.isdisjoint(_OTHER_ROUND) and clause.words.isdisjoint(_OTHER_TIME):
        return None
    for one, two in pairwise(clause.tokens):
        if one.word in _OTHER_ROUND and two.word in _ROUNDS and two.word != "time":
            spends = clause.sense in ATTACKS and one.word == "last" and clause.words & v.OWNERS
            return None if spends else one
    if clause.words & {"moment", "second", "heartbeat", "instant"}:
        return None
    return next((it for it in clause.tokens if it.word in _OTHER_TIME), None)


def _mood(clause: Clause, following: list[Clause]) -> Mood:
    tokens = clause.tokens
    lead = [it.word for it in (tokens[: tokens.index(clause.verb)] if clause.verb else tokens[:3])]
    if clause.verb:
        word = clause.verb.word
        done = word in PARTICIPLES or word.endswith("ed")
        nearest = [it for it in lead if not v.is_adverb(it)][-1:]
        if done and nearest and nearest[0] in v.PASSIVE:
            return "another time"
        if (
            clause.sense not in ATTACKS
            and _STATES.intersection(lead)
            and word.endswith(("ing", "ed"))
        ):
            return "another time"
        after = tokens[len(lead) + 1 : len(lead) + 2]
        if word.startswith(("think", "thought")) or (after and after[0].word in ("no", "nothing")):
            return "does not"
    if lead[:2] == ["with", "no"] and clause.sense not in ATTACKS and clause.tagged("gear"):
        return "does not"
    if {"was", "were"}.intersection(lead) and {"going", "gonna", "about"}.intersection(lead):
        return "does not" if any("but" in it.joints for it in following) else "perhaps"
    for place, word in enumerate(lead):
        if word in v.NEGATIONS or word in v.MUSINGS:
            if word == "instead" and lead[place + 1 : place + 2] != ["of"]:
                continue
            between = [it for it in lead[place + 1 :] if it not in _TRANSPARENT and it != "than"]
            if not clause.verb or all(map(v.is_adverb, between)):
                return "does not"
            return "perhaps"
    politely = "like" in lead or bool(clause.verb and clause.verb.word == "like")
    if not politely and v.HEDGES.intersection(lead):
        return "perhaps"
    thwarted = any("but" in it.joints for it in following)
    return "perhaps" if thwarted and v.WISHES.intersection(lead) else "does"
