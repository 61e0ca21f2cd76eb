"""Telling whom a subject stands for, as the story passes from one character to another."""

import math
from itertools import pairwise

from . import vocabulary as v
from .clauses import Clause, Doer
from .inflection import is_ing
from .scene import Scene
from .tokens import Token
from .verbs import ACTIONS, ATTACKS

_ME = v.words("i me my we")
_INDEFINITE = v.words("a an another some")
_SLURS = v.INSULTS - {"same", "thing", "target"}
_REELING = v.words("stagger stumble lurch tumble")
_GENDERED = ("he", "she")
_POSSESSIVES = {"his": "he", "himself": "he", "her": "she", "herself": "she"}
_THINGS = v.SHOTS | v.BODY | v.HOOVES | v.MAGIC | v.INWARD | {"'s", "blow", "swing"}
_WIELDING = ACTIONS | {"aim"}
_ONWARDS = v.TOWARDS | v.DIRECTIONS


class Pronouns:
    def __init__(self, scene: Scene, tokens: list[Token]) -> None:
        self.scene = scene
        self.mine = (scene.me.id,)
        self.first_named = next((it.start for it in tokens if it.choices == self.mine), None)
        self.first_other = next((it.start for it in tokens if it.tag == "who"), math.inf)
        said = {it.word for it in tokens}
        self.first_person = self.first_named is None and not said.isdisjoint(_ME)
        self.is_mixed = said.issuperset(_GENDERED)
        self.last_deed = next((it.start for it in reversed(tokens) if _is_deed(it)), 0)
        self.has_acted = False
        self.faces_a_foe = False
        """The last sentence named an opponent."""
        friends = (it for it in tokens if it.tag == "who" and not scene.is_hostile(it))
        self.first_friend = next((it for it in friends if it.choices != self.mine), None)
        self.rival: Token | None = None
        """The last subject, if that was someone else."""
        self.bystander = ""
        """`he` or `she` for the one whom the rival acted on, who cannot be the rival."""
        self.called: dict[tuple[str, ...], str] = {}
        """`he` or `she`, for those of whom the post has shown it."""

    def doer(self, clause: Clause, subject: Token, sentence: list[Clause]) -> Doer:
        word, first = subject.word, clause.tokens[0]
        if word in v.FIRST_PERSON or subject.choices == self.mine:
            self.rival = None
            return "me"
        if word == "'s" and first.choices == self.mine:
            self.rival = None
        elif word == "'s" and first.tag == "who":
            return "other"
        nouns = _SLURS if first.word == "the" else v.PEOPLE if first.word in _INDEFINITE else ()
        is_stranger = any(it.word in nouns for it in clause.lead[:4])
        if self._is_an_epithet(clause, subject, sentence):
            self.rival = None
            return "me"
        if subject.tag == "who" or is_stranger:
            self.rival, self.bystander = subject, _object(clause)
            self._learn(subject.choices, clause)
            return "other"
        if word == "you":
            return "me" if self.first_named is None and not self.first_person else "other"
        if word not in v.THIRD_PERSON and word not in v.EPITHETS:
            return "thing"
        if self.first_person and self.first_other > subject.start and "me" not in clause.words:
            # Nobody else has been named, so the post's `I` may be the player's own.
            return "unsure"
        is_a_crowd = word == "they" and self._is_early(subject)
        if self.first_person or self._names_me(clause) or is_a_crowd:
            return "other"
        if not self.rival:
            return "unsure" if self._is_the_object(clause, word) else self._unrivalled(subject)
        doer = self._antecedent(clause, subject, self.rival, sentence)
        self.rival = None if doer == "me" else self.rival
        return doer

    def _is_an_epithet(self, clause: Clause, subject: Token, sentence: list[Clause]) -> bool:
        """`the tinker fires her pistol at him`: whoever has the author's weapon is the author."""
        lead = [it for it in clause.lead if not v.is_adverb(it.word)]
        if self.first_person or subject.choices or not lead[1:]:
            return False
        # `The griffon` opens the post, fights the author's foes, and is none of the others.
        opens = subject.start == self.first_other and self.first_named is None
        blows = (it for it in sentence if it.sense in ATTACKS and it.subject in (None, subject))
        names = (it for clause in sentence for it in clause.tail if it.choices)
        if (
            opens
            and lead[0].word == "the"
            and any(blows)
            and any(map(self.scene.is_hostile, names))
        ):
            return True
        if clause.sense not in _WIELDING:
            return False
        is_a_thing = any(it.tag in ("gear", "lacking") or it.word in _THINGS for it in lead)
        tokens = [token for it in sentence for token in it.tokens]
        is_armed = any(a.word in _POSSESSIVES and b.tag == "gear" for a, b in pairwise(tokens))
        aims = any(map(self.scene.is_hostile, clause.tail)) or clause.sense in ("draw", "reload")
        return lead[0].word == "the" and is_armed and aims and not is_a_thing

    def owns(self, clause: Clause) -> bool:
        """Whether the thing that is its subject is the author's."""
        first = clause.tokens[0]
        if "my" in clause.words or any(it.choices == self.mine for it in clause.tokens):
            return first.tag != "who" or first.choices == self.mine
        is_at_me = "me" in clause.words and clause.words.isdisjoint(v.SUPPLIES)
        if first.tag == "who" or is_at_me or "which" in clause.joints:
            return False
        if first.word in v.OWNERS:
            is_mine = _POSSESSIVES.get(first.word) == self.called.get(self.mine, "")
            return not self.first_person and (is_mine or not self.rival)
        if "from" in clause.words and not clause.tagged("gear") and "horn" not in clause.words:
            return False
        return not self.rival or (self._is_hostile(self.rival) and bool(clause.tagged("gear")))

    def remember(self, sentence: list[Clause], main: Doer | None) -> None:
        # Whoever acts in a lesser clause is not what the story is about.
        self.rival = None if main == "me" else self.rival
        self.faces_a_foe = any(any(map(self.scene.is_hostile, it.tail)) for it in sentence)
        for clause in sentence:
            if clause.doer == "me":
                self._learn(self.mine, clause)
                self.has_acted |= clause.sense in ACTIONS

    def _learn(self, who: tuple[str, ...], clause: Clause) -> None:
        """`draws her pistol` and `grits his teeth` tell what its subject is called."""
        if who in self.called:
            return
        for one, two in pairwise(clause.tokens):
            if one.word in _ONWARDS or (one.tag == "who" and one.choices != who):
                return
            if one.word in _POSSESSIVES and two.word not in v.FILLERS and two.tag != "times":
                self.called[who] = _POSSESSIVES[one.word]
                return

    def _is_the_object(self, clause: Clause, subject: str) -> bool:
        """After `shoots Grapeshot`, `the stallion staggers` and `he is running` may tell of him."""
        if not self.faces_a_foe or clause.tagged("who", "gear", "cost") or clause.sense in ATTACKS:
            return False
        is_seen = clause.words & {"is", "was"} and clause.verb and is_ing(clause.verb.word)
        return bool(is_seen) or subject in v.EPITHETS or clause.lemma in _REELING

    def _unrivalled(self, pronoun: Token) -> Doer:
        """The author, unless the post has both a `he` and a `she` and this may be a friend."""
        word, friend, mine = pronoun.word, self.first_friend, self.called.get(self.mine)
        if word not in _GENDERED:
            return "unsure" if word == "they" and mine else "me"
        if friend and friend.start < pronoun.start and (mine or self.is_mixed):
            theirs = word if mine else self.called.setdefault(friend.choices, word)
            if word == theirs != mine:
                return "unsure"
        self.called[self.mine] = word
        return "me"

    def _antecedent(
        self, clause: Clause, pronoun: Token, rival: Token, sentence: list[Clause]
    ) -> Doer:
        """Whether a `he` or `she` is the last subject or the author, by the best sign there is."""
        if pronoun.word != "they" and self.scene.is_neuter(rival):
            return "me"
        doer = self._by_gender(clause, pronoun.word, rival)
        if doer := doer or self._by_deed(clause, rival, sentence):
            return doer
        if self._is_early(pronoun):
            return "unsure" if clause.sense in ("reload", "draw") else "other"
        # A post is written to declare something, and this is the last that it could be.
        is_last = not self.has_acted and sentence[-1].tokens[-1].start >= self.last_deed
        return "me" if is_last and pronoun.word != "they" else "unsure"

    def _by_gender(self, clause: Clause, pronoun: str, rival: Token) -> Doer | None:
        mine, theirs = self.called.get(self.mine), self.called.get(rival.choices)
        if pronoun not in _GENDERED:
            return None
        if mine and pronoun != mine:
            return "other"
        if (theirs and pronoun != theirs) or pronoun == self.bystander != theirs:
            return "me"
        return "me" if mine and _object(clause) not in ("", pronoun) else None

    def _by_deed(self, clause: Clause, rival: Token, sentence: list[Clause]) -> Doer | None:
        """Opponents do not attack each other, state costs or use the author's gear."""
        named = [key for it in clause.tagged("who") for key in it.choices]
        if not self._is_hostile(rival):
            return "me" if rival.choices[0] in named else None
        if clause.sense in ATTACKS and self.has_acted and "it" in clause.words:
            return "me"
        at_foes = any(key in self.scene.foes for key in named)
        if at_foes or clause.tagged("gear") or any(it.tagged("cost") for it in sentence):
            return "me"
        return "other" if named or clause.tagged("lacking") else None

    def _is_early(self, pronoun: Token) -> bool:
        """Writers name their character before they call them `he`."""
        return self.first_named is not None and self.first_named > pronoun.start

    def _names_me(self, clause: Clause) -> bool:
        return "me" in clause.words or any(it.choices == self.mine for it in clause.tokens)

    def _is_hostile(self, subject: Token) -> bool:
        """A stranger to the fight counts as hostile: neither would use the author's gear."""
        return subject.tag != "who" or self.scene.is_hostile(subject)


def _is_deed(token: Token) -> bool:
    return token.sense in ACTIONS or token.tag in ("gear", "cost") or token.word in v.SHOTS


def _object(clause: Clause) -> str:
    """`he` for a clause with `him`, and `she` for one that ends on `her`."""
    return "he" if "him" in clause.words else "she" if clause.tokens[-1].word == "her" else ""
