"""Labelled posts with a cast of their own. A file's keys are the short names in its answers."""

import tomllib
from functools import cache

from tests.rules.posts.scenes import brief, rows
from tests.rules.talk import unrolled
from wasteland.rules.posts.reader import read_post


class Cast:
    def __init__(self, who, allies, enemies, weapons, posts, rules="warden"):
        self.who, self.posts, self.rules = who, rows(posts), rules
        self.short = {name: key for key, name in enemies.items()}
        self.short |= {it["name"]: key for key, it in weapons.items()}
        self.weapons = {key: it | {"damage": "10"} for key, it in weapons.items()}
        self.others = [{"name": it, "side": "party"} for it in allies]
        self.others += [{"name": it, "side": "enemy"} for it in enemies.values()]
        self.scene = cache(self._scene)

    def verdict(self, drawn, answer, post):
        """`right`, `asked` or `wrong`. For the answer `?`, to ask is right."""
        play = self.scene(drawn)
        reading = read_post(play.fight, play[self.who].id, post)
        if reading.questions:
            return "right" if answer == "?" else "asked"
        said = brief(play, reading, self.short, free_text="other")
        return "right" if said == answer else "wrong"

    def _scene(self, drawn):
        me = {"name": self.who, "side": "party", "weapons": list(self.weapons.values())}
        return unrolled(
            self.rules, me | {"drawn": drawn and self.weapons[drawn]["name"]}, *self.others
        )


def casts(file):
    return [Cast(**it) for it in tomllib.loads(file.read_text(encoding="utf-8"))["cast"]]
