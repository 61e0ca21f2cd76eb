"""Marking the tokens that name someone, a piece of gear or a verb."""

from ..words import split_number
from . import vocabulary as v
from .names import Names
from .scene import Scene
from .tokens import Token, with_counts
from .verbs import PHRASES

Found = tuple[Token, int] | None
"""A token, and the place after the words that it stands for."""
_BEFORE_A_NOUN = v.DETERMINERS | v.PREPOSITIONS
_NOT_A_SUFFIX = v.words("times time more")
_NO_OBJECT = v.PREPOSITIONS | v.COORDINATORS | v.SUBORDINATORS | v.SHOTS | v.SELVES
_AFTER_A_NAME = v.COORDINATORS | v.words("with too instead")
_PARTICLES = v.words("through down out off up around round")


class Marker:
    def __init__(self, scene: Scene, text: str, tokens: list[Token]) -> None:
        self.scene, self.text, self.tokens = scene, text, tokens
        sheet = scene.me.sheet
        self.kinds = {it.name: "item" for it in sheet.items}
        self.kinds |= {it.name: "spell" for it in sheet.spells}
        self.kinds |= dict.fromkeys(scene.weapons, "weapon")
        self.gear = Names({name: name for name in self.kinds})
        self.people = Names({key: each.name for key, each in scene.seen.items()})
        self.initials: dict[str, tuple[str, ...]] = {}
        for key, parts in self.people.words.items():
            letters = "".join(it[0] for it in parts if not it.isdecimal())
            self.initials[letters] = (*self.initials.get(letters, ()), key)
        self.numbers = {key: split_number(each.name)[1] for key, each in scene.seen.items()}
        self.marked: list[Token] = []
        self.matters: dict[str, bool] = {}
        self.used_up: set[int] = set()
        self.ranked: dict[int, str] = {}
        """The squad of which one was called `the first …`."""

    def mark(self) -> list[Token]:
        place = 0
        while place < len(self.tokens):
            token = self.tokens[place]
            found = None
            if place in self.used_up:
                place += 1
                continue
            if token.tag == "number" and self._is_calibre(place):
                token.tag, token.word, token.number = "word", f"{token.number}mm", 0
            if self.ranked and token.word in v.ORDINALS:
                found = self._next_in_rank(place)
            if token.word not in self.matters:
                self.matters[token.word] = self._may_matter(token.word)
            if not found and self.matters[token.word] and token.tag in ("word", "number"):
                found = self._person(place) or self._gear(place) or self._verb(place)
            token, place = found or (token, place + 1)
            self.marked.append(token)
        return with_counts(self.marked)

    def _is_calibre(self, place: int) -> bool:
        """`the nine`, of a 9mm pistol."""
        owned = self._word(place - 1) in v.ARTICLES and self._word(place + 1) not in v.BLOWS
        return owned and self.gear.is_exact(f"{self.tokens[place].number}mm")

    def _may_matter(self, word: str) -> bool:
        """Most of a post's words need no looking up where they stand."""
        if word in PHRASES or self.people.opens_a_name(word) or self.gear.opens_a_name(word):
            return True
        if word in v.COMMON:
            return word in v.MAKES
        return bool(
            word in self.initials or self.people.bearers(word) or self._fits(word) is not None
        )

    def _word(self, place: int) -> str:
        return self.tokens[place].word if 0 <= place < len(self.tokens) else ""

    def _span(self, place: int, end: int) -> Token:
        return Token(self._word(end - 1), self.tokens[place].start, self.tokens[end - 1].end)

    def _is_proper(self, place: int) -> bool:
        opens = not place or self.tokens[place - 1].tag not in ("word", "number")
        return self.text[self.tokens[place].start].isupper() and not opens

    def _person(self, place: int) -> Found:
        word, people = self._word(place), self.people
        whole = people.whole(self.tokens, place)
        end = place + (len(people.words[whole]) if whole else 1)
        if whole and end > place + 1 and self._word(end) not in _NOT_A_SUFFIX:
            return self._who(place, end, (whole,))
        keys = people.bearers(word) or self._initialled(place)
        if not keys:
            return self._who(place, end, (whole,)) if whole and self._is_proper(place) else None
        if self._is_common_noun(place, keys):
            return None
        end = place + 1
        while narrowed := tuple(it for it in people.bearers(self._word(end)) if it in keys):
            if self._word(end) == self._word(end - 1):
                break
            keys, end = narrowed, end + 1
        if whole and not any(self.numbers[key] for key in keys) and end == place + 1:
            keys = (whole,)
        return self._numbered(place, end, keys)

    def _initialled(self, place: int) -> tuple[str, ...]:
        """`R2` for Raider 2, and `CJ` for Concrete Jungle."""
        token = self.tokens[place]
        if len(token.word) > 3 or token.word in v.COMMON or token.word in PHRASES:
            return ()
        joined = self.text[token.end : token.end + 1].isdigit()
        if not joined and not (
            len(token.word) > 1 and self.text[token.start : token.end].isupper()
        ):
            return ()
        return self.initials.get(token.word, ())

    def _is_common_noun(self, place: int, keys: tuple[str, ...]) -> bool:
        """`the concrete wall` is not Concrete Jungle, nor `my sniper rifle` the Raider Sniper."""
        word, before = self._word(place), self._word(place - 1)
        if self.gear.whole(self.tokens, place):
            return True
        if (self.gear.is_exact(word) or word in v.ARMS) and before in v.OWNERS:
            return True
        if self._is_proper(place):
            return False
        if word in PHRASES and not self.people.whole(self.tokens, place):
            return before not in v.ARTICLES and not self.text[self.tokens[place].start].isupper()
        after_article = before in v.ARTICLES or before in ("of", "some")
        return after_article and all(map(self.scene.is_friend, keys))

    def _numbered(self, place: int, end: int, keys: tuple[str, ...]) -> Found:
        """`raider two`, `Raiders 1 and 2`, `the second raider`."""
        several = self.people.is_plural(self._word(end - 1)) and len(keys) > 1
        squad = {number: key for key in keys if (number := self.numbers[key])}
        wanted = []
        at = end + (self._word(end) in ("number", "no"))
        while squad and self._is_suffix(at):
            wanted.append(self.tokens[at].number)
            end = at + 1
            at = end + (self._word(end) == ",")
            at += self._word(at) in ("and", "&")
            closes = at + 1 >= len(self.tokens) or self.tokens[at + 1].tag != "word"
            if at == end or not (several or (closes and self._word(at).isdecimal())):
                break
        if squad and not wanted and self._word(place - 1) in v.ORDINALS and self.marked:
            place -= 1
            wanted.append(v.ORDINALS[self._word(place)])
            self.marked.pop()
            self.ranked = squad
        among = [self._word(place - it) for it in (2, 1)] == ["of", "the"] and len(self.marked) > 2
        if squad and not wanted and among and self._word(place - 3) in v.ORDINALS:
            place -= 3
            wanted.append(v.ORDINALS[self._word(place)])
            del self.marked[-3:]
        if wanted:
            known = all(number in squad for number in wanted)
            keys = tuple(squad[number] for number in wanted) if known else ()
            return self._who(place, end, keys, "listed" if len(wanted) > 1 else "")
        return self._who(place, end, keys, "plural" if several else "")

    def _next_in_rank(self, place: int) -> Found:
        """`the first raider, and then the second`."""
        key = self.ranked.get(v.ORDINALS[self._word(place)])
        end = place + 1 + (self._word(place + 1) == "one")
        closes = end >= len(self.tokens) or self.tokens[end].tag != "word"
        if key and self._word(place - 1) == "the" and (closes or self._word(end) in _AFTER_A_NAME):
            return self._who(place, end, (key,))
        return None

    def _is_suffix(self, place: int) -> bool:
        word = self._word(place)
        return (word.isdecimal() or word in v.NUMBERS) and self._word(
            place + 1
        ) not in _NOT_A_SUFFIX

    def _who(self, place: int, end: int, keys: tuple[str, ...], sense: str = "") -> Found:
        token = self._span(place, end)
        token.tag, token.word, token.choices, token.sense = "who", "", keys, sense
        return token, end

    def _gear(self, place: int) -> Found:
        word = self._word(place)
        if word in PHRASES and self._opens_a_predicate(place):
            return None
        if whole := self.gear.whole(self.tokens, place):
            return self._held(place, place + len(self.gear.words[whole]), (whole,))
        end, keys, is_gear = place, tuple(self.kinds), False
        while (fits := self._fits(self._word(end))) is not None:
            if end > place and self._word(end) in PHRASES and not set(fits) & set(keys):
                break
            keys = tuple(key for key in keys if key in fits)
            is_gear = is_gear or self._is_head(end, fits)
            end += 1
        return self._held(place, end, keys) if is_gear else None

    def _opens_a_predicate(self, place: int) -> bool:
        """`I knife him`, and `heal Velvet` by someone who has a spell called Heal."""
        before = self.marked[-1] if self.marked else None
        if before and (before.tag == "verb" or before.word in _BEFORE_A_NOUN):
            return False
        after = self._word(place + 1)
        if after in v.NUMBERS and not self.gear.bearers(self._word(place)):
            return True
        return after in v.OBJECTS or after in ("the", "at") or bool(self.people.bearers(after))

    def _fits(self, word: str) -> tuple[str, ...] | None:
        """The gear that a word may describe, or None if it is no word for gear."""
        scene = self.scene
        if word in v.ANY_GUN:
            return scene.guns
        if word in v.HANDGUNS:
            return self.gear.bearers("pistol") + self.gear.bearers("revolver")
        if keys := self.gear.bearers(word):
            return keys
        if word in ("blade", "weapon"):
            return scene.blades if word == "blade" else scene.weapons
        return () if word in v.MAKES or _is_arms(word) else None

    def _is_head(self, place: int, fits: tuple[str, ...]) -> bool:
        """`rifle` and `9mm` name a weapon alone; `hunting` does not."""
        word = self._word(place)
        if _is_arms(word) or word in v.ANY_GUN | v.HANDGUNS or word in ("blade", "weapon"):
            return True
        last = any(self.gear.words[key][-1][:2] == word[:2] for key in fits)
        return last or (bool(fits) and self._is_proper(place))

    def _held(self, place: int, end: int, keys: tuple[str, ...]) -> Found:
        token = self._span(place, end)
        if token.word in v.SUPPLIES and not keys:
            return token, end
        token.tag, token.word, token.choices = "gear" if keys else "lacking", "", keys
        token.sense = self.kinds[keys[0]] if keys else "weapon"
        return token, end

    def _verb(self, place: int) -> Found:
        for rest, sense in PHRASES.get(self._word(place), ()):
            if rest[:1] == ["_"]:
                end = place + 1 if self._is_split(place, rest[1:], sense) else 0
            else:
                end = self._past(place + 1, rest)
            if end:
                token = self._span(place, end)
                token.tag, token.word, token.sense = "verb", self._word(place), sense
                return token, end
        return None

    def _past(self, place: int, words: list[str]) -> int:
        """The place after these words, or 0 if they do not stand here."""
        for word in words:
            place += self._word(place) in v.ARTICLES
            if self._word(place) != word:
                return 0
            place += 1
        return place

    def _is_split(self, verb: int, tail: list[str], sense: str) -> bool:
        """`lets him have it`. The tail is used up, unless it leads on to an object of its own."""
        for place in range(verb + 2, min(verb + 5, len(self.tokens))):
            last = self.tokens[place - 1]
            if last.tag not in ("word", "number") or last.word in _NO_OBJECT:
                break
            if self._word(place) == tail[0] and (end := self._past(place, tail)):
                governs = self._word(end) in v.ARTICLES | {"of"} and sense != "fetch"
                if tail[-1] in _PARTICLES and governs:
                    break
                if tail[-1] in _PARTICLES or tail[-1] not in v.PREPOSITIONS:
                    self.used_up.update(range(place, end))
                return True
        return False


def _is_arms(word: str) -> bool:
    calibre = word[:1] in ".0123456789" and (word.endswith("mm") or word[:-1].startswith("."))
    return calibre or word.removesuffix("s") in v.ARMS or word in v.ARMS
