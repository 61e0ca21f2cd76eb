"""Each verb does what it says, and undo and redo restore the fight exactly."""

import pytest

from encounters.forms import GM_VERBS
from encounters.play.undo import redo, undo
from tests.encounters.clicks import skirmish

AMBER, RAIDER = {"who": "Amber"}, {"who": "Raider 1"}
SHOT = ("attack", AMBER | {"target": "Raider 1", "roll": 50, "hits": "hit"})
TALK = ("talk", AMBER | {"words": "Hello"})
ROUND = [SHOT, *[("resolve", {})] * 4]
FIRST = AMBER | {"serial": 1}


def kinds(combatant):
    return [action.kind for action in combatant.queue]


# The verb, what is posted, what then holds, and the clicks that come before.
BOTH = [
    (*SHOT, lambda f: f["Amber"].queue[0].target == f["Raider 1"].id, []),
    (*TALK, lambda f: f["Amber"].queue[0].using == "Hello", []),
    ("amend", FIRST | {"roll": 7}, lambda f: f["Amber"].queue[0].roll == 7, [SHOT]),
    ("clear", AMBER, lambda f: not f["Amber"].queue, [SHOT]),
    ("condition", AMBER | {"ready": "Prone"}, lambda f: f["Amber"].attacks == -10, []),
    ("condition", AMBER | {"name": "Hex", "luck": -2}, lambda f: f["Amber"].score("luck") == 3, []),
    (
        "cure",
        AMBER | {"name": "Prone"},
        lambda f: not f["Amber"].conditions,
        [("condition", AMBER | {"ready": "Prone"})],
    ),
    ("deed", AMBER | {"deed": "Bucks", "cost": 1}, lambda f: f["Amber"].queued == 1, []),
    ("end", {"why": "A parley"}, lambda f: f.outcome == "called", []),
    ("fallback", AMBER | {"fallback": "hold"}, lambda f: f["Amber"].queue[0].fallback, [SHOT]),
    ("fill", {"side": "enemy"}, lambda f: f["Raider 2"].queue and not f["Amber"].queue, []),
    ("gear", AMBER | {"thing": "use:Potion"}, lambda f: kinds(f["Amber"]) == ["use"], []),
    ("gear", AMBER | {"thing": "cast:Mend"}, lambda f: kinds(f["Amber"]) == ["cast"], []),
    ("harm", RAIDER | {"amount": 999}, lambda f: f["Raider 1"].out, []),
    ("hide", RAIDER | {"hidden": "true"}, lambda f: f["Raider 1"].hidden, []),
    ("join", {"like": "Raider 1", "count": 2}, lambda f: f["Raider 4"].initiative, []),
    ("move", RAIDER | {"before": "Brass"}, lambda f: f.lineup[1].name == "Raider 1", []),
    ("order", RAIDER | {"fire": "spread"}, lambda f: "attack" in kinds(f["Raider 1"]), []),
    ("ready", AMBER | {"ready": "true"}, lambda f: f["Amber"].ready, []),
    ("remove", RAIDER, lambda f: not f.named("Raider 1"), []),
    ("reopen", {}, lambda f: not f.outcome, [("end", {})]),
    ("reorder", FIRST | {"way": "down"}, lambda f: kinds(f["Amber"])[0] == "talk", [SHOT, TALK]),
    ("resolve", {}, lambda f: f["Amber"].fired == {"Pistol": 1}, [SHOT]),
    ("unqueue", FIRST, lambda f: kinds(f["Amber"]) == ["talk"], [SHOT, TALK]),
]
CRITICAL = [("attack", SHOT[1] | {"roll": 99}), ("resolve", {})]
WARDEN = [
    ("critical", {"multiplier": 3}, lambda f: f["Raider 1"].hp == 52, CRITICAL),
    ("critical", {"typed": 1, "damage": 7}, lambda f: f["Raider 1"].hp == 93, CRITICAL),
    ("repeat", AMBER, lambda f: kinds(f["Amber"]) == ["attack"], ROUND[:2]),
    ("repeat-all", {}, lambda f: kinds(f["Amber"]) == ["attack"], ROUND[:2]),
]
PERCENTILE = [
    ("attack", SHOT[1] | {"now": 1}, lambda f: f["Amber"].fired == {"Pistol": 1}, []),
    ("dodge", RAIDER | {"roll": 20}, lambda f: f["Raider 1"].dodge is not None, []),
    ("repeat", AMBER, lambda f: kinds(f["Amber"]) == ["attack"], ROUND),
    ("repeat-all", {}, lambda f: kinds(f["Amber"]) == ["attack"], ROUND),
    ("strike", FIRST, lambda f: not f["Amber"].queue, [SHOT]),
]
CASES = [("warden", *each) for each in BOTH + WARDEN]
CASES += [("percentile", *each) for each in BOTH + PERCENTILE]
TESTED_ELSEWHERE = {
    "post",
    "resize",
    "standing",
    "begin",
    "check",
    "edit",
    "initiative",
    "luck",
    "note",
    "options",
    "shift",
}


@pytest.mark.parametrize(
    ("system", "verb", "params", "holds", "earlier"),
    CASES,
    ids=[f"{each[0]}-{each[1]}" for each in CASES],
)
def test_a_verb_takes_effect_and_can_be_undone_and_redone(
    as_gm, gm, system, verb, params, holds, earlier
):
    board = skirmish(as_gm, gm, system)
    for other, theirs in earlier:
        board.do(other, **theirs)
    before = board.fight
    board.do(verb, **params)
    after = board.fight
    assert holds(after)
    undo(encounter=board.encounter)
    assert board.fight == before != after
    redo(encounter=board.encounter)
    assert board.fight == after


def test_no_verb_goes_untested():
    assert {each[1] for each in CASES} | TESTED_ELSEWHERE >= GM_VERBS.keys()
