"""Marking the tokens that name someone, a piece of gear or a verb."""

from collections.abc import Callable
from itertools import zip_longest

from . import vocabulary as v
from .finders import Finder, Found, Page
from .gear import Gear
from .names import Names
from .people import People
from .scene import Scene
from .tokens import Token, scan, with_counts
from .verbs import PHRASES

_COMPOUNDS = v.words("""mintal mintals stealthbuck medx radx radaway medkit stimpak stimpack
    sixshooter submachine powerhoof""")
_NO_OBJECT = v.PREPOSITIONS | v.COORDINATORS | v.SUBORDINATORS | v.SHOTS | v.SELVES
_NO_NOUNS = v.DIRECTIONS | v.words("clear close closer open moving off")
_PARTICLES = v.words("through down out off up around round")
_BETWEEN_ORDERS = v.words(", + / |")
_PASSED_OVER = v.ARTICLES | {"some"}


def mark(scene: Scene, text: str) -> list[Token]:
    names = Names({key: each.name for key, each in scene.seen.items()})
    gear = Names({name: name for name in scene.kinds})
    tokens = _with_compounds(scan(text, scene.unit), _COMPOUNDS.union(names.parts, gear.parts))
    tokens = _without_initials(tokens, text, names)
    page = Page(scene, text, tokens, names, gear)
    people, verbs = People(page), _Verbs(page)
    finders = (people, Gear(page), verbs)
    # Most of a post's words need no looking up where they stand.
    finds: dict[str, list[Callable[[int], Found]]] = {
        word: [it.find for it in finders if it.may_open(word)]
        for word in {it.word for it in tokens if it.tag in ("word", "number")}
    }
    place = 0
    while place < len(tokens):
        token, start, place = tokens[place], place, place + 1
        if start in verbs.used_up:
            continue
        for find in finds.get(token.word, ()):
            if found := find(start):
                token, place = found
                break
        page.marked.append(token)
        if token.tag == "who":
            people.join_subjects(place)
    return _with_bare_costs(with_counts(_named_once(page.marked)))


def _named_once(tokens: list[Token]) -> list[Token]:
    """`the raider (Raider 2)` is one name."""
    kept: list[Token] = []
    for token in tokens:
        kept.append(token)
        if token.tag == "close" and [it.tag for it in kept[-4:-1]] == ["who", "open", "who"]:
            vague, _, exact, _ = kept[-4:]
            if not vague.sense and exact.choices and set(exact.choices) <= set(vague.choices):
                vague.choices, vague.end = exact.choices, token.end
                del kept[-3:]
    return kept


def _with_bare_costs(tokens: list[Token]) -> list[Token]:
    """In `cover 1, shoot him 3` both are costs, since nobody counts how often they take cover."""
    ends, prices_a_deed, senses = [], False, set()
    tags = {it.tag for it in tokens}
    for before, token, after in zip_longest(tokens[:-1], tokens[1:], tokens[2:]):
        senses.add(before.sense)
        closes = not after or after.tag in ("stop", "close") or after.word in _BETWEEN_ORDERS
        is_a_sum = before.word == ":" or (before.word == "=" and "cost" in tags)
        if token.tag == "number" and len(token.word) == 1 and closes and not is_a_sum:
            ends.append(token)
            prices_a_deed |= not senses.isdisjoint(("cover", "reload", "draw", "move"))
        if token.tag == "stop" or (token.word in _BETWEEN_ORDERS and not _is_a_figure(after)):
            senses.clear()
    for token in ends if prices_a_deed and ends[1:] else ():
        token.tag = "cost"
    return tokens


def _is_a_figure(token: Token | None) -> bool:
    return bool(token and token.tag == "number" and token.word.isdecimal())


def _with_compounds(tokens: list[Token], compounds: frozenset[str]) -> list[Token]:
    """`Iron Jaw`, `shot gun` and `stealth buck` are one word each."""
    joined = tokens[:1]
    for token in tokens[1:]:
        last = joined[-1]
        if last.word + token.word in compounds:
            last.word, last.end, last.tag = last.word + token.word, token.end, "word"
        else:
            joined.append(token)
    return joined


def _without_initials(tokens: list[Token], text: str, names: Names) -> list[Token]:
    """The stop in `F. Ghoul 2` ends no sentence."""
    dropped = set()
    for cut, stop, name in zip(tokens, tokens[1:], tokens[2:], strict=False):
        is_cut = stop.word == "." and len(cut.word) < 5 and text[cut.start].isupper()
        if is_cut and cut.word not in v.COMMON and not names.bearers(cut.word):
            dropped |= {cut, stop} if names.is_shortened(cut.word, name.word) else set()
    return [it for it in tokens if it not in dropped] if dropped else tokens


class _Verbs(Finder):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.used_up: set[int] = set()
        """The places of the later parts of split verbs."""

    def may_open(self, word: str) -> bool:
        return word in PHRASES

    def find(self, place: int) -> Found:
        for rest, sense in PHRASES.get(self.word(place), ()):
            if rest[:1] == ["_"]:
                end = place + 1 if self._is_split(place, rest[1:], sense) else 0
            else:
                end = self._past(place + 1, rest)
            if end:
                token = self.span(place, end)
                # The preposition may have gone into the last verb: `makes for cover`.
                is_noun = self.word(place - 1) in ("for", "into", "of", "as") and sense == "cover"
                token.tag = "word" if is_noun else "verb"
                token.word, token.sense = self.word(place), sense
                return token, end
        return None

    def _past(self, place: int, words: list[str]) -> int:
        """The place after these words, or 0 if they do not stand here."""
        for word in words:
            # `got a clear line` is not `got clear`.
            place += self.word(place) in _PASSED_OVER and word not in _NO_NOUNS
            # `draws the fire axe` draws no fire.
            if self.word(place) != word or self.gear.whole(self.tokens, place):
                return 0
            place += 1
        return place

    def _is_split(self, verb: int, tail: list[str], sense: str) -> bool:
        """`lets him have it`. The tail is used up, unless it leads on to an object of its own."""
        for place in range(verb + 2, min(verb + 5, len(self.tokens))):
            last = self.tokens[place - 1]
            if last.tag not in ("word", "number") or last.word in _NO_OBJECT:
                break
            if self.word(place) == tail[0] and (end := self._past(place, tail)):
                governs = self.word(end) in v.ARTICLES | {"of"} and sense != "fetch"
                if tail[-1] in _PARTICLES and governs:
                    break
                if tail[-1] in _PARTICLES or tail[-1] not in v.PREPOSITIONS:
                    self.used_up.update(range(place, end))
                return True
        return False
