"""The attack that someone is lining up, before it is queued."""

from collections.abc import Mapping
from typing import Any

from wasteland.rules import limits
from wasteland.rules.actions import Action
from wasteland.rules.combatant import Combatant
from wasteland.rules.fight import Fight
from wasteland.rules.means import means_names
from wasteland.rules.sheet import UNARMED


def targets_for(fight: Fight, attacker: Combatant) -> list[Combatant]:
    """Opponents first; then neutrals and friends, whom a GM may want too."""
    others = [each for each in fight.lineup if each.standing and each.id != attacker.id]
    return sorted(others, key=lambda each: (not attacker.opposes(each), each.side == attacker.side))


def aim_of(fight: Fight, attacker: Combatant, chosen: Mapping[str, Any]) -> Action:
    """What was chosen, where it still makes sense; otherwise what they were last doing."""
    targets = {each.id: each for each in targets_for(fight, attacker)}
    habits = [
        each
        for each in (*attacker.last, *attacker.did, *attacker.queue)[::-1]
        if each.kind == "attack"
    ]
    unhidden = (key for key, each in targets.items() if attacker.opposes(each) and not each.hidden)
    wishes = (chosen.get("target"), *(each.target for each in habits), *unhidden, *targets)
    target = next((key for key in wishes if key in targets), "")
    names = means_names(attacker)
    weapons = (chosen.get("using"), *(each.using for each in habits[:1]), attacker.drawn, names[0])
    at = chosen.get("at", "")
    cover = _number(chosen.get("cover"), 0, 100)
    return Action(
        "attack",
        using=next((name for name in weapons if name in names), UNARMED),
        target=target or "",
        at=at if target and at in targets[target].sheet.body else "",
        range=_number(chosen.get("range"), 0, limits.AMOUNT) or 0,
        cover=cover,
        steps=_number(chosen.get("steps"), -limits.COST, limits.COST) or 0,
        modifier=_number(chosen.get("modifier"), -limits.MODIFIER, limits.MODIFIER) or 0,
        sneak=bool(chosen.get("sneak")),
        charge=bool(chosen.get("charge")),
        fallback=next((each.fallback for each in attacker.queue if each.kind == "attack"), ""),
    )


def _number(text: Any, low: int, high: int) -> int | None:
    """A preview ignores what it cannot read. Queueing the attack is what complains."""
    try:
        return int(text) if low <= int(text) <= high else None
    except (TypeError, ValueError):
        return None
