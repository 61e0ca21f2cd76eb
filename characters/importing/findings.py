"""What a reader has to tell the user, kept short enough to be read."""

from collections.abc import Sequence

from wasteland.rules.gear import Weapon
from wasteland.rules.words import counted

from ..records import Record
from .reading import Reading

MOST = 50
_PLACES_NAMED = 3


class Findings:
    def __init__(self) -> None:
        self._assumed: dict[str, list[str]] = {}
        self._unused: list[str] = []
        self._problems: list[str] = []

    def assume(self, place: str, what: str) -> None:
        """One assumption is told once, however many rows it was made in."""
        self._assumed.setdefault(what, []).append(place)

    def skip(self, place: str, text: str) -> None:
        self._unused.append(_told(place, shortened(text, 200)))

    def refuse(self, place: str, why: str) -> None:
        self._problems.append(_told(place, why))

    def reading(
        self, records: Sequence[Record] = (), weapons: Sequence[Weapon] = (), is_sheet: bool = False
    ) -> Reading:
        assumed = [_told(_several(places), what) for what, places in self._assumed.items()]
        return Reading(
            records=list(records),
            weapons=list(weapons),
            is_sheet=is_sheet,
            assumed=_capped(assumed, 4 * MOST),
            unused=_capped(self._unused, 4 * MOST),
            problems=_capped(self._problems, MOST),
        )


def shortened(text: str, most: int = 60) -> str:
    text = " ".join(text.split())
    return text if len(text) <= most else f"{text[: most - 1]}…"


def _told(place: str, what: str) -> str:
    told = f"{place}: {what}" if place else what
    return told[:1].upper() + told[1:]


def _several(places: list[str]) -> str:
    places = list(dict.fromkeys(places))
    named, others = ", ".join(places[:_PLACES_NAMED]), len(places) - _PLACES_NAMED
    return f"{named} and {counted(others, 'other')}" if others > 0 else named


def _capped(messages: list[str], most: int) -> list[str]:
    over = len(messages) - most
    return [*messages[:most], f"And {over:,} more."] if over > 0 else messages
