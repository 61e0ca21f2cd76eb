"""Cutting sentences into clauses, each with at most one verb."""

from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Literal

from msgspec import Struct, field

from . import vocabulary as v
from .tokens import Token
from .verbs import ACTIONS, ATTACKS

Doer = Literal["me", "other", "thing", "unsure"]
Mood = Literal["does", "does not", "another time", "perhaps"]

_JOINTS = v.COORDINATORS | v.SUBORDINATORS | v.CONDITIONS | v.ALTERNATIVES
_NOUN_AFTER = (v.DETERMINERS | v.PREPOSITIONS) - {"to", "that", "this", "her"}
_SUBJECTS = v.FIRST_PERSON | v.THIRD_PERSON
_ANYONE = v.THIRD_PERSON | v.words("it anyone anypony someone somepony")
_WAITS = v.words("once case provided assuming")
"""Before a subject, these open a condition: `once he drops`."""
_IS_A = [[verb, "a"] for verb in ("been", "was", "is", "am", "'m")]
_BARE = v.FILLERS | v.MAGIC | v.HOOVES | v.BODY | v.FRONT_MATTER | set(v.ORDINALS) | v.OBJECTS
_BARE -= {"is"}
_SHAPING = _JOINTS | _SUBJECTS | _WAITS | v.words("that this n should to")
"""The only plain words that may end a clause."""


class Clause(Struct, dict=True):
    tokens: list[Token]
    joints: list[str]
    """The marks and conjunctions that lead into it."""
    sentence: int
    aside: bool
    """It stands in brackets."""
    listed: bool
    """It is an item of a list, or stands under a heading such as `Actions:`."""
    verb: Token | None = None
    subject: Token | None = None
    doer: Doer = "me"
    mood: Mood = "does"
    owned: bool = False
    """Its subject is the author's weapon, hoof or bullet."""
    words: set[str] = field(default_factory=set)
    """Those of its tokens, once it is whole."""

    @property
    def sense(self) -> str:
        return self.verb.sense if self.verb else ""

    @cached_property
    def is_bare(self) -> bool:
        """It only adds details to its neighbour: `1 AP`, `twice`, `one at Raider 2`."""
        return not self.verb and all(
            it.tag != "word" or it.word in _BARE or v.is_adverb(it.word) for it in self.tokens
        )

    def tagged(self, *tags: str) -> list[Token]:
        return [it for it in self.tokens if it.tag in tags]


def sentences(tokens: list[Token]) -> Iterator[list[Clause]]:
    start, number, headed, bulleted = 0, 0, False, False
    for place, token in enumerate([*tokens, Token("\n", 0, 0, "stop")]):
        if token.tag != "stop":
            continue
        sentence, start = tokens[start:place], place + 1
        if sentence:
            bulleted = bulleted or sentence[0].tag == "bullet"
            headed = headed or _is_heading(sentence)
            number += 1
            clauses = list(_cut(sentence, number, listed=headed or bulleted))
            for clause in clauses:
                clause.words = {it.word for it in clause.tokens}
                if token.word == "?":
                    clause.mood = "perhaps"
            yield clauses
        bulleted = bulleted and token.word != "\n"


def _is_heading(sentence: list[Token]) -> bool:
    for place, token in enumerate(sentence[:4]):
        if token.word in v.HEADINGS:
            rest = sentence[place + 1 : place + 4]
            return not rest or any(it.word == ":" for it in rest)
    return False


def _cut(sentence: list[Token], number: int, *, listed: bool) -> Iterator[Clause]:
    clause = Clause([], [], number, False, listed)
    aside = False
    for place, token in enumerate(sentence):
        if token.tag == "word" and token.word not in _SHAPING:
            clause.tokens.append(token)
            continue
        after = sentence[place + 1] if place + 1 < len(sentence) else None
        if _is_trigger(sentence, place):
            token.word = "if"
        if (
            token.word in ("that", "which", "this")
            and not clause.tokens
            and "after" in clause.joints
        ):
            clause.joints[-1] = "then"
            continue
        if token.word in _WAITS and after and after.word in _SUBJECTS | {"it"}:
            token.tag, token.word = "word", "if"
        if token.word == "n" and after and after.tag == "verb":
            token.word = "and"
        is_joint = _is_joint(clause, token, after)
        if token.tag == "verb" and _spends(token, sentence[place + 1 : place + 5]):
            token.tag, token.word, token.sense = "word", "spend", ""
        elif token.tag == "verb" and _is_noun(clause, token):
            token.tag = "word"
        if clause.tokens and (is_joint or _starts_anew(clause, token, after)):
            yield clause
            embedded = token.tag == "who" and clause.verb
            clause = Clause([], ["who"] if embedded else [], number, aside, listed)
        if token.tag in ("open", "close"):
            clause.aside = aside = token.tag == "open"
        if is_joint:
            clause.joints.append(token.word)
            continue
        clause.tokens.append(token)
        if token.tag == "verb" and clause.sense not in ACTIONS:
            clause.verb = clause.verb if clause.verb and token.sense == "idle" else token
    if clause.tokens:
        yield clause


