"""Finding the author's weapons, items and spells in a post, and weapons that they lack."""

from itertools import pairwise

from . import vocabulary as v
from .finders import Finder, Found
from .inflection import is_inflected, tenses
from .verbs import PHRASES

_BEFORE_A_NOUN = v.DETERMINERS | v.PREPOSITIONS
_ANY_WEAPON = v.ANY_GUN | v.words("blade weapon")
_NO_MAKE = v.COMMON - v.SCENERY - {"beam", "ray"} | v.LOOKS | v.MAGIC
_ADJECTIVE_ENDINGS = ("y", "ed", "ing", "ful", "ous", "less", "ish", "est", "ic")
_OF_A_BODY = v.words("bare own hind rear back front")
_EVERYDAY = v.words("bottle stick sticks")
"""A weapon only to someone who has one that goes by it."""
_ONES_OWN = v.OWNERS.union(v.NUMBERS, ["the"])
_CHEMS = v.words("buck dash rage fixer steady psycho")
"""Other words too, unless they are taken as a chem is."""
_TAKING = tenses("inhale inject huff chew")
_DOSING = v.words("some of a the my his her") | tenses("take pop use") | _TAKING


class Gear(Finder):
    def may_open(self, word: str) -> bool:
        if word in _CHEMS or self._calibre(word) or self._fits(word) is not None:
            return True
        return any(word in it for it in self.gear.words.values())

    def find(self, place: int) -> Found:
        self._respell(place)
        word = self.word(place)
        if word in _EVERYDAY and not self._is_ones_own(place):
            return None
        is_bare = word in v.HOOVES and self.word(place - 1) in _OF_A_BODY
        if is_bare or (word in PHRASES and self._opens_a_predicate(place)):
            return None
        if whole := self.gear.whole(self.tokens, place):
            return self._held(place, place + len(self.gear.words[whole]), (whole,))
        # `the lever-action`, `the beam pistol`
        pair = (word, self.word(place + 1))
        cut = tuple(key for key, it in self.gear.words.items() if pair in pairwise(it))
        if cut and self._fits(self.word(place + 2)) is None:
            return self._held(place, place + 2, cut)
        end, keys, is_gear = place, tuple(self.scene.kinds), False
        while (fits := self._fits(self.word(end))) is not None:
            if end > place and self.word(end) in PHRASES and not set(fits) & set(keys):
                break
            keys = tuple(key for key in keys if key in fits)
            is_gear = is_gear or self._is_head(end, fits)
            end += 1
        return self._held(place, end, keys) if is_gear else None

    def _is_ones_own(self, place: int) -> bool:
        """`the bottle` is the author's molotov. `A bottle` may be any, unless that is in hand."""
        word, before = self.word(place), self.word(place - 1)
        is_held = before in ("a", "") and self.scene.me.drawn in (self._fits(word) or ())
        return is_held or before in _ONES_OWN or self.gear.is_exact(word)

    def _respell(self, place: int) -> None:
        """`the nine` is a 9mm pistol, and `some Buck` a chem."""
        token, before = self.tokens[place], self.word(place - 1)
        is_owned = before in v.ARTICLES and self.word(place + 1) not in v.BLOWS
        if token.tag == "number" and is_owned and (calibre := self._calibre(token.word)):
            token.tag, token.word, token.number = "word", calibre, 0
        elif token.word in _CHEMS and not self.gear.is_exact(token.word):
            is_labelled = self.word(place + 1 + (self.word(place + 1) == "(")) in v.SUPPLIES
            is_taken = not _TAKING.isdisjoint((before, self.word(place - 2)))
            is_taken &= self.word(place + 1) not in v.INWARD
            if is_labelled or (before in _DOSING and (is_taken or self.is_proper(place))):
                token.word = "chem"

    def _calibre(self, number: str) -> str:
        spellings = (f"{v.NUMBERS.get(number, number)}mm", f".{number}")
        return next(filter(self.gear.is_exact, spellings), "")

    def _opens_a_predicate(self, place: int) -> bool:
        """`I knife him`, and `heal Velvet` by someone who has a spell called Heal."""
        before = self.marked[-1] if self.marked else None
        if before and (before.tag == "verb" or before.word in _BEFORE_A_NOUN):
            return False
        after = self.word(place + 1)
        if after in v.NUMBERS and not self.gear.bearers(self.word(place)):
            return True
        its_own, others = self.gear.bearers(self.word(place)), self._fits(after)
        if not is_inflected(after) and others and set(its_own).isdisjoint(others):
            return True  # `fire shotgun`, by someone who also has a fire axe
        if after in v.PREPOSITIONS and is_inflected(self.word(place)):
            return not (before and before.tag == "number")
        return after in v.OBJECTS or after in ("the", "at") or bool(self.people.bearers(after))

    def _fits(self, word: str) -> tuple[str, ...] | None:
        """The gear that a word may describe, or None if it is no word for gear."""
        scene = self.scene
        if word in v.ANY_GUN:
            return scene.guns
        if word == "energy" and any(map(scene.is_energy, scene.weapons)):
            return tuple(filter(scene.is_energy, scene.weapons))
        if word in v.NICKNAMES:
            kinds = v.NICKNAMES[word]
            alike = tuple(it for it in scene.weapons if kinds.intersection(self.gear.words[it]))
            if word in _EVERYDAY:
                return alike or None
            return self.gear.bearers(word) if self.gear.is_exact(word) else alike
        if keys := self.gear.bearers(word):
            return keys
        if word in ("blade", "weapon"):
            return scene.blades if word == "blade" else scene.weapons
        if word in v.MAKES or _is_arms(word):
            return tuple(it for it in scene.weapons if word in self.gear.words[it])
        return None

    def _is_head(self, place: int, fits: tuple[str, ...]) -> bool:
        """`rifle` and `9mm` name a weapon alone; `hunting` does not."""
        word = self.word(place)
        if _is_arms(word) or word in v.NICKNAMES or word in _ANY_WEAPON:
            return True
        last = any(self.gear.words[key][-1][:2] == word[:2] for key in fits)
        last |= any("".join(self.gear.words[key]) == word for key in fits)
        # A long word is seldom an everyday one: `the recharger`, but not `to the bone`.
        is_telling = len(word) > 6 and self.gear.is_exact(word) and not word.endswith(("ing", "al"))
        after = self.word(place + 1)
        is_telling &= word not in v.SUPPLIES and (not after.isalpha() or after in v.COMMON)
        return last or is_telling or (bool(fits) and self.is_proper(place))

    def _is_a_make(self, place: int) -> bool:
        """The `dart` of `my dart gun`: no adjective, so it names a weapon of another kind."""
        word = self.word(place)
        is_an_adjective = word.endswith(_ADJECTIVE_ENDINGS) and word not in v.MAKES
        if not word.isalpha() or word in _NO_MAKE or is_an_adjective:
            return False
        is_owned = self.word(place - 1) in v.ARTICLES
        return is_owned and self.marked[-1].start == self.tokens[place].start

    def _held(self, place: int, end: int, keys: tuple[str, ...]) -> Found:
        kind = self.scene.kinds[keys[0]] if keys else "weapon"
        is_vague = end == place + 1 and self.word(place) in v.ARMS | _ANY_WEAPON
        is_its_own = any(self.gear.resembles(self.word(place - 1), key) for key in keys)
        if keys and is_vague and not is_its_own and self._is_a_make(place - 1):
            self.marked.pop()
            place, keys = place - 1, ()
        token = self.span(place, end)
        is_pronoun = token.word == "mine" and self.word(place - 1) != "a" and end == place + 1
        if keys or not (is_pronoun or token.word in v.SUPPLIES):
            token.tag, token.word = "gear" if keys else "lacking", ""
            token.choices, token.sense = keys, kind
        return token, end


def _is_arms(word: str) -> bool:
    calibre = word[:1] in ".0123456789" and (word.endswith("mm") or word[:-1].startswith("."))
    return calibre or word.removesuffix("s") in v.ARMS or word in v.ARMS
