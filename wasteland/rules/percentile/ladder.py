"""The MFD ladder. A rung is an index into it: further right is harder."""

LABELS = ("2", "1½", "1", "¾", "½", "¼", "1/10")
_FRACTIONS = ((2, 1), (3, 2), (1, 1), (3, 4), (1, 2), (1, 4), (1, 10))
PLAIN = LABELS.index("1")
THREE_QUARTERS = LABELS.index("¾")
QUARTER = LABELS.index("¼")
PAST = len(LABELS)
ALWAYS = 5
"""A die up to this always succeeds."""
NEVER = 96
"""A die from this always fails."""


def climb(start: int, steps: int) -> int:
    rung = start + steps
    return 0 if rung < 0 else min(rung, PAST)


def scaled(base: int, rung: int) -> int:
    above, below = _FRACTIONS[rung]
    return base * above // below


def target_number(base: int, rung: int, flat: int) -> int | None:
    """None is past the end of the ladder, where only a critical succeeds."""
    return None if rung >= PAST else scaled(base, rung) + flat


def succeeds(die: int, number: int | None) -> bool:
    return die <= ALWAYS or (die < NEVER and number is not None and die <= number)


def chance(number: int | None) -> int:
    return min(NEVER - 1, max(ALWAYS, number or 0))


def hardest_reached(base: int, die: int) -> int | None:
    return next((rung for rung in reversed(range(PAST)) if die <= scaled(base, rung)), None)
