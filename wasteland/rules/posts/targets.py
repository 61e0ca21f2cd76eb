"""Working out whom an attack is aimed at, and where."""

from itertools import pairwise

from ..actions import Action
from ..refusal import Refused
from ..words import listed
from . import vocabulary as v
from .clauses import Clause
from .phrases import Phrase
from .scene import Scene, quoted
from .tokens import Token
from .verbs import ATTACKS

_KNOWN = v.FILLERS | v.BODY | v.MAGIC | v.HOOVES | v.INSULTS | v.OBJECTS | v.FRONT_MATTER
_KNOWN |= v.FIRST_PERSON | v.THIRD_PERSON | v.AUXILIARIES | v.EPITHETS
_KNOWN |= (
    set(v.ORDINALS)
    | v.UNCOUNTED
    | v.words("trigger sights blast hook hole holes followed treatment worth keeping")
)
_COMPARED = v.words("nearest closest weakest biggest strongest random any whichever next")
_DRIVEN = v.words("in between across through home")
_BELONGINGS = v.STRANGERS | v.PEOPLE | v.SCENERY | v.words("pet friend buddy pal brother sister")
_PAIR = ("former", "latter")


class Targets:
    """Remembers who was last spoken of, so that `him` has a meaning."""

    def __init__(self, scene: Scene, text: str) -> None:
        self.scene, self.text = scene, text
        self.recent: list[Token] = []
        """The opponents in the last sentence that named any."""
        self.sentence = 0
        self.passed_over = False
        """They were named as someone else's business, or as whom not to attack."""
        self.friend = ""
        self.aimed: list[Token] = []
        self.last = ""
        """The last one attacked."""

    def answer(self, quote: list[Token]) -> None:
        """`him` may be the one opponent in the quote that a post answers."""
        foes = self.opponents(quote)
        if len({it.choices for it in foes}) == 1 and len(foes[0].choices) == 1:
            self.recent, self.passed_over = foes[:1], True

    def note(self, clause: Clause) -> None:
        # `spots the turret and fires at it`
        seen = clause.tail if clause.lemma in ("spot", "notice") and not self.recent else []
        if seen[1:] and clause.words.isdisjoint(v.INWARD) and all(it.tag == "word" for it in seen):
            self.recent = [Token("", seen[0].start, seen[-1].end, "who")]
        for token in clause.tagged("who"):
            after = [it.word for it in clause.tokens if it.start >= token.end][:3]
            if clause.sense == "aim" and after[:1] == ["'s"] and _BELONGINGS.intersection(after):
                self.recent = [Token("", token.start, clause.tokens[-1].end, "who")]
            elif self.scene.is_hostile(token):
                if clause.mood == "does not" and self.last and clause.tokens[0].word == "not":
                    continue
                if "other" in clause.words and not token.sense and len(token.choices) == len(_PAIR):
                    token.choices = tuple(it for it in token.choices if it != self.last)
                turns = "but" in clause.joints and token is clause.subject
                remains = "which" in clause.joints and bool(clause.words & {"left", "leaves"})
                turns = turns or remains
                if clause.sentence != self.sentence or clause.doer == "me" or turns:
                    self.recent, self.sentence = [], clause.sentence
                self.recent.append(token)
                ignored = clause.verb and clause.verb.word.startswith(("ignor", "leav", "left"))
                by_another = clause.doer == "other" and token is not clause.subject
                # Once an attack is made, the next does not turn on whoever is merely mentioned.
                is_aside = self.last and (clause.doer != "me" or clause.sense == "idle")
                is_denied = clause.mood == "does not" or "later" in clause.words
                self.passed_over = bool(
                    (ignored and not remains) or by_another or is_aside or is_denied
                )
            elif len(token.choices) == 1 and token.choices != (self.scene.me.id,):
                self.friend = token.choices[0]

    def aim(self, tokens: list[Token]) -> None:
        """`aims at the head and fires`: the attack to come takes its target from here."""
        self.aimed = tokens
        ways = ("at", "on", "track", "tracks", "tracked", "target", "targets", "targeted")
        toward = next((n for n, it in enumerate(tokens[:-1]) if it.word in ways), None)
        if toward is not None and not self.opponents(tokens) and not _pointer(tokens):
            self.recent = [Token("", tokens[toward].end + 1, tokens[-1].end, "who")]

    def patient(self, phrase: Phrase) -> str:
        """Whom an item or spell is for; empty for its user."""
        for token in phrase.tokens:
            if token.tag == "who" and token.choices != (self.scene.me.id,):
                return self.resolve(token, set())[0]
        words = [it.word for it in phrase.tokens if it.tag != "cost"]
        gives = phrase.head.sense in ("deliver", "heal") and "her" in words
        if not ("him" in words or words[-1:] == ["her"] or gives):
            return ""
        if not self.friend:
            raise Refused(f"Who is {quoted(phrase.words)} for?")
        return self.friend

    def opponents(self, tokens: list[Token]) -> list[Token]:
        return [it for it in tokens if it.tag == "who" and self.scene.is_hostile(it)]

    def in_phrase(self, tokens: list[Token], words: str) -> list[str]:
        """Those whom the words name or point to; nobody, if they leave it unsaid."""
        said = {it.word for it in tokens}
        named = [it for it in self.opponents(tokens) if not _is_landmark(tokens, it)]
        pointer = None if named else _pointer(tokens)
        pointed = pointer is not None
        mark = named[0] if named else pointer
        before = tokens[: tokens.index(mark)] if mark else tokens
        before = [it for it in before if it.word not in _PAIR or len(self.recent) != len(_PAIR)]
        if _has_stranger(before, named=bool(mark)) or (pointed and said & _COMPARED):
            raise Refused(f"Who is the target of {quoted(words)}? Nobody in this fight fits.")
        if said & {"except", "excluding", "besides"}:
            raise Refused(f"Who is the target of {quoted(words)}? Name each one.")
        if len({it.choices for it in named}) > 1:
            raise Refused(f"Who is the target of {quoted(words)}? It names more than one.")
        if named:
            after = [it.word for it in tokens[tokens.index(named[0]) + 1 :]][:4]
            if after[:1] == ["'s"] and not v.BODY.intersection(after):
                raise Refused(f"Who is the target of {quoted(words)}?")
            return self.resolve(named[0], said)
        if (
            any(it.choices != (self.scene.me.id,) for it in tokens if it.tag == "who")
            and not pointed
        ):
            raise Refused(f"Who is the target of {quoted(words)}? It names no opponent to attack.")
        if len(self.recent) == len(_PAIR) and (ends := [it for it in _PAIR if it in said]):
            return self.resolve(self.recent[_PAIR.index(ends[0])], said)
        if "each" in said and said & {"enemy", "enemies", "foe", "opponent"}:
            return [it.id for it in self.scene.standing(self.scene.foes)]
        is_a_limb = any(a.word == "other" and b.word in v.BODY for a, b in pairwise(tokens))
        if "other" in said and not is_a_limb:
            return [self.the_other(words)]
        if said & {"them", "em"} and said & v.EVERY and self.recent:
            return [key for it in self.recent for key in self.resolve(it, said)]
        return [self._pointed_at(pointer, words)] if pointer else []

    def resolve(self, token: Token, said: set[str]) -> list[str]:
        name = quoted(self.text[token.start : token.end])
        if not token.choices:
            raise Refused(f"Nobody called {name} is in this fight.")
        if len(token.choices) == 1 or token.sense == "listed":
            return list(token.choices)
        keys = [it.id for it in self.scene.standing(token.choices)] or list(token.choices)
        if said & {"each", "every", "apiece"} or (token.sense == "plural" and said & v.EVERY):
            return keys
        known = self.last or "".join(key for it in self.recent[-1:] for key in it.choices)
        if "other" in said and known in keys:
            keys.remove(known)
        elif said & {"that", "same"} and known in keys:
            return [known]
        if len(keys) > 1:
            raise Refused(f"Which is {name}: {self._names(keys)}?")
        return keys

    def unsaid(self, words: str) -> str:
        """The target of an attack that neither names nor points to one."""
        if self.passed_over:
            self.recent = []
        return self.understood(words)

    def _pointed_at(self, pointer: Token, words: str) -> str:
        """Of a raider and a scorpion, `it` is the scorpion and `him` the raider."""
        if pointer.word in ("it", "its", "him", "his", "her"):
            is_it = pointer.word.startswith("it")
            self.recent = [
                it for it in self.recent if self.scene.is_neuter(it) == is_it
            ] or self.recent
        return self.understood(words)

    def understood(self, words: str) -> str:
        # Of a crowd and one who was then singled out, the one is meant.
        if self.recent[1:] and self.recent[0].sense == "plural":
            self.recent = self.recent[-1:]
        keys = {key for token in self.recent for key in self.resolve(token, set())}
        keys = keys or {it.id for it in self.scene.standing(self.scene.foes)}
        if len(keys) != 1:
            among = self._names([key for key in self.scene.seen if key in keys])
            raise Refused(f"Who is the target of {quoted(words)}{among and ': '}{among}?")
        return keys.pop()

    def location(self, tokens: list[Token], target: str, words: str) -> str:
        """The called shot, where the system has them."""
        said = [it.word for it in tokens]
        others = (word for owner, word in pairwise(["", *said]) if owner != "my")
        parts = {v.LOCATIONS[word] for word in others if word in v.LOCATIONS}
        if not parts or not self.scene.allows(Action("attack", at="torso")):
            return ""
        part = min(parts)
        body = [it for it in self.scene.seen[target].sheet.body if part in it.lower()]
        if "leg" in part:
            sides = [
                v.SIDES[word]
                for word, after in pairwise([*said, ""])
                if word in v.SIDES and (word != "back" or after in ("left", "right", "leg"))
            ]
            body = [it for it in body if all(side in it for side in sides)]
        if len(parts) > 1 or len(body) > 1:
            raise Refused(f"Where is {quoted(words)} aimed: {listed(body or sorted(parts), 'or')}?")
        return body[0] if body else part

    def the_other(self, words: str) -> str:
        kin = self.scene.seen[self.last].name.split()[:1] if self.last else []
        others = [it for it in self.scene.standing(self.scene.foes) if it.id != self.last]
        others = [it for it in others if it.name.split()[:1] == kin] or others
        if len(others) != 1:
            raise Refused(f"Who is the other in {quoted(words)}?")
        return others[0].id

    def _names(self, keys: list[str]) -> str:
        return listed((self.scene.seen[key].name for key in keys), "or")


