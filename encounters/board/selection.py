"""Whom the GM has selected. It travels with each request, so every tab has its own."""

from django.http import QueryDict

from wasteland.rules.combatant import Combatant
from wasteland.rules.projection import View

from .aim import targets_for

AIM_KEYS = ("target", "using", "at", "range", "cover", "steps", "modifier", "sneak", "charge")


def select(view: View, params: QueryDict) -> tuple[list[Combatant], dict[str, str]]:
    """Those selected, and what is chosen for their next attack."""
    fight = view.fight
    lineup = fight.lineup
    was = [each for each in lineup if each.id in params.getlist("sel")]
    chosen = {key: params.get(key, "") for key in AIM_KEYS}
    if "pick" in params:
        now = _picked(view, lineup, was, params.get("pick", ""), adding="add" in params)
    elif params.get("moves") != str(fight.moves):
        now = _after_a_move(view, was)
    else:
        now = was or _after_a_move(view, [])
    if now[:1] != was[:1]:
        # A target stays chosen down a line of allies; the rest was for one attacker.
        keeps = bool(now and was) and now[0].side == was[0].side and not now[0].queue
        chosen = {"target": chosen["target"]} if keeps else {}
    if "next_target" in params and now:
        chosen["target"] = _next_target(view, now[0], chosen.get("target", ""))
    return now, chosen


def _picked(
    view: View, lineup: list[Combatant], was: list[Combatant], pick: str, *, adding: bool
) -> list[Combatant]:
    standing = [each for each in lineup if each.standing]
    if pick in ("party", "enemy"):
        return [each for each in standing if each.side == pick]
    if pick.startswith("kind:"):
        return [
            each
            for each in standing
            if each.side != "party" and each.kind == pick.removeprefix("kind:")
        ]
    if pick in ("next", "previous", "idle"):
        ring = lineup[::-1] if pick == "previous" else lineup
        start = ring.index(was[-1]) + 1 if was else 0
        ring = ring[start:] + ring[:start]
        idle = [each for each in ring if each.standing and not (each.queue or each.ready)]
        return (idle or was if pick == "idle" else ring)[:1]
    if adding:
        ids = {each.id for each in was} ^ {pick}
        return [each for each in lineup if each.id in ids] or was
    return [each for each in lineup if each.id == pick] or was


def _after_a_move(view: View, was: list[Combatant]) -> list[Combatant]:
    """The selection follows the turn."""
    up = view.system.up(view.fight) or [each for each in view.fight.lineup if each.standing]
    ids = {each.id for each in up}
    return [each for each in was if each.id in ids] or up[:1]


def _next_target(view: View, attacker: Combatant, target: str) -> str:
    ids = [each.id for each in targets_for(view.fight, attacker) if attacker.opposes(each)]
    return ids[(ids.index(target) + 1) % len(ids)] if target in ids else next(iter(ids), "")
