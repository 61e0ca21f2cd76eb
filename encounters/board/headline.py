"""Where the fight stands, in a few words."""

from msgspec import Struct

from wasteland.rules.combatant import Combatant
from wasteland.rules.projection import View
from wasteland.rules.words import counted, listed, squad_name

OUTCOMES = {
    "victory": "The party wins",
    "defeat": "The party has fallen",
    "both": "Both sides have fallen",
    "called": "The fight was ended",
}


class Headline(Struct, frozen=True, kw_only=True):
    round: str
    waiting: str
    elapsed: str
    acting: str
    following: str
    declared: int
    """Those of the party who have a queue, or have said that they are `ready` without one."""
    ready: int
    party: int
    missing: str
    enemies: str
    spoken: str
    """For a screen reader, and for lists of fights."""


def round_name(number: int) -> str:
    return f"Round {number}" if number else "Surprise round"


def awaited(view: View) -> list[Combatant]:
    """Whom the round waits for: those in the party who are up, with neither a queue nor a word."""
    fight = view.fight
    return [
        each
        for each in view.system.up(fight) or fight.lineup
        if each.side == "party"
        and each.standing
        and not (each.ready or each.queue or each.did or each.done)
    ]


def headline_of(view: View) -> Headline:
    fight, system = view.fight, view.system
    party = [each for each in fight.roster if each.side == "party" and each.standing]
    missing = listed(each.name for each in awaited(view))
    acting = listed(each.name for each in fight.standing(fight.acting))
    coming = (
        [
            each.name
            for each in group
            if each.standing and not each.done and each.id not in fight.acting
        ]
        for group in fight.groups
    )
    enemies = [each for each in fight.roster if each.side == "enemy"]
    out = sum(not each.standing for each in enemies)
    state = {
        "start": "Being prepared",
        "initiative": "Waiting for initiative",
        "critical": "Waiting for the GM’s ruling on a critical",
        "over": OUTCOMES.get(fight.outcome, ""),
        "actions": f"Up: {acting}" if acting else f"Waiting for {missing or 'the GM'}",
    }[fight.waiting]
    return Headline(
        round=round_name(fight.round),
        waiting=fight.waiting,
        elapsed=system.clock(max(0, fight.round - 1 + bool(fight.ambush))),
        acting=acting,
        following=squad_name(next(filter(None, coming), [])),
        declared=sum(each.ready or bool(each.queue) for each in party),
        ready=sum(each.ready for each in party),
        party=len(party),
        missing=missing,
        enemies=counted(len(enemies), "enemy") + (f", {out} out" if out else ""),
        spoken=state
        if fight.waiting in ("start", "over")
        else f"{round_name(fight.round)}. {state}",
    )
