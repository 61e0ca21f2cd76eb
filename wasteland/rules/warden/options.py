from typing import Annotated, Literal

from msgspec import Meta

from ..fight import Fight
from ..limits import Cost
from ..options import Options


class WardenOptions(Options, frozen=True, kw_only=True):
    hit_on: Annotated[int, Meta(ge=0, le=1000, title="An attack hits on")] = 50
    critical_on: Annotated[int, Meta(ge=1, le=101, title="A hit is critical from die")] = 96
    criticals: Annotated[
        Literal["ask", "auto", "party", "off"],
        Meta(
            title="Critical damage",
            extra={
                "ask": "Ask me",
                "auto": "The weapon’s multiplier",
                "party": "Ask me for the party’s",
            },
        ),
    ] = "ask"
    dt_against_all: Annotated[bool, Meta(title="DT against unarmed and magic")] = False
    draw_ap: Annotated[Cost, Meta(title="AP to draw a weapon")] = 1
    unarmed_ap: Annotated[Cost, Meta(title="AP for an unarmed attack")] = 2
    magic_ap: Annotated[Cost, Meta(title="AP for a magic attack")] = 3
    move_ap: Annotated[Cost, Meta(title="AP to move")] = 1
    cover_ap: Annotated[Cost, Meta(title="AP to take cover")] = 1
    reload_ap: Annotated[Cost, Meta(title="AP to reload")] = 2
    item_ap: Annotated[Cost, Meta(title="AP to use an item")] = 2
    talk_ap: Annotated[Cost, Meta(title="AP to talk")] = 0


def options_of(fight: Fight) -> WardenOptions:
    return fight.options  # type: ignore[return-value]
