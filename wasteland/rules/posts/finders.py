"""What the finders of names, gear and verbs share: a post's tokens, and those marked so far."""

from msgspec import Struct, field

from .names import Names
from .scene import Scene
from .tokens import Token
from .vocabulary import AFTER_A_LETTER

Found = tuple[Token, int] | None
"""A token, and the place after the words that it stands for."""


class Page(Struct):
    scene: Scene
    text: str
    tokens: list[Token]
    people: Names
    gear: Names
    marked: list[Token] = field(default_factory=list)


class Finder:
    def __init__(self, page: Page) -> None:
        self.scene, self.text, self.tokens = page.scene, page.text, page.tokens
        self.people, self.gear, self.marked = page.people, page.gear, page.marked

    def word(self, place: int) -> str:
        return self.tokens[place].word if 0 <= place < len(self.tokens) else ""

    def span(self, place: int, end: int) -> Token:
        return Token(self.word(end - 1), self.tokens[place].start, self.tokens[end - 1].end)

    def is_capital(self, place: int) -> bool:
        return self.text[self.tokens[place].start].isupper()

    def is_proper(self, place: int) -> bool:
        """It has a capital, and not for opening a sentence."""
        opens = not place or self.tokens[place - 1].tag not in ("word", "number")
        return self.is_capital(place) and not opens

    def is_a_letter(self, place: int) -> bool:
        """The `B` of `Ganger B`. An `a` is one only with no noun to go with."""
        word, after = self.word(place), self.word(place + 1)
        if len(word) != 1 or not word.isalpha() or word in "iwxn":
            return False
        ends = not after.isalpha() or after in AFTER_A_LETTER
        return word != "a" or self.is_capital(place) or ends

    def follows(self, place: int, mark: str) -> bool:
        return self.text.endswith(mark, 0, self.tokens[place].start)
