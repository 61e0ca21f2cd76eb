"""Cutting a long story down to the sentences that may bear on the turn, so that it reads fast."""

import re
from itertools import pairwise

from ..refusal import Refused
from . import vocabulary as v
from .scene import Scene
from .verbs import ACTIONS, PHRASES, QUIET

# The longest post that is allowed stays within both, if it is prose.
_MOST_WORDS, _MOST_MARKS = 5_000, 1_200
_READABLE = 2_300
"""What is read closely in the time allowed: a word counts as one, a verb or a joint as four."""
_LONG = 500
_JOINTS = v.COORDINATORS | v.SUBORDINATORS | v.FIRST_PERSON | v.THIRD_PERSON | {"to"}
_MARKS = re.compile(r"\.{1,3}|\n+|[,;:!?()\[{|>=•—–→×/&+\d]|(?<=\W)[-)\]}](?=\W)")
_SENTENCE = re.compile(r"[^.!?\n]+[.!?\n]*")
_WORD = re.compile(r"\w+")

_MEANS = v.SHOTS | v.SUPPLIES | v.AMMUNITION | v.SHELTER | v.AGAIN | v.words("ap aps edit twice if")
_CALM = v.STATIVE.union(it for it in PHRASES if {sense for _, sense in PHRASES[it]} <= QUIET)
_VERBS = frozenset(PHRASES) - _CALM
_DEEDS = _MEANS.union(
    it for it, found in PHRASES.items() if found[-1][1] in ACTIONS | {"step", "duck"}
)
"""These are something done even with no opponent or weapon beside them."""
_FIRST_PERSON = v.words("i me my we")
_PERSONS = _FIRST_PERSON | v.EPITHETS | v.words("he she they him his her you")
_PASSIVE = v.SUFFERS | v.FALLEN | v.words("by")


def skimmed(scene: Scene, text: str) -> str:
    """The text itself, unless it is long. One that is too dense with fighting is refused."""
    words, marks = len(text.split()), len(_MARKS.findall(text))
    if words > _MOST_WORDS or marks > _MOST_MARKS:
        raise Refused("This post is in too many pieces. Which are the actions?")
    if _weight(text) <= _READABLE:
        return text
    cast = _Cast(scene)
    sentences = _SENTENCE.findall(text)
    bears = [cast.bears(_WORD.findall(it.lower())) for it in sentences]
    # The sentence before may say who `he` is.
    kept = "".join(
        sentence
        for n, sentence in enumerate(sentences)
        if bears[n] or (len(sentence) < _LONG and any(bears[n + 1 : n + 2]))
    )
    if _weight(kept) > _READABLE:
        raise Refused("This post tells of too much fighting to be sure of. Which are the actions?")
    return kept


def _weight(text: str) -> int:
    words = _WORD.findall(text.lower())
    clauses = len(_MARKS.findall(text)) + sum(it in _JOINTS or it in _VERBS for it in words)
    return len(words) + 3 * clauses


class _Cast:
    def __init__(self, scene: Scene) -> None:
        self.author = _words_in([scene.me.name])
        self.others = _words_in([it.name for it in scene.seen.values()]) - self.author
        self.gear = _words_in(list(scene.kinds)) | v.ARMS | v.ANY_GUN

    def bears(self, words: list[str]) -> bool:
        """Unless it is plainly about the weather, someone else's doing, or a thought."""
        said = set(words)
        named = not (said.isdisjoint(self.others) and said.isdisjoint(self.gear))
        is_mine = not (said.isdisjoint(self.author) and said.isdisjoint(_FIRST_PERSON))
        # `his back` and `the barricade` are no verbs.
        nouns = {two for one, two in pairwise(words) if one in v.ARTICLES}
        said -= (nouns - _MEANS) & _VERBS
        if not words or (words[0] in self.others and words[0] not in self.gear):
            return is_mine or not said.isdisjoint(_PASSIVE) or not words[3:]
        if words[0] in ("the", "a", "an") and not (named or is_mine or said & _PERSONS):
            return not said.isdisjoint(_MEANS)
        is_calm = said.isdisjoint(_VERBS) and not said.isdisjoint(_CALM)
        return not said.isdisjoint(_DEEDS) or (named and not is_calm)


def _words_in(names: list[str]) -> frozenset[str]:
    return frozenset(_WORD.findall(" ".join(names).lower())) - v.COMMON
