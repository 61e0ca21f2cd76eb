from collections import Counter
from math import sqrt

from msgspec import Struct, field

_Z = 1.96


class Tally(Struct):
    """What some runs came to. Its size does not grow with their number."""

    runs: int = 0
    party_wins: int = 0
    enemy_wins: int = 0
    both_fall: int = 0
    stalemate: int = 0
    rounds: dict[int, int] = field(default_factory=dict)
    """How many decided fights took each number of rounds."""
    downs: dict[str, int] = field(default_factory=dict)

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.runs + other.runs,
            self.party_wins + other.party_wins,
            self.enemy_wins + other.enemy_wins,
            self.both_fall + other.both_fall,
            self.stalemate + other.stalemate,
            dict(Counter(self.rounds) + Counter(other.rounds)),
            dict(Counter(self.downs) + Counter(other.downs)),
        )

    @property
    def chance(self) -> float:
        return self.party_wins / self.runs

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays honest near 0 and 1."""
        chance, runs = self.chance, self.runs
        centre = chance + _Z**2 / (2 * runs)
        spread = _Z * sqrt(chance * (1 - chance) / runs + _Z**2 / (4 * runs**2))
        scale = 1 + _Z**2 / runs
        return max(0, (centre - spread) / scale), min(1, (centre + spread) / scale)

    @property
    def median_rounds(self) -> int | None:
        half, seen = sum(self.rounds.values()) / 2, 0
        for rounds in sorted(self.rounds):
            seen += self.rounds[rounds]
            if seen >= half:
                return rounds
        return None

    @property
    def word(self) -> str:
        if self.stalemate > self.runs / 2:
            return "A stalemate"
        words = (
            (0.98, "A walkover"),
            (0.9, "An easy fight"),
            (0.65, "A hard fight"),
            (0.35, "A toss-up"),
            (0.1, "A deadly fight"),
        )
        return next((word for least, word in words if self.chance >= least), "A hopeless fight")


def percent(share: float) -> str:
    """Never a flat 0% or 100%: a thousand runs cannot show that."""
    return ">99%" if share >= 0.995 else "<1%" if share < 0.005 else f"{share:.0%}"
