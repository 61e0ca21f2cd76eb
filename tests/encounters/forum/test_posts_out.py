import re

import pytest

SHOT = {"do": "declare", "who": "Amber", "actions": [{"attack": "Grapeshot", "roll": 72}]}
ROLLED = {"do": "declare", "who": "Brass", "actions": [{"attack": "Grapeshot"}]}
RESOLVE = {"do": "resolve"}


def post(client, encounter, **chosen):
    return "\n".join(client.get(f"/encounters/{encounter.pk}/forum/", chosen).context["parts"])


def test_a_round_has_the_order_the_arithmetic_the_state_and_who_is_next(as_gm, fight_of):
    text = post(as_gm, fight_of(SHOT, RESOLVE))
    assert "Amber (14), Brass (12), Grapeshot (10)" in text
    assert "72 + 2 = 74, hit. 16 damage before DT" in text
    assert "[b]Grapeshot:[/b] Hurt" in text
    assert "Round 2. To post: Amber and Brass." in text


@pytest.mark.parametrize("kind", ["1", "opening", "intentions", "transcript"])
def test_fights_that_differ_only_in_secrets_give_the_same_post(as_gm, fight_of, kind):
    note = {"do": "note", "text": "The bridge is mined"}
    one, other = fight_of(SHOT, RESOLVE), fight_of(SHOT, note, RESOLVE, dt=3, hp=7000, level=9)
    texts = [post(as_gm, each, post=kind, record="") for each in (one, other)]
    assert texts[0] == texts[1]
    assert "Magpie" not in texts[0]


def test_intentions_tell_of_the_enemies_that_can_be_seen(as_gm, fight_of):
    plans = [
        {"do": "declare", "who": who, "actions": [{"attack": "Amber"}]}
        for who in ("Grapeshot", "Magpie")
    ]
    text = post(as_gm, fight_of(*plans), post="intentions", markup="plain")
    assert "Grapeshot: 9mm pistol at Amber" in text
    assert "Magpie" not in text


def test_narration_is_kept_with_its_round(as_gm, fight_of):
    encounter = fight_of(SHOT, RESOLVE)
    as_gm.post(f"/encounters/{encounter.pk}/forum/", {"post": "1", "narration": "Dust settles"})
    assert "Dust settles" in post(as_gm, encounter, post="transcript")


def test_the_record_keeps_what_undo_took_back_and_marks_it(as_gm, fight_of):
    overruled = {
        "do": "declare",
        "who": "Amber",
        "actions": [{"attack": "Grapeshot", "roll": 5, "hits": True}],
    }
    encounter = fight_of(overruled, ROLLED, RESOLVE)
    for path in ("undo/", "afresh/", "do/resolve/"):
        as_gm.post(f"/encounters/{encounter.pk}/{path}")
    text = post(as_gm, encounter)
    assert "Amber, attack d100: 5 (typed in, overruled)" in text
    assert len(re.findall(r"Brass, attack d100: \d+", text)) == 2
    assert re.search(r"Brass, attack d100: \d+ \(rolled again after an undo\)", text)
    assert "Grapeshot, initiative" not in text


def test_the_record_can_be_a_link_that_the_gm_turns_off(as_gm, client, fight_of):
    encounter = fight_of(SHOT, RESOLVE)
    link = re.search(r"\[url=(.+?)]", post(as_gm, encounter, record="link"))[1]
    assert "typed in" in client.get(link).text
    assert client.get(link.replace("/1/", "/2/")).status_code == 404
    encounter.campaign.roll_record = False
    encounter.campaign.save()
    assert client.get(link).status_code == 404
    assert "record of rolls" not in post(as_gm, encounter)
