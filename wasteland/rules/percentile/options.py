from typing import Annotated, Literal

from msgspec import Meta

from ..fight import Fight
from ..options import Options


class PercentileOptions(Options, frozen=True, kw_only=True):
    ties: Annotated[
        Literal["agility", "simultaneous", "tens"],
        Meta(
            title="Initiative ties",
            extra={
                "agility": "Higher Agility first",
                "simultaneous": "Exact ties act together",
                "tens": "The same tens act together",
            },
        ),
    ] = "agility"
    initiative: Annotated[
        Literal["once", "reshift", "reroll"],
        Meta(
            title="Initiative",
            extra={
                "once": "Rolled once",
                "reshift": "Shifted each round",
                "reroll": "Rolled each round",
            },
        ),
    ] = "once"
    surprise_actions: Annotated[int, Meta(ge=0, le=10, title="Actions in a surprise round")] = 1
    harm: Annotated[Literal["wounds", "hit_points"], Meta(title="Harm is counted in")] = "wounds"


def options_of(fight: Fight) -> PercentileOptions:
    return fight.options  # type: ignore[return-value]
