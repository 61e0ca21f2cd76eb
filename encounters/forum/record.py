"""The record of a round's public rolls, which undo never touches."""

from datetime import UTC, datetime

from django.core.signing import Signer
from django.urls import reverse
from msgspec import Struct

from wasteland.rules.secrets import Reader

from ..models import Encounter

# Beside a total that players are shown, these dice would give the roller's numbers away.
_TELLING = ("initiative", "damage", "healing")


class Recorded(Struct, frozen=True):
    at: datetime
    who: str
    what: str
    face: int
    marks: str

    def __str__(self) -> str:
        marks = f" ({self.marks})" if self.marks else ""
        when = f"{self.at.astimezone(UTC):%d %b %H:%M:%S} UTC"
        return f"{when}, {self.who}, {self.what}: {self.face}{marks}"


def public_rolls(encounter: Encounter, reader: Reader, number: int) -> list[Recorded]:
    return [
        Recorded(
            roll.created,
            reader.name(roll.who) if reader.sees(roll.who) else "Someone" if roll.who else "The GM",
            f"{roll.purpose} d{roll.sides}",
            roll.face,
            ", ".join(
                ["typed in"] * roll.typed
                + ["overruled"] * roll.overruled
                + ["rolled again after an undo"] * roll.again
            ),
        )
        for roll in encounter.rolls.filter(round=number, secret=False)
        if roll.purpose not in _TELLING or reader.knows(roll.who)
    ]


def signature(encounter: Encounter, number: int) -> str:
    """Opens this one round's record. Replacing the spectator's link revokes it too."""
    return Signer(salt=encounter.campaign.spectator_token).signature(f"{encounter.pk}:{number}")


def record_path(encounter: Encounter, number: int) -> str:
    return reverse("roll-record", args=[encounter.pk, number, signature(encounter, number)])
