"""Table talk: the words in which the rules' tests are written."""

import pytest

from wasteland.rules import engine
from wasteland.rules.attributes import ATTRIBUTES, SKILLS
from wasteland.rules.commands import Begin, Join, Several
from wasteland.rules.dice import SeededDice
from wasteland.rules.encounter_file import reader, writer
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused
from wasteland.rules.systems import SYSTEMS

PISTOL = {"name": "Pistol", "skill": "guns", "damage": "16"}
RIFLE = {"name": "Rifle", "skill": "guns", "damage": "20+2d10", "ap": 2, "magazine": 2}
GRENADE = {"name": "Grenade", "skill": "explosives", "damage": "20+d10", "area": True}


def pony(name, side="party", weapon=PISTOL, **keys):
    special = {key: keys.pop(key) for key in ATTRIBUTES if key in keys}
    skills = {key: keys.pop(key) for key in SKILLS if key in keys}
    sheet = {"special": special, "skills": skills, "weapons": [weapon] if weapon else [], "hp": 100}
    return {"name": name, "side": side} | sheet | keys


def raider(name, **keys):
    return pony(name, "enemy", **keys)


def shoot(target, die=None, **keys):
    """A trailing underscore spells a key that Python reserves: `with_`, `else_`."""
    return {"attack": target, "roll": die} | {key.rstrip("_"): it for key, it in keys.items()}


def deed(name, **keys):
    return {"other": name, **keys}


def a_file(rules="warden", **keys):
    return {"rules": rules, "combatants": [pony("Amber"), raider("Grape")]} | keys


class Play:
    """A fight, with its dice and its log. Steps are given as the encounter file writes them."""

    def __init__(self, rules, combatants, options):
        file = reader.read(a_file(rules, combatants=combatants, options=options))
        self.fight = Fight(rules=rules, options=file.options)
        self.system = SYSTEMS[rules]
        self.dice = SeededDice(1)
        self.events = []
        self.apply(Several(commands=(*(Join(combatant=it) for it in file.combatants), Begin())))

    def __getitem__(self, name):
        return self.fight[name]

    def apply(self, command):
        self.fight, events = engine.apply(self.fight, command, self.dice)
        self.events += events
        return self

    def command(self, do, **keys):
        return reader.read(a_file(self.fight.rules, steps=[{"do": do, **keys}])).steps[0]

    def do(self, do, **keys):
        return self.apply(self.command(do, **keys))

    def declare(self, **queues):
        for who, actions in queues.items():
            self.do("declare", who=who, actions=actions)
        return self

    def resolve(self, **queues):
        return self.declare(**queues).do("resolve")

    def finish_round(self):
        this = self.fight.round
        while self.fight.round == this:
            self.do("resolve")
        return self

    def log(self, gm=True):
        eyes = engine.reader(self.fight, gm=gm)
        lines = [(event.who, event.line(eyes)) for event in self.events if eyes.reads(event)]
        return "\n".join(f"{eyes.name(who)} {it.deed} | {it.detail}" for who, it in lines)

    def state(self, name):
        return writer.state(self.fight)["combatants"][name]

    def conditions(self, name):
        return self.state(name)["conditions"]

    def targets(self, name):
        return [self.fight.name_of(it.target) for it in self[name].queue if it.kind == "attack"]

    @property
    def order(self):
        return writer.state(self.fight)["order"]

    @property
    def up(self):
        return writer.state(self.fight)["up"]


def unrolled(rules, *combatants, **options):
    return Play(rules, list(combatants), options)


def warden_fight(*combatants, **options):
    """They act in the order given."""
    dice = {each["name"]: 10 - place for place, each in enumerate(combatants)}
    return unrolled("warden", *combatants, **options).do("initiative", dice=dice)


def percentile_fight(*combatants, **options):
    """They act in the order given, on 10, 20, 30 and so on."""
    dice = {each["name"]: 10 * place for place, each in enumerate(combatants, 1)}
    return unrolled("percentile", *combatants, **options).do("initiative", dice=dice)


def duel(*combatants, **options):
    """They all act simultaneously."""
    dice = {each["name"]: 50 for each in combatants}
    play = unrolled("percentile", *combatants, ties="simultaneous", **options)
    return play.do("initiative", dice=dice)


def hit_point_fight(*combatants, **options):
    return percentile_fight(*combatants, harm="hit_points", **options)


def refused(why):
    return pytest.raises(Refused, match=why)


in_both_systems = pytest.mark.parametrize("a_fight", [warden_fight, hit_point_fight])


def hit(target, **keys):
    """A plain hit in either system."""
    return shoot(target, 50, hits=True, **keys)
