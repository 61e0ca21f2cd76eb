"""The limits of docs/limits.md, at the doors that a GM uses."""

import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from tests.encounters.clicks import Board, skirmish, skirmish_file
from tests.factories import encounter_from


def crowd(count, name="Raider"):
    combatants = [{"name": f"{name} {n}", "side": "enemy", "hp": 9} for n in range(count)]
    return json.dumps({"format": 1, "name": "Crowd", "rules": "warden", "combatants": combatants})


@pytest.fixture
def upload(as_gm, campaign):
    def send(text):
        fields = {"file": SimpleUploadedFile("crowd.json", text.encode()), "sent": "1"}
        return as_gm.post(reverse("encounter-upload", args=[campaign.pk]), fields)

    return send


@pytest.mark.parametrize(
    ("text", "limit"),
    [
        (crowd(201), "200"),
        (crowd(1, "R" * 80), "80"),
        (" " * (5 * 2**20 + 1), "5 MB"),
        ("[" * 21 + "1" + "]" * 21, "20"),
        ("[" * 100_000, "20"),
    ],
    ids=["combatants", "name", "size", "nesting", "endless nesting"],
)
def test_a_file_past_a_limit_is_refused_by_name(upload, campaign, text, limit):
    assert limit in upload(text).context["form"].errors["file"][0]
    assert not campaign.encounters.exists()


def test_an_encounter_holds_200_and_no_more(upload, as_gm, campaign):
    url = upload(crowd(200)).url
    like = campaign.encounters.get().combatants.first().key
    answer = as_gm.post(f"{url}do/join/", {"like": like})
    assert (answer.status_code, "200" in answer.context["refusal"]) == (422, True)


@pytest.mark.parametrize(
    ("verb", "field", "most", "past", "limit"),
    [
        ("check", "expression", "100d6", "60d6+41d6", "100"),
        ("note", "text", "x" * 20_000, "x" * 20_001, "20000"),
    ],
    ids=["dice", "note"],
)
def test_a_click_past_a_limit_is_refused_by_name(as_gm, gm, verb, field, most, past, limit):
    board = skirmish(as_gm, gm)
    board.do(verb, who=board["Amber"].id, **{field: most})
    answer = board.post(verb, who=board["Amber"].id, **{field: past})
    assert (answer.status_code, limit in answer.context["refusal"]) == (422, True)


def test_a_queue_holds_100_and_no_more(as_gm, gm):
    file = skirmish_file("warden")
    file["steps"].append({"do": "declare", "who": "Amber", "actions": [{"talk": "Hey"}] * 100})
    board = Board(as_gm, encounter_from(file, gm=gm))
    answer = board.post("talk", who=board["Amber"].id, text="Hey")
    assert (len(board["Amber"].queue), "100" in answer.context["refusal"]) == (100, True)