def _is_landmark(tokens: list[Token], name: Token) -> bool:
    """`behind Grapeshot` says where, not whom."""
    before = [it.word for it in tokens[: tokens.index(name)] if it.word != "the"][-2:]
    after = [it.word for it in tokens[tokens.index(name) + 1 :]][:2]
    if before[-1:] == ["between"] and (v.BODY | v.HOOVES).intersection(after[1:]):
        return False
    if before[-1:] == ["of"]:
        return before[0] in ("front", "instead", "left", "right")
    return before == ["next", "to"] or bool(v.LANDMARKS.intersection(before[-1:]))


def _pointer(tokens: list[Token]) -> Token | None:
    """The `him`, `its` or `the brute` that stands for a target."""
    for place, token in enumerate(tokens):
        after = tokens[place + 1] if place + 1 < len(tokens) else None
        if token.word in ("her", "his", "its") and after and after.tag in ("word", "gear"):
            if after.word in v.BODY or (token.word == "her" and after.word in v.FILLERS - v.BLOWS):
                return token
        elif token.word == "that" and not place and not (after and after.tag == "word"):
            return token
        elif token.word == "it":
            if not _is_the_weapon(tokens, place):
                return token
        elif token.word in v.OBJECTS or token.word in v.INSULTS:
            return token
    return None


