from datetime import UTC, datetime

from encounters.play.store import load_fight
from tests.forms import form_data


def at(encounter, path):
    return f"/encounters/{encounter.pk}/{path}"


def now(encounter):
    encounter.refresh_from_db()
    return load_fight(encounter)


def read(client, encounter, text):
    return client.post(at(encounter, "do/post/"), {"dialog": "1", "pasted": text})


def confirm(client, encounter, preview, **changes):
    return client.post(at(encounter, "do/post/"), {**form_data(preview), "confirm": "1", **changes})


def test_a_post_is_shown_beside_its_words_before_anything_is_queued(as_gm, fight_of, rules):
    encounter = fight_of(rules=rules)
    preview = read(as_gm, encounter, "Amber: I shoot Grapeshot, then take cover.")
    assert "take cover" in preview.text
    assert not now(encounter)["Amber"].queue
    confirm(as_gm, encounter, preview)
    amber = now(encounter)["Amber"]
    assert [each.using for each in amber.queue] == ["9mm pistol", "cover"]
    assert amber.ready
    assert "I shoot Grapeshot" in as_gm.get(at(encounter, "board/")).text


def test_an_action_can_be_corrected_before_it_is_queued(as_gm, fight_of):
    encounter = fight_of()
    preview = read(as_gm, encounter, "Amber: I shoot Grapeshot.")
    confirm(as_gm, encounter, preview, **{"what-0": ["attack:unarmed", "other:move"]})
    assert [each.using for each in now(encounter)["Amber"].queue] == ["unarmed", "move"]


def test_a_post_with_a_question_is_not_queued_unasked(as_gm, fight_of):
    encounter = fight_of()
    preview = read(as_gm, encounter, "Amber: I move up and fire my shotgun at Grapeshot.")
    assert "shotgun" in preview.context["form"].drafts[0].questions[0]
    assert confirm(as_gm, encounter, preview).status_code == 422
    assert not now(encounter)["Amber"].queue


def test_words_that_are_asked_about_get_a_row_in_their_place(as_gm, fight_of):
    encounter = fight_of()
    preview = read(as_gm, encounter, "Amber: I move up, shoot the griffon twice, then take cover.")
    rows = preview.context["form"].drafts[0].rows
    assert [row.words for row in rows[1:3]] == ["shoot the griffon twice", "take cover"]
    answers = {
        "what-0": ["other:move", "attack:9mm pistol", "other:cover", ""],
        "at-0": ["", "Grapeshot", "", ""],
        "times-0": [1, 2, 1, 1],
        "chosen-0": "on",
    }
    confirm(as_gm, encounter, preview, **answers)
    queue = [each.using for each in now(encounter)["Amber"].queue]
    assert queue == ["move", "9mm pistol", "9mm pistol", "cover"]


def test_an_attack_on_nobody_in_particular_needs_only_its_target(as_gm, fight_of):
    encounter = fight_of()
    preview = read(as_gm, encounter, "Amber: I shoot the griffon twice.")
    refused = confirm(as_gm, encounter, preview, **{"chosen-0": "on"})
    assert "Choose a target for “I shoot the griffon twice”" in refused.text
    assert "Nobody called “griffon”" in refused.text
    confirm(as_gm, encounter, refused, **{"at-0": ["Grapeshot", ""]})
    assert [each.using for each in now(encounter)["Amber"].queue] == ["9mm pistol"] * 2


def test_no_die_comes_in_with_a_reading(as_gm, fight_of):
    encounter = fight_of()
    preview = read(as_gm, encounter, "Amber: I shoot Grapeshot.")
    confirm(as_gm, encounter, preview, **{"read-0": ['{"kind":"attack","roll":99}', "null"]})
    assert now(encounter)["Amber"].queue[0].roll is None


def test_a_post_past_the_limit_is_refused(as_gm, fight_of):
    assert "20,000" in read(as_gm, fight_of(), "Amber: " + "I shoot. " * 3000).text


def test_a_deadline_is_typed_in_the_gms_zone_and_resolves_nothing(as_gm, fight_of):
    encounter = fight_of()
    fields = {
        "deadline": "2020-01-02T20:00",
        "zone": "America/New_York",
        now(encounter)["Brass"].id: "cover",
    }
    board = as_gm.post(at(encounter, "deadline/"), fields).text
    encounter.catch_up()
    assert encounter.deadline_of(1) == datetime(2020, 1, 3, 1, tzinfo=UTC)
    assert "Missing: Amber (no standing order); Brass (take cover)" in board
    assert now(encounter).round == 1
    assert "follows a standing order: take cover" in as_gm.post(at(encounter, "do/resolve/")).text


def test_the_campaign_page_says_whom_a_fight_waits_for(as_gm, fight_of):
    encounter = fight_of({"do": "ready", "who": "Amber"})
    assert "Waiting for Brass" in as_gm.get(encounter.campaign.get_absolute_url()).text


def test_a_standing_order_is_set_for_one_character(as_gm, fight_of):
    encounter = fight_of()
    as_gm.post(
        at(encounter, "do/standing/"), {"who": now(encounter)["Amber"].id, "order": "repeat"}
    )
    assert now(encounter)["Amber"].standing_order == "repeat"
