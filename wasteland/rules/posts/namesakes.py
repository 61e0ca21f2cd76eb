"""Telling a word of someone's name from the same word in its everyday sense."""

from . import vocabulary as v
from .finders import Finder
from .inflection import is_inflected
from .verbs import ATTACKS, PHRASES

_BEFORE_A_TARGET = v.words("at on other each")


class Namesakes(Finder):
    def is_no_name(self, place: int, keys: tuple[str, ...]) -> bool:
        """`the concrete wall` is not Concrete Jungle, nor `my sniper rifle` the Raider Sniper."""
        word, before = self.word(place), self.word(place - 1)
        is_part = not self.people.whole(self.tokens, place)
        is_plural = self.people.is_plural(word) and len(keys) == 1
        if self._is_gear(place):
            return True
        if is_plural and self.scene.is_friend(keys[0]):
            return not self.gear.bearers(self.word(place + 1))
        if word in PHRASES and (is_plural or (is_part and self._governs(place))):
            return True
        if self.is_proper(place):
            return False
        if is_part and (word in PHRASES or word in v.NAMESAKES):
            before = self.word(place - 2) if before in v.LOOKS else before
            is_introduced = word not in v.NAMESAKES and before in v.ARTICLES
            return not (is_introduced or self.is_capital(place) or self._is_aimed_at(place))
        after_article = before in v.ARTICLES or before in ("of", "some")
        return after_article and all(map(self.scene.is_friend, keys))

    def is_a_name(self, place: int, end: int) -> bool:
        """Whether a name that is all common words is meant: `Lucky reloads`, `@Hope`."""
        verb = self.word(end)
        acts = verb in PHRASES and is_inflected(verb)
        acts &= verb not in v.SHOTS or self.word(end + 1) in ("at", "the")
        is_marked = acts or self.word(place) in v.SHOTS or self.follows(place, "@")
        return self.is_proper(place) or (is_marked and self.is_capital(place))

    def _is_gear(self, place: int) -> bool:
        word, is_owned = self.word(place), self.word(place - 1) in v.OWNERS
        if self.gear.whole(self.tokens, place) or (is_owned and word in v.ARMS):
            return True
        return self.gear.is_exact(word) and (is_owned or not self.people.is_exact(word))

    def _governs(self, place: int) -> bool:
        """`Draw the knife` is an order, even beside someone called Quick Draw."""
        after = self.word(place + 1)
        is_object = after in v.ARTICLES - {"'s"} or bool(self.gear.bearers(after))
        return is_object and not self.is_proper(place)

    def _is_aimed_at(self, place: int) -> bool:
        """`shoot drone`, `guard b`, `… Trooper 2, drone`."""
        after = self.word(place + 1)
        if self.is_a_letter(place + 1):
            return True
        if self.word(place - 1) == ",":
            return not after.isalpha() and any(map(self.scene.is_hostile, self.marked[-2:-1]))
        leads = any(it.sense in ATTACKS or it.word in _BEFORE_A_TARGET for it in self.marked[-1:])
        return leads and after not in v.ARTICLES
