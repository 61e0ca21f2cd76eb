"""Until a fight starts, its combatants are read from their sheets each time."""

from msgspec import UNSET
from msgspec.structs import replace

from characters import records
from characters.models import Sheet
from wasteland.rules.combatant import Combatant
from wasteland.rules.entrant import enter, entrant_of
from wasteland.rules.fight import Fight
from wasteland.rules.sheet import named

from ..models import Encounter
from .store import load_fight


def current_fight(encounter: Encounter) -> Fight:
    return with_fresh_sheets(encounter, load_fight(encounter))


def with_fresh_sheets(encounter: Encounter, stored: Fight) -> Fight:
    if stored.started:
        return stored
    fight = stored.working_copy()
    sheets = (
        Sheet.objects.whole()
        .open_to(encounter.campaign_id)
        .in_bulk({each.source for each in fight.roster} - {""})
    )
    entrants = {key: records.entrant_of(sheet, encounter.campaign) for key, sheet in sheets.items()}
    for old in fight.roster:
        if old.source not in entrants:
            continue
        fresh = enter(entrants[old.source], old.id, old.source)
        if not sheets[old.source].is_character or fight.named(fresh.name) not in (None, old):
            fresh.name, fresh.kind = old.name, old.kind
        fight.combatants[old.id] = replace(
            fresh,
            side=old.side,
            hidden=old.hidden,
            unnumbered=old.unnumbered,
            position=old.position,
            drawn=_drawn(old, fresh),
        )
    return fight


def _drawn(old: Combatant, fresh: Combatant) -> str | None:
    chosen = entrant_of(old).drawn
    return (
        fresh.drawn
        if chosen is UNSET or (chosen and not named(fresh.sheet.weapons, chosen))
        else chosen
    )
