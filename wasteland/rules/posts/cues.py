"""What a phrase holds besides its verb, from which its sense is judged."""

from collections.abc import Set
from itertools import pairwise, starmap

from . import vocabulary as v
from .inflection import is_ing
from .phrases import Phrase
from .scene import Scene
from .tokens import Token
from .verbs import ATTACKS, NOUNS

WOUNDED = v.BODY - v.GRIPS - v.words("back shoulder side way direction hip")
"""Parts of a body where nobody would carry their own weapon."""
STRIKING = v.words("into in through across between against at for")
_PLAIN = v.COMMON | v.MAGIC | v.HOOVES
_END = Token("", 0, 0, "stop")
_AT_IT = {("into", "it"), ("at", "it"), ("it", "with"), ("in", "it")}
_TAPS = (("double", "tap"), ("triple", "tap"), ("trigger", "pul"))
_NO_SHOTS = (("the", "bolt"), ("the", "lead"), ("its", "shell"))
_BEFORE_A_TURN = v.ADVERBS | v.words("this for per")


class Cues:
    def __init__(self, phrase: Phrase, scene: Scene, foes: list[Token], held: str) -> None:
        head = phrase.head
        self.scene, self.head, self.sense, self.lemma = scene, head, head.sense, head.lemma
        self.phrase, self.foes, self.held = phrase, foes, held
        self.words = [it.word or it.tag for it in phrase.tokens]
        self.rest = [it for it in phrase.tokens if it is not head.verb]
        self.said = {it.word for it in self.rest}
        self.tail = [it.word or it.tag for it in head.tail]
        self.gear = [it.sense for it in phrase.gear]
        self.weapon = "weapon" in self.gear
        self.supplies = "item" in self.gear or self.has(v.SUPPLIES)
        self.blow = blow_in(self.rest)
        self.priced = bool(phrase.costs)
        self.counted = any(starmap(_counts_blows, pairwise([*self.rest, _END])))
        self.named_foe = bool(foes)
        # `axe it`
        is_a_verb = self.words[:2] == ["gear", "it"] and not (head.verb or self.has(v.STATIVE))
        self.at_foe = self.named_foe or is_a_verb or _points_at_someone(self.rest)
        says_it = self.tail[:1] == ["it"] or ("with", "it") in pairwise(self.tail)
        self.wields = bool(held) and says_it
        """`it` stands for the weapon in hand."""

    def has(self, words: Set[str]) -> bool:
        return not self.said.isdisjoint(words)

    @property
    def is_plain(self) -> bool:
        """It has no word that the reader does not know."""
        return all(it.tag != "word" or it.word in _PLAIN or it.sense in NOUNS for it in self.rest)

    @property
    def seeks_shelter(self) -> bool:
        """`into cover`, but not `from behind cover` or `out of cover`."""
        said = [it.word for it in self.rest if it.word not in v.ARTICLES and it.word != "behind"]
        said = ["", *(it for it in said if it != "of"), "."]
        return any(
            noun in v.SHELTER
            and way not in ("from", "out", "instead", "toward")
            and (after or way != "to")
            for way, noun, after in zip(said, said[1:], said[2:], strict=False)
            if noun != "shelter" or way in v.COMMON or not way  # Not a bus shelter.
        )

    @property
    def is_transitive(self) -> bool:
        """`cover Velvet` is not taking it, and `moves his rifle` is going nowhere."""
        return any(it in v.OWNERS or it in ("who", "the", "fire") for it in self.tail[:1])


def blow_in(tokens: list[Token]) -> str:
    """The attack in a noun: `a shot`, `two stabs`, `a punch`."""
    before = ""
    for token in tokens:
        word = token.word
        if word.startswith("headshot") and token.tag == "word":
            return "shoot"
        if word in v.SHOTS:
            is_turn = word == "round" and (before in _BEFORE_A_TURN or token is tokens[0])
            if not (is_turn or (before, word) in _NO_SHOTS):
                return "shoot"
        elif token.tag == "word" and token.sense in ATTACKS and word not in v.BODY | v.HOLSTERS:
            if not (is_ing(word) and before in v.ARTICLES):
                return token.sense
        elif (before, word[:3]) in _TAPS:
            return "shoot"
        elif word in ("blow", "blows"):
            return "attack"
        before = word
    return ""


def _counts_blows(token: Token, after: Token) -> bool:
    """`one scorpion` counts none."""
    counts_people = after.tag == "who" and not token.word.isdecimal()
    return token.tag == "times" or (token.tag == "number" and not counts_people)


def _points_at_someone(tokens: list[Token]) -> bool:
    """`him`, `into it`, `at the brute`, `between his ribs`."""
    said = [it.word for it in tokens]
    if "him" in said or "them" in said or not _AT_IT.isdisjoint(pairwise(said)):
        return True
    return any(
        (owner in ("the", "that") and noun in v.INSULTS)
        or (way in STRIKING and owner in ("his", "her", "its") and noun in WOUNDED)
        or (way in STRIKING and owner == "its" and noun not in v.HOLSTERS)
        for way, owner, noun in zip(["", *said], said, said[1:], strict=False)
    )
