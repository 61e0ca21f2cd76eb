"""Finding names in a post: whole, in part, shortened or misspelt."""

import re
from collections.abc import Iterable, Mapping, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..words import plural
from .tokens import Token, scan
from .verbs import PHRASES
from .vocabulary import COMMON, INWARD, NAMESAKES, SUPPLIES

_ENGLISH = COMMON | INWARD | SUPPLIES | frozenset(PHRASES)
"""A known word is no slip for a name."""
_NO_NAME = COMMON - NAMESAKES
_TITLES = (
    ("doctor", "dr", "doc"), ("mister", "mr"), ("professor", "prof"), ("private", "pvt"),
    ("corporal", "cpl"), ("sergeant", "sgt", "sarge"), ("lieutenant", "lt"),
    ("captain", "capt", "cpt"), ("colonel", "col"), ("commander", "cmdr"),
)  # fmt: skip


class Names:
    """An index of names, each under a key: a combatant's id, or the gear's own name."""

    def __init__(self, names: Mapping[str, str]) -> None:
        self.words = {key: [it.word for it in scan(name)] for key, name in names.items()}
        self._bearers: dict[str, list[str]] = {}
        self._starting: dict[str, list[str]] = {}
        for key, parts in sorted(self.words.items(), key=lambda it: -len(it[1])):
            self._starting.setdefault("".join(parts[:1]), []).append(key)
        for key, parts in self.words.items():
            for part in dict.fromkeys(parts):
                if not part.isdecimal() and part not in _NO_NAME and len(part) > 1:
                    self._bearers.setdefault(part, []).append(key)
        self.parts = list(self._bearers)
        # `Buckshot`, for Buck Shot.
        for key, parts in self.words.items():
            if len(spelt := [it for it in parts if it.isalpha()]) > 1:
                self._bearers.setdefault("".join(spelt), []).append(key)
        for titles in _TITLES:
            if keys := [key for it in titles for key in self._bearers.get(it, ())]:
                self._bearers |= dict.fromkeys(titles, keys)
        self._plurals = {plural(part): part for part in self.parts}
        self._known: dict[str, tuple[str, ...]] = {}

    def whole(self, tokens: Sequence[Token], place: int) -> str:
        """The key of the longest name that is written out in full here."""
        for key in self._starting.get(tokens[place].word, ()):
            parts = self.words[key]
            if [it.word for it in tokens[place : place + len(parts)]] == parts:
                return key
        return ""

    def bearers(self, word: str) -> tuple[str, ...]:
        """Those with this word, or something very like it, in their name."""
        if word not in self._known:
            keys = (key for part in self._like(word) for key in self._bearers[part])
            self._known[word] = tuple(dict.fromkeys(keys))
        return self._known[word]

    def ending_in(self, endings: tuple[str, ...]) -> tuple[str, ...]:
        """`scorpion` ends Radscorpion. A short ending must be a whole word: `ant` is no Giant."""
        long = tuple(it for it in endings if len(it) > 3)
        parts = [it for it in self.parts if it in endings or it.endswith(long)]
        return tuple(dict.fromkeys(key for part in parts for key in self._bearers[part]))

    def resembles(self, word: str, key: str) -> bool:
        """Whether a word may be one of this name's, however common or misspelt."""
        return any(it[:3] == word[:3] or OSA.distance(it, word) < 2 for it in self.words[key])

    def goes_on(self, word: str, key: str) -> bool:
        """Whether a word after a part of this name is more of it: `the young wolf`, `Yao Gui`."""
        parts = self.words[key][1:] if word.isalpha() and len(word) > 2 else []
        slips = 0 if word in _ENGLISH else 1
        is_spelt = any(it[0] == word[0] and OSA.distance(it, word) <= slips for it in parts)
        return is_spelt or (len(word) > 3 and any(it.endswith(word) for it in parts))

    def is_shortened(self, cut: str, word: str) -> bool:
        """`Pal. Ironside`: the cut is of another word in the same name."""
        parts = (self.words[key] for key in self.bearers(word))
        return any(it[0].startswith(cut) and it[0] not in (cut, word) for it in parts)

    def opens_a_name(self, word: str) -> bool:
        return word in self._starting

    def is_exact(self, word: str) -> bool:
        return word in self._bearers

    def is_plural(self, word: str) -> bool:
        is_slip = any(it.endswith("s") for it in self._like(word))
        return word not in self._bearers and word[1:].endswith("s") and not is_slip

    def _like(self, word: str) -> Iterable[str]:
        if word in self._bearers:
            return [word]
        if word in self._plurals:
            return [self._plurals[word]]
        if len(word) < 4 or word in _ENGLISH or not word.isalpha():
            return []
        # `scorps`, `Grapey`
        stem = re.sub(r"(?:s|y|ie)$", "", word) if len(word) > 5 else word
        if cut := [
            it for it in self.parts if it.startswith(stem) or (len(stem) > 4 and stem in it)
        ]:
            return cut
        opens_alike = len(word) > 5 and any(it.startswith(word[:4]) for it in self.parts)
        slips = 2 if len(word) > 7 or opens_alike else 1
        close = process.extract(word, self.parts, scorer=OSA.distance, score_cutoff=slips)
        found = [part for part, _, _ in close if part[0] == word[0] and len(part) > 4]
        # `scorpian`, for Radscorpion
        endings = (it for it in self.parts if len(word) > 6 and word[:3] in it[1:])
        return found or [it for it in endings if OSA.distance(it[it.rindex(word[:3]) :], word) < 2]
