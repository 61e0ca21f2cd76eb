"""The posts and their answers are model-written and model-labelled."""

import json
from functools import cache

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.posts.scenes import HERE, WHO, brief, labelled, read, scene
from tests.rules.talk import GRENADE, raider, refused, unrolled
from wasteland.rules.posts.reader import read_post
from wasteland.rules.posts.thread import split_thread
from wasteland.rules.projection import players_view

POSTS = [row for file in sorted(HERE.glob("*.txt")) for row in labelled(file)]
FILES = [json.loads(file.read_text(encoding="utf-8")) for file in sorted(HERE.glob("*.json"))]
SAMPLES = [(file, sample) for file in FILES for sample in file["posts"]]
PIECES = [word for *_, post in POSTS for word in post.split(" ")]
# Reading changes nothing, so posts can share a scene.
lasting_scene = cache(scene)


@pytest.mark.parametrize(("rules", "drawn", "answer", "post"), POSTS)
def test_a_post_is_read_or_asked_about(rules, drawn, answer, post):
    play = lasting_scene(rules, drawn)
    reading = read(play, post)
    if answer.startswith("?"):
        assert reading.questions
        assert answer[2:] in " ".join(reading.questions)
    elif answer.startswith("~"):
        # Beyond the reader so far: it may ask, but never read it wrong.
        assert reading.questions or brief(play, reading) == answer[2:]
    else:
        assert (brief(play, reading), reading.questions) == (answer, ())


@pytest.mark.parametrize(("file", "sample"), SAMPLES)
def test_a_file_declares_from_a_post(file, sample):
    me, *others = file["combatants"]
    who, play = file["who"], unrolled("warden", me | {"drawn": sample.get("drawn")}, *others)
    if "problem" in sample:
        with refused(f"(?i){sample['problem'][0]}"):
            play.do("declare", who=who, post=sample["post"])
        return
    play.do("declare", who=who, post=sample["post"])
    queue = zip(play.state(who)["queue"], play[who].queue, strict=True)
    assert [written for written, action in queue if not action.implied] == sample["actions"]
    assert play[who].ready


def test_a_step_has_actions_or_a_post():
    with refused("not both"):
        scene().do("declare", who=WHO, post="I reload.", actions=[])


def test_each_action_has_its_words():
    reading = read(scene(), "Draw the 9mm (1 AP), then two shots at Grapeshot (2 AP)")
    shots = ["two shots at Grapeshot (2 AP)"] * 2
    assert [it.words for it in reading.actions] == ["Draw the 9mm (1 AP)", *shots]


@pytest.mark.parametrize(
    ("post", "answer"),
    [
        ("I drink a healing potion.", "use Healing potion"),
        ("I cast Mend on Velvet.", "cast Mend V"),
        ("Fireball at Grapeshot (3 AP)", "Fireball G"),
        ("I throw a grenade at both raiders.", "Grenade R1+R2"),
    ],
)
def test_gear_on_the_sheet_is_used(post, answer):
    spells = [{"name": "Mend", "heals": "10"}, {"name": "Fireball", "damage": "20"}]
    items = [{"name": "Healing potion", "heals": "20"}]
    play = scene(items=items, spells=spells, weapons=[GRENADE])
    reading = read(play, post)
    assert (brief(play, reading), reading.questions) == (answer, ())


@pytest.mark.parametrize("post", ["I shoot the stalker.", "I shoot him.", "I fire."])
def test_the_hidden_are_neither_targets_nor_mentioned(post):
    play = scene("warden", "pistol", raider("Night Stalker", hidden=True))
    reading = read(play, post)
    assert not reading.actions
    assert "Night" not in " ".join(reading.questions)
    assert read_post(players_view(play.fight).fight, play[WHO].id, post) == reading


def test_a_long_post_is_refused():
    with refused("20,000"):
        read(scene(), "a" * 20_001)


@pytest.mark.parametrize("piece", ["a\n", "a,", "a ", "((", "→", ")", "-"])
def test_a_post_in_countless_pieces_is_asked_about(piece):
    assert "too many pieces" in read(scene(), piece * 10_000).questions[0]


@pytest.mark.parametrize(
    "sentence",
    [
        "The wind rose, and ash fell on the old road. ",
        "Concrete thought of the long road that had brought him here. ",
        "The rifle was heavy on his back. ",
        "Grapeshot swings his sledgehammer at Velvet. ",
    ],
)
def test_the_longest_story_is_still_read(sentence):
    half = sentence * (9_900 // len(sentence))
    play = scene("warden", "pistol")
    reading = read(play, f"{half}Concrete reloads. {half}Concrete shoots Grapeshot.")
    assert (brief(play, reading), reading.questions) == ("reload pistol, pistol G", ())


def test_a_long_story_that_is_all_fighting_is_asked_about():
    story = "I don't shoot Grapeshot or stab Raider 2 with the knife. " * 300
    assert "too much fighting" in read(scene(), story).questions[0]


@settings(derandomize=True, max_examples=80, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map(" ".join))
def test_any_text_is_read_without_an_error(text):
    play = scene("warden", "pistol")
    read(play, text)
    split_thread(play.fight, text)


@pytest.mark.parametrize(
    ("post", "place", "words"),
    [
        ("I wibble, then shoot Grapeshot.", 0, "I wibble"),
        ("I shoot Raider 1 twice, wibble, and take cover.", 2, "wibble"),
        ("I take cover. That buys me a second to reload.", 1, "That buys me a second to reload"),
        ("I reload and shoot the raider.", 1, "shoot the raider"),
    ],
)
def test_words_that_are_asked_about_keep_their_place_in_the_queue(post, place, words):
    reading = read(scene("warden", "pistol"), post)
    assert [(it.place, it.words) for it in reading.gaps] == [(place, words)]


def test_getting_up_is_an_action_in_warden_only_for_the_prone():
    play, post = scene(drawn="pistol"), "I scramble to my hooves and shoot Grapeshot."
    assert brief(play, read(play, post)) == "pistol G"
    play.do("condition", who=WHO, name="Prone")
    assert brief(play, read(play, post)) == "stand, pistol G"
