import json
import re
from pathlib import Path

import pytest

from tests.rules.talk import (
    PISTOL,
    RIFLE,
    hit,
    percentile_fight,
    pony,
    raider,
    unrolled,
)
from wasteland.rules import codec
from wasteland.rules.encounter_file import reader, writer
from wasteland.rules.refusal import Refused

TESTS = Path(__file__).parents[2]
EXAMPLES = sorted((TESTS / "examples").glob("*.json"))


def played(data):
    play = unrolled(data["rules"], *data["combatants"], **data.get("options", {}))
    images, refusal = [], None
    for number, step in enumerate(reader.read(data).steps, 1):
        before = play.fight
        if step == reader.UNDO:
            play.fight = codec.restore(before, images.pop())
            continue
        try:
            images.append(codec.before_image(before, play.apply(step).fight))
        except Refused:
            refusal = {"step": number}
            break
    return {"refused": refusal, **writer.state(play.fight)}


def cut_to(state, expected):
    if isinstance(state, dict) and isinstance(expected, dict) and expected:
        return {key: cut_to(state.get(key), value) for key, value in expected.items()}
    return state


@pytest.mark.parametrize("path", EXAMPLES, ids=lambda path: path.stem)
def test_an_example_gives_what_it_expects(path):
    data = json.loads(path.read_text(encoding="utf-8"))
    expected = data.get("expect", {"refused": None})
    assert cut_to(played(data), expected) == expected


def test_the_example_in_the_docs_gives_the_state_shown_there():
    page = (TESTS.parent / "docs" / "encounter-file.md").read_text(encoding="utf-8")
    data, state = map(json.loads, re.findall(r"```json\n(.*?)```", page, re.DOTALL)[:2])
    assert played(data) == state


def test_a_written_roster_reads_back_the_same():
    play = percentile_fight(pony("Amber", weapons=[PISTOL, RIFLE], drawn="Rifle"), raider("Grape"))
    play.resolve(Amber=[hit("Grape", damage_dice=[1, 1])])
    written = json.loads(json.dumps(writer.write("Again", play.fight)))
    again = unrolled("percentile", *written["combatants"], **written["options"])
    assert again["Grape"].wounds == {"torso": 2}
    assert writer.write("Again", again.fight) == writer.write("Again", play.fight)
