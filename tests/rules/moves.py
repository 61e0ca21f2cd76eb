"""Random table talk, for the state machine. Some of it is meant to be refused."""

from tests.rules.talk import GRENADE, PISTOL, RIFLE, deed, pony, shoot

GEAR = {
    "weapons": [PISTOL | {"inflicts": "Bleeding"}, RIFLE, GRENADE],
    "items": [
        {"name": "Potion", "potion": True, "heals": "2d10", "count": 3},
        {"name": "StealthBuck", "hides": True},
        {"name": "Barding", "dt": 4},
    ],
    "spells": [{"name": "Mend", "heals": "d20", "condition": "Buck"}],
}
OPTIONS = {
    "warden": {"criticals": ["ask", "auto", "party"], "critical_on": [60, 96]},
    "percentile": {
        "ties": ["agility", "simultaneous", "tens"],
        "initiative": ["once", "reshift", "reroll"],
        "harm": ["wounds", "hit_points"],
    },
}


def options(random, rules):
    return {name: random.choice(values) for name, values in OPTIONS[rules].items()}


def combatant(random, name, side):
    flags = {flag: random.random() < 0.2 for flag in ("hidden", "mook", "quick_witted")}
    return pony(
        name,
        side,
        hp=random.choice([20, 90]),
        guns=50,
        endurance=random.choice([2, 8]),
        **GEAR,
        **flags,
    )


def action(random, play):
    target, other = someone(random, play), someone(random, play)
    return random.choice(
        [
            shoot(target),
            shoot(target, else_=random.choice(["hold", other])),
            shoot(target, with_=random.choice(["Rifle", "unarmed", "magic"])),
            shoot(target, with_="Grenade", also=[other]),
            {"use": random.choice(GEAR["items"])["name"], "on": target},
            {"cast": "Mend", "on": target},
            {"reload": "Rifle"},
            deed(random.choice(list(play.system.deeds(play.fight)))),
        ]
    )


def someone(random, play):
    return random.choice([each.name for each in play.fight.roster] or ["Nobody"])


def onward(random, play):
    """Whatever the fight is waiting for."""
    fight = play.fight
    if fight.waiting == "critical":
        return "critical", {}
    if fight.waiting == "over":
        return random.choice(
            [("reopen", {}), ("heal", {"who": someone(random, play), "amount": 50})]
        )
    if fight.waiting == "actions":
        return "resolve", {"pace": random.choice(["turn", "turn", "step", "queued"])}
    if fight.rules == "warden":
        return "initiative", {}
    keys = {"announce": random.random() < 0.8}
    if fight.round == 1 and random.random() < 0.3:
        keys["ambush"] = [someone(random, play)]
    return "initiative", keys


def declaration(random, play):
    who = random.choice([*play.up, someone(random, play)])
    return random.choice(
        [
            ("declare", {"who": who, "actions": [action(random, play), action(random, play)]}),
            ("queue", {"who": who, "action": action(random, play)}),
            ("act", {"who": who, "action": action(random, play)}),
            ("order", {"who": who, "fire": "random"}),
            ("standing", {"who": who, "order": random.choice(["repeat", "attack", "cover"])}),
            (random.choice(["unqueue", "strike"]), {"who": who, "serial": 1}),
            ("dodge", {"who": who}),
            ("repeat", {}),
            ("fill", {}),
        ]
    )


def ruling(random, play):
    who, other = someone(random, play), someone(random, play)
    side = random.choice(["party", "enemy", "neutral"])
    ending = random.choice([{"rounds": 2}, {"until_start_of": other}, {"until_end_of": other}])
    effect = {"hurts": random.choice([0, 11]), "changes": {"endurance": random.choice([-1, 1])}}
    newcomer = combatant(random, f"Newcomer {len(play.fight.combatants)}", side)
    mark = {"who": who, "name": f"Mark {len(play.events)}", **effect, **ending}
    edit = random.choice(
        [{"side": side}, {"hidden": True}, {"status": "fled"}, {"status": "standing"}]
    )
    return random.choice(
        [
            ("join", {"combatant": newcomer, "die": random.randint(1, 10)}),
            ("remove", {"who": who}),
            (random.choice(["hurt", "heal"]), {"who": who, "amount": random.choice([15, 200])}),
            ("condition", mark),
            ("condition", mark),
            ("edit", {"who": who, **edit}),
            ("move", {"who": who, "before": other}),
            random.choice(
                [("end", {}), ("options", {"options": options(random, play.fight.rules)})]
            ),
        ]
    )
