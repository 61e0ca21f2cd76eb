"""An answer laid out for its template: every coordinate and figure is worked out here."""

from typing import Any

from msgspec import Struct

from wasteland.rules.forecast.tally import Tally, percent
from wasteland.rules.words import counted, plural

from .jobs import RUNS, Answer

LEFT, RIGHT = 58, 480
TOP, BOTTOM = 20, 170
BAR_BASE, BAR_HEIGHT = 96, 76
MOST_BARS = 9


class Point(Struct, frozen=True):
    count: int
    x: int
    y: int
    label: str
    here: bool


class Bar(Struct, frozen=True):
    rounds: str
    x: int
    middle: int
    width: int
    y: int
    height: int
    label: str
    median: bool


def laid_out(answer: Answer) -> dict[str, Any]:
    context: dict[str, Any] = {
        "answer": answer,
        "assumptions": str(answer.question.fire),
        "runs": RUNS,
    }
    if not (main := answer.main):
        return context
    low, high = main.interval
    others = {
        "the party falls": main.enemy_wins,
        "both sides fall": main.both_fall,
        "stalemate": main.stalemate,
    }
    return context | {
        "chance": percent(main.chance),
        "margin": max(1, round(50 * (high - low))),
        "interval": f"{low:.0%} to {high:.0%}",
        "verdict": main.word
        + (f", about {counted(main.median_rounds, 'round')} long." if main.median_rounds else "."),
        "others": ", ".join(
            f"{what} {percent(count / main.runs)}" for what, count in others.items() if count
        ),
        "bars": _bars(main),
        "risks": [
            (name, main.downs.get(key, 0), percent(main.downs.get(key, 0) / main.runs))
            for key, name in answer.heroes.items()
        ],
        "kinds": plural(answer.question.kind),
        **_curve(answer),
    }


def _y(share: float) -> int:
    return round(BOTTOM - share * (BOTTOM - TOP))


def _curve(answer: Answer) -> dict[str, Any]:
    counts = sorted(answer.curve)
    if not answer.planned:
        return {}
    # Placed by what is planned, so that a point stays put while the others fill in.
    planned = answer.planned
    step = (RIGHT - LEFT) / max(1, len(planned) - 1)
    xs = {count: round(LEFT + place * step) for place, count in enumerate(planned)}
    points = [
        Point(
            n, xs[n], _y(answer.curve[n].chance), percent(answer.curve[n].chance), n == answer.count
        )
        for n in counts
    ]
    edges = [(n, 1) for n in counts] + [(n, 0) for n in counts[::-1]]
    return {
        "points": points,
        "line": " ".join(f"{each.x},{each.y}" for each in points),
        "band": " ".join(f"{xs[n]},{_y(answer.curve[n].interval[edge])}" for n, edge in edges),
        "grid": [(f"{share:.0%}", _y(share)) for share in (1, 0.75, 0.5, 0.25, 0)],
        "balanced": answer.balanced and percent(answer.curve[answer.balanced].chance),
    }


def _bars(tally: Tally) -> list[Bar]:
    if (median := tally.median_rounds) is None:
        return []
    first = max(min(tally.rounds), median - MOST_BARS // 2)
    last = min(max(tally.rounds), first + MOST_BARS - 1)
    counts = dict.fromkeys(range(first, last + 1), 0)
    for rounds, count in tally.rounds.items():
        counts[max(first, min(last, rounds))] += count
    slot = min(70, 490 // len(counts))
    bars = []
    for place, (rounds, count) in enumerate(counts.items()):
        height = max(1, round(BAR_HEIGHT * count / max(counts.values())))
        name = (
            f"≤{rounds}"
            if rounds == first > min(tally.rounds)
            else f"{rounds}+"
            if rounds == last < max(tally.rounds)
            else str(rounds)
        )
        x = 250 - slot * len(counts) // 2 + place * slot
        bars.append(
            Bar(
                name,
                x + 8,
                x + slot // 2,
                slot - 16,
                BAR_BASE - height,
                height,
                percent(count / tally.runs),
                rounds == median,
            )
        )
    return bars
