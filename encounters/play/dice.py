"""The server's dice, which remember: the same attack gets the same die after an undo."""

import secrets
from collections.abc import Iterable

from django.db.models import QuerySet
from django.utils import timezone
from django.utils.functional import cached_property

from wasteland import ids, statements
from wasteland.rules import limits
from wasteland.rules.dice import Dice
from wasteland.rules.events import Event

from ..models import Encounter, Roll


class TrueDice:
    def roll(self, sides: int, key: str) -> int:
        return secrets.randbelow(sides) + 1

    def token(self) -> str:
        return ids.public_id()


class KeptDice(TrueDice):
    def __init__(self, encounter: Encounter, from_round: int, fresh: Dice | None = None) -> None:
        self.fresh = fresh or TrueDice()
        self.encounter = encounter
        # A surprise round is sprung from round 1, and is round 0.
        self.from_round = 0 if from_round == 1 else from_round

    @cached_property
    def _earlier(self) -> dict[str, tuple[int, int, bool, bool]]:
        """The latest roll for each key."""
        return {row[0]: row[1:] for row in _keyed_rolls(self.encounter.pk, self.from_round)}

    def roll(self, sides: int, key: str) -> int:
        if key and key in self._earlier:
            their_sides, face, kept, _ = self._earlier[key]
            if kept and their_sides == sides:
                return face
        return self.fresh.roll(sides, key)

    def record(self, events: Iterable[Event]) -> None:
        """Add to the record of rolls whatever is not already in it."""
        rolls, now = [], timezone.now()
        for event in events:
            for die in event.dice:
                overruled = getattr(event, "overruled", False) and die.purpose == "attack"
                earlier = self._earlier.get(die.key) if die.key else None
                same = earlier is not None and earlier[:3] == (die.sides, die.face, True)
                if earlier and same and earlier[3] >= overruled:
                    continue
                rolls.append(
                    {
                        "encounter_id": self.encounter.pk,
                        "round": event.round,
                        "who": die.key.split(":")[1] if die.key else event.who,
                        "key": die.key,
                        "purpose": die.purpose[: limits.NAME],
                        "sides": die.sides,
                        "face": die.face,
                        "secret": event.secret,
                        "typed": die.typed,
                        "overruled": overruled,
                        "again": earlier is not None and not same,
                        "kept": True,
                        "created": now,
                    }
                )
        statements.append(Roll, rolls)


@statements.compiled
def _keyed_rolls(
    encounter_id: str, from_round: int
) -> QuerySet[Roll, tuple[str, int, int, bool, bool]]:
    rolls = Roll.objects.filter(encounter=encounter_id, round__gte=from_round).exclude(key="")
    return rolls.values_list("key", "sides", "face", "kept", "overruled")


def forget_dice(encounter: Encounter, from_round: int) -> None:
    encounter.rolls.filter(round__gte=0 if from_round == 1 else from_round).update(kept=False)
