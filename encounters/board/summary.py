"""A finished fight in figures."""

from dataclasses import dataclass

from wasteland.rules import codec
from wasteland.rules.events import Attacked, Hurt
from wasteland.rules.projection import View

from ..models import Encounter


@dataclass
class Tally:
    id: str
    name: str
    side: str
    state: str
    attacks: int = 0
    hits: int = 0
    dealt: int = 0
    taken: int = 0
    stopped: int = 0
    ammunition: int = 0


def tallies(encounter: Encounter, view: View) -> list[Tally]:
    combatants = sorted(view.fight.combatants.values(), key=lambda each: each.side != "party")
    rows = {
        each.id: Tally(
            each.id, each.name, each.side, each.out.capitalize() or view.health[each.id].text
        )
        for each in combatants
    }
    for data in encounter.log.in_force().values_list("event", flat=True):
        event = codec.load_event(data)
        if isinstance(event, Hurt):
            rows[event.who].taken += event.amount
        elif isinstance(event, Attacked):
            attacker, target = rows[event.who], rows[event.whom]
            attacker.attacks += bool(event.die)
            attacker.hits += event.hit
            attacker.ammunition += event.rounds
            if blow := event.blow:
                attacker.dealt += blow.dealt
                target.taken += blow.dealt
                target.stopped += blow.before_dt - blow.dealt
    return list(rows.values())
