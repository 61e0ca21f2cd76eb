"""The scene that the sample posts are written for, and a short way to write what they mean."""

import json
from itertools import groupby
from pathlib import Path

from tests.rules.talk import unrolled
from wasteland.rules.posts.reader import read_post

HERE = Path(__file__).parent
SAMPLES = json.loads((HERE / "posts.json").read_text(encoding="utf-8"))
WHO = SAMPLES["who"]
SHORT = {
    "9mm pistol": "pistol", "Hunting rifle": "rifle", "Combat knife": "knife", "Grapeshot": "G",
    "Raider 1": "R1", "Raider 2": "R2", "Radscorpion": "S", "Velvet Dusk": "V",
}  # fmt: skip
LONG = {short: name for name, short in SHORT.items()}


def scene(rules="warden", drawn=None, *others, **sheet):
    me, *rest = SAMPLES["combatants"]
    return unrolled(rules, me | {"drawn": LONG.get(drawn, drawn)} | sheet, *rest, *others)


def read(play, post):
    return read_post(play.fight, play[WHO].id, post)


def brief(play, reading, names=SHORT, free_text=""):
    """`draw pistol, pistol R1/R2 x2, cover`: a slash leads the fallback, `@` the location."""

    def short(name):
        name = play.fight.name_of(name) if name in play.fight.combatants else name
        return names.get(name, name)

    def one(action):
        if free_text and action.cost:
            return free_text
        words = [] if action.kind in ("attack", "other") else [action.kind]
        words += [short(action.using), "+".join(map(short, (action.target, *action.also)))]
        marks = {"/": short(action.fallback), " @": action.at, " ft ": action.range}
        extras = "".join(f"{mark}{it}" for mark, it in marks.items() if it)
        return " ".join(filter(None, words)) + extras + " charging" * action.charge

    runs = [(it, len(list(run))) for it, run in groupby(one(it.action) for it in reading.actions)]
    return ", ".join(it if times == 1 else f"{it} x{times}" for it, times in runs)


def rows(text):
    """Each line's weapon in hand, answer and post."""
    lines = (it.split("|", 2) for it in text.splitlines() if not it.startswith("#"))
    return [
        (drawn.strip("- ") or None, answer.strip(), post.strip().replace("\\n", "\n"))
        for drawn, answer, post in lines
    ]


def labelled(file):
    """A file of posts is named for its system."""
    rules = file.stem.partition("-")[0]
    return [(rules, *it) for it in rows(file.read_text(encoding="utf-8"))]
