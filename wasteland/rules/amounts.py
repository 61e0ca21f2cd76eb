"""Damage or healing, ready to be rolled."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from .combatant import Combatant
from .damage import Blow, Part
from .expression import Expression, Term, parse

# Past this many outcomes, the mean stands in for a damage roll's exact spread.
_EXACT_OUTCOMES = 600


class Amount(Struct, frozen=True):
    """An expression whose attributes have been read: constants and dice."""

    pieces: tuple[Part | Term, ...]
    fixed: int
    dice: tuple[int, ...]
    """Each die's sides, negative for one that is taken off."""

    @classmethod
    def of(cls, expression: Expression, score: Callable[[str], int], *bonus: Part) -> "Amount":
        return cls.from_pieces(*(_piece(term, score) for term in expression.terms), *bonus)

    @classmethod
    def from_pieces(cls, *pieces: Part | Term) -> "Amount":
        fixed = sum(piece.value for piece in pieces if isinstance(piece, Part))
        rolled = [piece for piece in pieces if isinstance(piece, Term)]
        dice = tuple(term.sign * term.sides for term in rolled for _ in range(term.count))
        return cls(pieces, fixed, dice)

    @property
    def low(self) -> int:
        return max(0, self.fixed + sum(1 if sides > 0 else sides for sides in self.dice))

    @property
    def high(self) -> int:
        return max(0, self.fixed + sum(sides if sides > 0 else -1 for sides in self.dice))

    @property
    def brief(self) -> str:
        """`20 + 2d10`; or with no dice to roll, just the total."""
        return str(self if self.dice else self.low)

    def mean_dealt(self, blow: Blow, per_unit: int = 1) -> float:
        """What a blow like this one deals on average, in whole units such as wounds."""
        return _mean_dealt(self.fixed, self.dice, blow.dt, blow.ignored, blow.multipliers, per_unit)

    def __str__(self) -> str:
        text = ""
        for piece in self.pieces:
            negative = piece.value < 0 if isinstance(piece, Part) else piece.sign < 0
            text += " − " if negative else " + "
            text += str(abs(piece.value)) if isinstance(piece, Part) else str(piece)
        return text.removeprefix(" + ").strip()


def amount_of(text: str, combatant: Combatant) -> Amount:
    return Amount.of(parse(text), combatant.score)


def _piece(term: Term, score: Callable[[str], int]) -> Part | Term:
    if term.sides:
        return term
    if term.attribute:
        return Part(term.sign * term.count * score(term.attribute), str(term))
    return Part(term.sign * term.count)


@lru_cache(maxsize=4096)
def _mean_dealt(
    fixed: int,
    dice: tuple[int, ...],
    dt: int | None,
    ignored: int,
    multipliers: tuple[float, ...],
    per_unit: int,
) -> float:
    return sum(
        share * (Blow("", max(0, fixed + total), dt, ignored, multipliers).dealt // per_unit)
        for total, share in _spread(dice)
    )


@lru_cache(maxsize=256)
def _spread(dice: tuple[int, ...]) -> tuple[tuple[int, float], ...]:
    if sum(map(abs, dice)) > _EXACT_OUTCOMES:
        return ((sum(sides + (1 if sides > 0 else -1) for sides in dice) // 2, 1.0),)
    spread = {0: 1.0}
    for sides in dice:
        faces = range(1, sides + 1) if sides > 0 else range(sides, 0)
        wider: dict[int, float] = {}
        for total, share in spread.items():
            for face in faces:
                wider[total + face] = wider.get(total + face, 0) + share / len(faces)
        spread = wider
    return tuple(spread.items())
