from typing import Any

from msgspec import to_builtins

from ..combatant import Combatant
from ..entrant import Entrant, entrant_of
from ..fight import Fight
from ..systems import SYSTEMS
from .actions import write_action
from .reader import FORMAT


def write(name: str, fight: Fight) -> dict[str, Any]:
    """The roster and options, as a file with no steps."""
    return {
        "format": FORMAT,
        "name": name,
        "rules": fight.rules,
        "options": to_builtins(fight.options),
        "combatants": [write_entrant(entrant_of(each)) for each in fight.roster],
        "steps": [],
    }


def write_entrant(entrant: Entrant) -> dict[str, Any]:
    keys = to_builtins(entrant)
    if not keys.get("vitals"):
        keys.pop("vitals", None)
    return {"name": entrant.name, "side": entrant.side} | keys  # type: ignore[no-any-return]


def state(fight: Fight) -> dict[str, Any]:
    """What `wasteland play --json` prints."""
    return {
        "round": fight.round,
        "waiting": fight.waiting,
        "order": [[each.name for each in group] for group in fight.groups],
        "up": [each.name for each in SYSTEMS[fight.rules].up(fight)],
        "combatants": {each.name: _state_of(fight, each) for each in fight.roster},
    }


def _state_of(fight: Fight, combatant: Combatant) -> dict[str, Any]:
    system = SYSTEMS[fight.rules]
    return {
        "initiative": combatant.initiative,
        "budget": system.budget(fight, combatant),
        "hp": combatant.hp if system.counts_hit_points(fight) else None,
        "out": bool(combatant.out),
        "wounds": combatant.wounds,
        "crippled": system.crippled(combatant),
        "conditions": [condition.name for condition in combatant.conditions],
        "queue": [write_action(action, fight) for action in combatant.queue],
    }
