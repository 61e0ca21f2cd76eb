from random import Random
from typing import Protocol

from msgspec import Struct

from .refusal import Refused


class Dice(Protocol):
    """All the chance in the game, passed in from outside."""

    def roll(self, sides: int, key: str) -> int:
        """A face. `key` says what it is for, so that a corrected round can get it again."""

    def token(self) -> str:
        """An id that says nothing about its bearer."""


class Die(Struct, frozen=True, omit_defaults=True):
    key: str
    purpose: str
    sides: int
    face: int
    typed: bool = False


class SeededDice:
    """Repeatable dice that remember nothing: for forecasts and tests."""

    def __init__(self, seed: int | str) -> None:
        self._random = Random(seed).random

    def roll(self, sides: int, key: str) -> int:
        return int(self._random() * sides) + 1

    def token(self) -> str:
        return f"{int(self._random() * 2**48):012x}"


def require_face(face: int | None, sides: int, whose: str, field: str = "roll") -> None:
    if face is not None and not 1 <= face <= sides:
        raise Refused(f"{whose}: a d{sides} shows 1 to {sides}, not {face}.", field)