def _is_the_weapon(tokens: list[Token], place: int) -> bool:
    """The `it` of `with it`, `fires it at him` and `drives it between his ribs`."""
    after = [it.word for it in tokens[place + 1 :]]
    if (place and tokens[place - 1].word == "with") or after[:1] in (["at"], ["into"]):
        return True
    return not (_DRIVEN.isdisjoint(after[:1]) or (v.OBJECTS | v.OWNERS).isdisjoint(after))


def _has_stranger(tokens: list[Token], *, named: bool) -> bool:
    """Whether an object is none that the reader knows: `at the griffon on the roof`."""
    phrase: list[Token] = []
    is_object = True
    for token in tokens:
        if token.word in v.PREPOSITIONS:
            # `a glob of plasma`
            is_an_amount = token.word == "of" and named and not _is_strange(tokens)
            if is_object and not is_an_amount and _is_strange(phrase):
                return True
            phrase, is_object = [], token.word in v.TOWARDS and token.word not in ("in", "through")
        else:
            phrase.append(token)
    # What is left before a name only describes it: `the big ugly raider`.
    return not named and is_object and _is_strange(phrase)


def _is_strange(phrase: list[Token]) -> bool:
    heads = v.BLOWS | v.MAGIC | v.BODY | v.HOOVES | {"hole", "holes", "rained", "point"}
    if any(
        it.tag in ("gear", "lacking") or it.word in heads or it.sense in ATTACKS for it in phrase
    ):
        return False
    return any(
        it.tag == "word" and it.word not in _KNOWN and not v.is_adverb(it.word) for it in phrase
    )
