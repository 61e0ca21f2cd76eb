"""Finding the combatants in a post."""

from . import vocabulary as v
from .finders import Finder, Found, Page
from .inflection import is_inflected
from .namesakes import Namesakes
from .verbs import PHRASES

_NOT_A_SUFFIX = v.words("times time more")
_CHARACTERS = v.words("character char pc hero heroine pony mare stallion unicorn pegasus zebra")
_POINTING = v.words("a an the that both")
_COMPANIONS = v.words("friend friends buddy buddies pal partner")
_KINDS = _COMPANIONS.union(v.SPECIES, ("my", "our"))
_SHARING = v.words("get catch take eat")


class People(Finder):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.namesakes = Namesakes(page)
        self.initials: dict[str, tuple[str, ...]] = {}
        self.letters: dict[str, tuple[str, ...]] = {}
        for key, parts in self.people.words.items():
            if parts[1:] and len(last := parts[-1]) == 1 and last.isalpha() and last != "i":
                self.letters[last] = (*self.letters.get(last, ()), key)
            letters = "".join(it[0] for it in parts if not it.isdecimal())
            self.initials[letters] = (*self.initials.get(letters, ()), key)
        self.numbers = {
            key: int(it[-1]) if it[1:] and it[-1].isdecimal() else 0
            for key, it in self.people.words.items()
        }
        self.ranked: dict[int, str] = {}
        """The squad of which one was called `the first …`."""

    def may_open(self, word: str) -> bool:
        is_a_rank = word in v.ORDINALS or word == "number" or word.isdecimal()
        if is_a_rank or self.people.opens_a_name(word):
            return True
        is_a_kind = word.removesuffix("s") in v.STRANGERS or word in _KINDS
        is_short = word in self.initials or word in self.letters or self._is_the_author(word)
        return is_a_kind or is_short or bool(self.people.bearers(word))

    def find(self, place: int) -> Found:
        word, people = self.word(place), self.people
        if word in ("my", "our"):
            is_mine = self.word(place + 1) in _CHARACTERS
            return self._who(place, place + 2, (self.scene.me.id,)) if is_mine else None
        if short := self._shortened(place):
            return self._who(place, place + 1, short)
        if word in v.ORDINALS and (ranked := self._next_in_rank(place)):
            return ranked
        if word == "number" and (key := self._by_number(place + 1)):
            return self._who(place, place + 2, (key,))
        is_listed = self.word(place - 1) in (",", "then", "with")
        if is_listed and self.follows(place, "#") and (key := self._by_number(place)):
            return self._who(place, place + 1, (key,))
        whole = people.whole(self.tokens, place)
        end = place + (len(people.words[whole]) if whole else 1)
        if self.word(end - 1) == "a" and not self.is_a_letter(end - 1):
            whole = ""
        if whole and end > place + 1 and self.word(end) not in _NOT_A_SUFFIX:
            return self._who(place, end, (whole,))
        keys = people.bearers(word) or self._initialled(place) or self._of_species(place)
        keys = keys or (() if whole else self._opened(place))
        if not keys and self._is_a_stranger(place) and not self.gear.is_exact(word):
            return self._who(place, place + 1, ())
        if not keys:
            is_named = whole and self.namesakes.is_a_name(place, end)
            return self._who(place, end, (whole,)) if is_named else None
        if self.namesakes.is_no_name(place, keys):
            return None
        # `the slaver boss` is not the Raider Boss.
        kind = self.word(place - 1)
        if not whole and kind in v.STRANGERS and self.marked and self.marked[-1].word == kind:
            self.marked.pop()
            return self._who(place - 1, place + 1, ())
        keys, end = self._narrowed(place + 1, keys)
        if whole and not any(self.numbers[key] for key in keys) and end == place + 1:
            keys = (whole,)
        return self._numbered(place, end, keys)

    def join_subjects(self, verb: int) -> None:
        """`Raider 1 and Grapeshot each get a bullet` has one subject."""
        shares = self.word(verb) == "each" and self.word(verb + 1) in _SHARING
        if not (shares or self.word(verb) in ("get", "are", "were")):
            return
        last = self.marked[-1]
        if [it.word or it.tag for it in self.marked[-4:-1]] == ["who", ",", "and"]:
            del self.marked[-3]
        while [it.word or it.tag for it in self.marked[-3:-1]] in (["who", "and"], ["who", ","]):
            first = self.marked[-3]
            keys = first.choices + last.choices
            is_exact = len(first.choices) == 1 and (len(keys) == 2 or last.sense == "listed")
            if not is_exact or any(map(self.scene.is_friend, keys)):
                return
            last.start, last.choices, last.sense = first.start, keys, "listed"
            del self.marked[-3:-1]

    def _shortened(self, place: int) -> tuple[str, ...]:
        """The `B` of `Ganger A, then B`, and a nickname for the author."""
        word, after, is_capital = self.word(place), self.word(place + 1), self.is_capital(place)
        if word in self.letters and is_capital and not after.isdecimal():
            is_alone = not after.isalpha() or after in v.AFTER_A_LETTER
            return self.letters[word] if is_alone or word != "a" or self.is_proper(place) else ()
        is_name = is_capital and word not in PHRASES and len(word) > 2
        is_name |= after in PHRASES and is_inflected(after)
        is_mine = is_name and self._is_the_author(word) and not self.people.bearers(word)
        return (self.scene.me.id,) if is_mine else ()

    def _opened(self, place: int) -> tuple[str, ...]:
        """Common words with a capital: `Two-Bit` for Two-Bit Tom, `at Lucky` for Lucky Seven."""
        if not self.is_capital(place):
            return ()
        is_filler = self.word(place) in v.FILLERS and self.word(place) not in v.QUALITIES
        is_alone = self.word(place - 1) in v.TOWARDS and not is_filler
        is_alone &= not (self.word(place + 1).isalpha() and self.is_capital(place + 1))
        opening = [self.word(place), self.word(place + 1)][: 1 if is_alone else 2]
        return tuple(key for key, it in self.people.words.items() if it[: len(opening)] == opening)

    def _is_the_author(self, word: str) -> bool:
        """`Rhu`, for Rhubarb: a cut that would be too bold for anyone else."""
        stem = word[:-1] if len(word) == 4 and word[-1] in "ey" else word
        is_cut = any(it.startswith(stem) for it in self.people.words[self.scene.me.id])
        return len(word) > 1 and is_cut and word not in v.COMMON

    def _narrowed(self, end: int, keys: tuple[str, ...]) -> tuple[tuple[str, ...], int]:
        """Those whom the following words fit too, and the place after those words."""
        people = self.people
        while (word := self.word(end)) != self.word(end - 1):
            if word in PHRASES and not any(word in people.words[it] for it in keys):
                break
            fitting = tuple(it for it in people.bearers(word) if it in keys)
            if self.word(end + 1) not in _NOT_A_SUFFIX:
                fitting = fitting or tuple(it for it in keys if people.goes_on(word, it))
            if not fitting:
                break
            keys, end = fitting, end + 1
        if self.is_a_letter(end) and any(len(people.words[it][-1]) == 1 for it in keys):
            keys, end = tuple(it for it in keys if people.words[it][-1] == self.word(end)), end + 1
        # `the glowing one`
        is_described = self.word(end - 1).endswith(("ing", "ed"))
        is_described |= self.word(end - 2) == "the" and self.word(end + 1) in ("first", "last")
        return keys, end + (self.word(end) == "one" and is_described)

    def _is_a_stranger(self, place: int) -> bool:
        """`the griffon` and `his friend`, but not `the sniper rifle` or `the guard tower`."""
        word, before, after = (self.word(place + it) for it in (0, -1, 1))
        if word in _COMPANIONS:
            return before == "his" and self.word(place - 2) == "and"
        is_noun = after in v.COMMON - v.SCENERY or after in PHRASES or not after.isalpha()
        return word.removesuffix("s") in v.STRANGERS and before in _POINTING and is_noun

    def _of_species(self, place: int) -> tuple[str, ...]:
        """`the bug`, of a Radscorpion."""
        if self.word(place) not in v.SPECIES:
            return ()
        if {self.word(place - 1), self.word(place - 2)}.isdisjoint(("the", "that", "this")):
            return ()
        if self.word(place + 1) in v.STRANGERS:  # `the robot dog` is a dog.
            return ()
        kin = self.people.ending_in(v.SPECIES[self.word(place)])
        kin = tuple(it for it in kin if it in self.scene.foes)
        last = next((it.choices for it in reversed(self.marked) if self.scene.is_hostile(it)), ())
        return last if len(last) == 1 and last[0] in kin else kin

    def _initialled(self, place: int) -> tuple[str, ...]:
        """`R2` for Raider 2, and `CJ` for Concrete Jungle."""
        token = self.tokens[place]
        if len(token.word) > 3 or token.word in v.COMMON or token.word in PHRASES:
            return ()
        joined = self.text[token.end : token.end + 1].isdigit()
        keys = self.initials.get(token.word, ())
        is_meant = self.text[token.start : token.end].isupper() or keys == (self.scene.me.id,)
        return keys if joined or (is_meant and len(token.word) > 1) else ()

    def _numbered(self, place: int, end: int, keys: tuple[str, ...]) -> Found:
        """`raider two`, `Raiders 1 and 2`, `the second raider`."""
        several = self.people.is_plural(self.word(end - 1)) and len(keys) > 1
        squad = {number: key for key in keys if (number := self.numbers[key])}
        wanted = []
        at = end + (self.word(end) in ("number", "no"))
        # `gives the raiders one bullet each`, `gives the first raider two bullets`
        is_named = several or self.word(place - 1) in v.ORDINALS or self.word(place - 1) == "each"
        is_named |= self.word(place - 1) == "that" and self.word(at + 1) in v.SHOTS
        is_a_count = is_named and self.word(at + 1) not in ("and", "&", ",")
        while squad and self._is_suffix(at) and not is_a_count:
            wanted.append(self.tokens[at].number)
            end = at + 1
            at = end + (self.word(end) == ",")
            at += self.word(at) in ("and", "&")
            closes = at + 1 >= len(self.tokens) or self.tokens[at + 1].tag != "word"
            if (
                at == end
                or self.word(at + 1) in v.SHOTS
                or not (several or (closes and self.word(at).isdecimal()))
            ):
                break
        if squad and not wanted and self.word(place - 1) in v.ORDINALS and self.marked:
            place -= 1
            wanted.append(v.ORDINALS[self.word(place)])
            self.marked.pop()
            self.ranked = squad
        # `the second of the two raiders`
        back = 3 + (self.word(place - 1) in v.NUMBERS)
        among = self.word(place - back + 1) == "of" and self.word(place - back) in v.ORDINALS
        if squad and not wanted and among:
            place -= back
            wanted.append(v.ORDINALS[self.word(place)])
            del self.marked[-back:]
        if wanted:
            known = all(number in squad for number in wanted)
            keys = tuple(squad[number] for number in wanted) if known else ()
            return self._who(place, end, keys, "listed" if len(wanted) > 1 else "")
        return self._who(place, end, keys, "plural" if several else "")

    def _next_in_rank(self, place: int) -> Found:
        """`the first raider, and then the second`."""
        key = self.ranked.get(v.ORDINALS[self.word(place)])
        end = place + 1 + (self.word(place + 1) == "one")
        closes = end >= len(self.tokens) or self.tokens[end].tag != "word"
        if key and self.word(place - 1) == "the" and (closes or self.word(end) in v.AFTER_A_NAME):
            return self._who(place, end, (key,))
        return None

    def _by_number(self, place: int) -> str:
        """`both raiders, number 1 first`."""
        crowds = (it for it in reversed(self.marked) if it.tag == "who" and it.choices[1:])
        squad = next((it.choices for it in crowds), ())
        number = self.tokens[place].number if self._is_suffix(place) else 0
        return next((it for it in squad if number and self.numbers[it] == number), "")

    def _is_suffix(self, place: int) -> bool:
        word = self.word(place)
        is_number = word.isdecimal() or word in v.NUMBERS
        return is_number and self.word(place + 1) not in _NOT_A_SUFFIX

    def _who(self, place: int, end: int, keys: tuple[str, ...], sense: str = "") -> Found:
        token = self.span(place, end)
        token.tag, token.word, token.choices, token.sense = "who", "", keys, sense
        return token, end
