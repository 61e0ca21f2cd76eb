from datetime import datetime

from django.utils import timezone
from msgspec import Struct

from wasteland.rules.projection import View
from wasteland.rules.tactics import STANDING_ORDERS

from ..models import Encounter
from .headline import awaited


class Due(Struct, frozen=True):
    at: datetime
    passed: bool
    missing: tuple[str, ...]


def due_in(encounter: Encounter, view: View) -> Due | None:
    """The round's deadline, if it has one, and who has not posted."""
    fight = view.fight
    at = None if fight.outcome or fight.critical else encounter.deadline_of(fight.round)
    if at is None:
        return None
    missing = tuple(
        f"{each.name} ({STANDING_ORDERS.get(each.standing_order, 'no standing order')})"
        for each in awaited(view)
    )
    return Due(at, at <= timezone.now(), missing)
