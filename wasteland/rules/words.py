"""Small turns of phrase that the log, the sheets and the refusals share."""

from collections.abc import Iterable, Sequence
from itertools import groupby


def signed(number: int) -> str:
    return f"+{number}" if number >= 0 else f"−{-number}"


def figure(number: float) -> str:
    return f"{number:.10g}".replace("-", "−")


def plus(*numbers: int) -> str:
    """` + 10 − 20`: the terms that follow the first of a sum, without the zeros."""
    return "".join(f" + {n}" if n > 0 else f" − {-n}" for n in numbers if n)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun if number == 1 or noun.isupper() else plural(noun)}"


def plural(noun: str) -> str:
    if noun.endswith(("s", "x", "ch", "sh")):
        return f"{noun}es"
    if noun.endswith("y") and noun[-2:-1] not in "aeiou":
        return f"{noun[:-1]}ies"
    return f"{noun}s"


def listed(words: Iterable[str], joint: str = "and") -> str:
    *most, last = list(words) or [""]
    return f"{', '.join(most)} {joint} {last}" if most else last


def joined(joint: str, *parts: object) -> str:
    """Without those that are false, so that a part can be `hidden and "hidden"`."""
    return joint.join(str(part) for part in parts if part)


def span(low: int, high: int) -> str:
    return str(low) if low == high else f"{low} to {high}"


def split_number(name: str) -> tuple[str, int | None]:
    """`Raider 3` is ("Raider", 3)."""
    kind, _, tail = name.rpartition(" ")
    return (kind, int(tail)) if kind and tail.isascii() and tail.isdigit() else (name, None)


def squad_name(names: Sequence[str]) -> str:
    """`Raiders 1–3, 5 and Grapeshot`."""
    kinds: dict[str, list[int]] = {}
    others = []
    for name in names:
        kind, number = split_number(name)
        if number is None:
            others.append(name)
        else:
            kinds.setdefault(kind, []).append(number)
    squads = [
        f"{plural(kind) if len(numbers) > 1 else kind} {_runs(sorted(numbers))}"
        for kind, numbers in kinds.items()
    ]
    return listed(squads + others)


def _runs(numbers: list[int]) -> str:
    parts = []
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        parts += [f"{run[0]}–{run[-1]}"] if len(run) > 2 else run
    return ", ".join(parts)
