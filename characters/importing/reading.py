from msgspec import Struct

from wasteland.rules.gear import Weapon

from ..records import Record


class Reading(Struct, kw_only=True):
    """What was made of some input. With any problem, nothing may be saved."""

    records: list[Record] = []
    weapons: list[Weapon] = []
    """From a table of weapons, which has no sheets."""
    is_sheet: bool = False
    """One pasted sheet, and so most likely a player's character."""
    assumed: list[str] = []
    unused: list[str] = []
    problems: list[str] = []
    """Each names the field, the row and the cause."""
