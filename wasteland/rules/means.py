"""A way to attack, with the attacker's numbers worked in once."""

from collections.abc import Callable
from functools import lru_cache

from msgspec import Struct

from .attributes import ABBREVIATIONS
from .combatant import Combatant
from .damage import Blow, Part
from .expression import Expression, Term, parse
from .gear import Affliction, Weapon
from .refusal import Refused
from .sheet import MAGIC, UNARMED, named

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


class Means(Struct, frozen=True, kw_only=True):
    name: str
    label: str
    skill: str
    cost: int
    aim: int
    """The system's number for hitting: a bonus to the die, or a target number."""
    modifier: int
    """From the attacker's conditions."""
    damage: Amount
    weapon: Weapon | None = None
    meets_dt: bool = True
    ignores_dt: int = 0
    critical: float = 2
    area: bool = False
    inflicts: Affliction = None


def means_names(combatant: Combatant) -> list[str]:
    sheet = combatant.sheet
    spells = [spell.name for spell in sheet.spells if spell.damage]
    return [*(weapon.name for weapon in sheet.weapons), *spells, UNARMED, MAGIC]


def label_of(means: str) -> str:
    return {UNARMED: "Hooves", MAGIC: "Magic"}.get(means, means)


def require_weapon(combatant: Combatant, name: str) -> Weapon:
    if weapon := named(combatant.sheet.weapons, name):
        return weapon
    raise Refused(f"{combatant.name} has no weapon called “{name}”.", "using")


def plain_magic(combatant: Combatant) -> Amount:
    return Amount.from_pieces(
        Part(10),
        Part(2 * combatant.score("intelligence"), "2INT"),
        Part(combatant.score("perception"), "PER"),
    )


def amount_of(text: str, combatant: Combatant) -> Amount:
    return Amount.of(parse(text), combatant.score)


def _piece(term: Term, score: Callable[[str], int]) -> Part | Term:
    if term.sides:
        return term
    if term.attribute in ABBREVIATIONS:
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