def _is_trigger(sentence: list[Token], place: int) -> bool:
    """`when he comes` and `as soon as he steps out` wait for something; `when he came` does not."""
    word = sentence[place].word
    if word != "when" and not (word == "as" and place and sentence[place - 1].word == "soon"):
        return False
    if place > 2 and not any(it.tag in ("verb", "gear", "cost") for it in sentence[:place]):
        return False
    following = sentence[place + 1 : place + 5]
    return any(
        (one.tag == "who" or one.word in _ANYONE) and two.word.endswith("s") and two.word != "was"
        for one, two in pairwise(following)
    )


def _is_joint(clause: Clause, token: Token, after: Token | None) -> bool:
    if (
        token.word == "else"
        and clause.tokens
        and clause.tokens[-1].word.startswith(("some", "any"))
    ):
        return False
    if token.tag in ("pause", "open", "close", "bullet") or token.word in _JOINTS:
        return True
    if token.word == "should" and not clause.tokens:
        return bool(after and after.word != "i")
    leads_a_verb = bool(after and after.tag == "verb" and after.word not in v.SHELTER)
    if token.word == "that":
        follows_a_name = bool(clause.tokens and clause.tokens[-1].tag == "who")
        return follows_a_name and bool(after and after.tag != "who")
    return token.word == "to" and leads_a_verb and clause.verb is not None


def _spends(verb: Token, following: list[Token]) -> bool:
    """`uses his last 2 AP to reload`: the verb that matters is still to come."""
    rest = [it for it in following if it.word not in v.ARTICLES | {"last", "remaining", "final"}]
    is_time = bool(rest) and (rest[0].tag == "cost" or rest[0].word in ("rest", "turn", "action"))
    return verb.sense in ("use", "deliver") and is_time


def _is_noun(clause: Clause, token: Token) -> bool:
    """`the fire`, `two quick stabs`, `for cover`, `the raider attacking Velvet`."""
    if not clause.tokens:
        return False
    before = clause.tokens[-1]
    if before.word in ("of", "by") and token.word.endswith("ing"):
        return False
    if before.word in v.MAGIC and token.word in v.SHOTS:
        return True
    if before.word in _NOUN_AFTER or before.tag == "number":
        return before.word != "no"
    qualified = before.word in v.QUALITIES or before.word in v.ORDINALS or before.word == "last"
    if qualified and token.sense in ATTACKS and len(clause.tokens) > 1:
        opener = clause.tokens[-2]
        if opener.word in v.ARTICLES or opener.tag == "number":
            return True
    if (before.word == "her" and len(clause.tokens) > 1) or before.word in ("to", "that"):
        return clause.verb is not None
    doubles_as_noun = token.word in v.ADVERBS or token.word in v.BODY or token.word in v.SHOTS
    if doubles_as_noun and (clause.verb or before.tag == "gear"):
        return True
    if clause.sense in ATTACKS and token.sense in ATTACKS and before.tag not in ("who", "cost"):
        return True
    if len(clause.tokens) > 2 and [it.word for it in clause.tokens[-3:-1]] in _IS_A:
        return True
    described = clause.verb and before.tag == "word" and not v.is_adverb(before.word)
    if described or (clause.verb and before.word in ("quick", "hard")):
        return any(it.word in v.ARTICLES or it.tag == "number" for it in clause.tokens[-3:])
    return bool(clause.verb) and token.word.endswith(("ing", "ed", "drawn"))


def _starts_anew(clause: Clause, token: Token, after: Token | None) -> bool:
    """A second subject or verb opens a clause even with no mark before it."""
    if token.word in _SUBJECTS:
        return True
    if token.tag == "who":
        acts = after and after.tag == "verb" and not after.word.endswith("ing")
        if not acts or (after and (after.word in v.BODY or after.word in v.ADVERBS)):
            return False
        introduced = clause.tokens[-1].word in v.DETERMINERS and len(clause.tokens) == 1
        return clause.sense in ("", "idle") and not introduced
    return token.tag == "verb" and token.sense in ACTIONS and clause.sense in ACTIONS
