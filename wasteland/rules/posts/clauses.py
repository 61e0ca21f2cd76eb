"""A clause: the words around at most one verb, and what has been made out about them."""

from functools import cached_property
from typing import Literal

from msgspec import Struct, field

from . import vocabulary as v
from .inflection import is_inflected
from .tokens import Token
from .verbs import LEMMAS

Doer = Literal["me", "other", "thing", "unsure"]
Mood = Literal["does", "does not", "another time", "already", "perhaps"]

_BARE = v.FILLERS | v.MAGIC | v.HOOVES | v.BODY | v.FRONT_MATTER | set(v.ORDINALS) | v.OBJECTS
_BARE = _BARE - {"is"} | {"end", "start", *v.SIDES}


class Clause(Struct, dict=True, eq=False):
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
    is_last: bool = False
    """Nothing follows it in its sentence but what a colon leads to."""
    oblique: bool = False
    """Its verb is an attack only for having a target, so it may be a plain one told again."""
    heeded: bool = False
    """The reading made something of it: an action, a fallback, an aim or a figure of speech."""
    words: set[str] = field(default_factory=set)
    """Those of its tokens, once it is whole."""

    @property
    def sense(self) -> str:
        return self.verb.sense if self.verb else ""

    @property
    def lemma(self) -> str:
        return LEMMAS.get(self.verb.word, self.verb.word) if self.verb else ""

    @property
    def lead(self) -> list[Token]:
        """What comes before the verb: everything, if there is none."""
        return self.tokens[: self.tokens.index(self.verb)] if self.verb else self.tokens

    @property
    def tail(self) -> list[Token]:
        return self.tokens[self.tokens.index(self.verb) + 1 :] if self.verb else []

    @property
    def reaches_for_anothers(self) -> bool:
        """`… and sweep his legs` goes with `I`, so the legs are someone else's."""
        is_theirs = any(it.word in ("his", "her", "its") for it in self.tail[:1])
        return is_theirs and self.tokens[0] is self.verb and not is_inflected(self.verb.word)

    @cached_property
    def is_bare(self) -> bool:
        """It only adds details to its neighbour: `1 AP`, `twice`, `one at Raider 2`."""
        return not self.verb and all(
            it.tag != "word" or it.word in _BARE or v.is_adverb(it.word) for it in self.tokens
        )

    def tagged(self, *tags: str) -> list[Token]:
        return [it for it in self.tokens if it.tag in tags]
