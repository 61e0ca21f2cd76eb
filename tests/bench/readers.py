"""Reading what people write."""

import json
import os
import subprocess

from tests.bench.camp import CAMP, median, timed
from tests.rules.posts.casts import casts
from tests.rules.posts.scenes import HERE
from tests.serving import WASTELAND
from wasteland.rules import engine
from wasteland.rules.commands import Begin, Join, Several
from wasteland.rules.dice import SeededDice
from wasteland.rules.encounter_file import reader
from wasteland.rules.fight import Fight
from wasteland.rules.posts.reader import read_post

POST = "I draw my 10mm pistol (1 AP), fire twice at Grapeshot and take cover. "
PROSE = "The wind dragged grit across the road, and the old sign creaked above the barricade. "
FIGHTING = "Grapeshot fires at Velvet Dusk, who ducks behind the cart and reloads her gun. "
HEADER = "Name,Level,STR,PER,END,CHA,INT,AGI,LCK,HP,DT,Guns,Weapon,Damage\n"


def run(folder):
    file = reader.read(json.loads(CAMP.read_text()))
    start = Several(commands=(*(Join(combatant=each) for each in file.combatants), Begin()))
    fight, _ = engine.apply(Fight(rules=file.rules, options=file.options), start, SeededDice(0))
    who = fight["Concrete Jungle"].id
    longest = (PROSE * 300)[: 20_000 - len(POST)] + POST
    written = casts(HERE / "casts-warden.toml")
    varied = "\n".join(post for cast in written for *_, post in cast.posts)
    for what, text in (
        ("baseline: a post of one word", "Reload."),
        ("a post of three actions", POST),
        ("a post of 20,000 characters", longest),
        ("one of 20,000 in every turn of phrase", varied[:20_000]),
        ("one of 8,000, all about others' fighting", FIGHTING * 100 + POST),
    ):
        yield what, median([timed(read_post, fight, who, text) for _ in range(20)])
    for rows in (1, 2500, 10_000):
        table = folder / f"{rows}.csv"
        table.write_text(
            HEADER
            + "".join(
                f"Raider {n},3,5,5,5,5,5,5,5,90,4,35,Pipe rifle,2d6+{n % 9}\n" for n in range(rows)
            )
        )
        env = os.environ | {"WASTELAND_DATA_DIR": str(folder / f"data-{rows}"), "DATABASE_URL": ""}
        taken = timed(
            subprocess.run, [WASTELAND, "import", table], env=env, check=True, capture_output=True
        )
        yield (
            f"{'baseline: ' * (rows == 1)}wasteland import of {rows:,} × 14 cells",
            f"{taken / 1000:.1f} s",
        )
