import json

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from characters.models import Character
from encounters.models import Encounter
from tests.encounters.clicks import Board, accepted, skirmish, skirmish_file
from tests.factories import CampaignFactory, encounter_from
from wasteland.campaigns.models import Campaign
from wasteland.rules.encounter_file import writer


def upload(client, url, data):
    return client.post(url, {"file": SimpleUploadedFile("it.json", json.dumps(data).encode())})


def download(client, thing):
    return client.get(f"{thing.get_absolute_url()}download/").json()


def test_an_encounter_goes_down_and_up_again_intact(as_gm, gm, rules):
    board = skirmish(as_gm, gm, rules, start=False)
    board.do("hide", who="Raider 1", hidden="true")
    board.submit("options", {"enemy_health": "bar"})
    file = download(as_gm, board.encounter)
    other = CampaignFactory(gm=gm, rules=rules)
    upload(as_gm, f"{other.get_absolute_url()}upload/", file)
    assert download(as_gm, other.encounters.get()) == file
    assert (file["combatants"][2]["hidden"], file["options"]["enemy_health"]) == (True, "bar")


@pytest.mark.parametrize(
    ("changes", "why"),
    [({"rules": "percentile"}, "the campaign plays"), ({"steps": [{"do": "undo"}]}, "Step 1")],
)
def test_a_refused_encounter_file_leaves_nothing_behind(as_gm, campaign, changes, why):
    file = skirmish_file("warden") | changes
    assert why in upload(as_gm, f"{campaign.get_absolute_url()}upload/", file).text
    assert (Encounter.objects.count(), Character.objects.count()) == (0, 0)


def test_a_files_hit_locations_keep_their_spelling(gm, as_gm):
    file = skirmish_file("percentile")
    file["combatants"][0] |= {"locations": ["torso", "Tail"], "dt": {"Tail": 3}}
    assert Board(as_gm, encounter_from(file, gm=gm))["Amber"].dt("Tail") == 3


def test_a_files_condition_does_not_replace_the_campaigns(gm):
    campaign = CampaignFactory(gm=gm, conditions=[{"name": "Hex", "hurts": 1}])
    file = skirmish_file("warden")
    file["combatants"][0]["spells"] = [{"name": "Curse", "condition": {"name": "Hex", "hurts": 9}}]
    encounter_from(file, campaign=campaign)
    assert Campaign.objects.get().conditions == [{"name": "Hex", "hurts": 1}]


def test_a_campaign_moves_to_another_gm_with_its_log_and_undo(as_gm, as_outsider, board):
    board.do("harm", who="Amber", amount=30)
    board.do("end")
    upload(as_outsider, "/campaigns/upload/", download(as_gm, board.encounter.campaign))
    copy = Board(as_outsider, Encounter.objects.exclude(pk=board.encounter.pk).get())
    assert writer.state(copy.fight) == writer.state(board.fight)
    assert copy.encounter.log.count() == board.encounter.log.count()
    accepted(copy.undo())
    assert Character.objects.get(pk=copy["Amber"].source).vitals == {}
    assert Character.objects.get(pk=board["Amber"].source).vitals != {}


def test_a_hit_location_that_a_sheet_could_not_hold_is_refused(as_gm, campaign):
    file = skirmish_file("warden")
    file["combatants"][0]["locations"] = ["torso", "tail, tip"]
    assert "no comma" in upload(as_gm, f"{campaign.get_absolute_url()}upload/", file).text


def test_a_campaign_is_copied(as_gm, warden):
    campaign = warden.encounter.campaign
    as_gm.post(f"{campaign.get_absolute_url()}copy/")
    assert Campaign.objects.get(name=f"{campaign.name} (copy)").encounters.count() == 1


@pytest.mark.parametrize(
    "damage",
    [
        lambda file: file.pop("campaign_format"),
        lambda file: file.update(campaign_format=2),
        lambda file: file.update(rules="chess"),
        lambda file: file.update(conditions=[{"name": "Hex", "until_end_of": "x"}]),
        lambda file: file["encounters"][0].update(opening={}),
        lambda file: file["encounters"][0].update(carried={"a" * 12: {}}),
        lambda file: file["encounters"][0]["fight"].update(order=[["nobody"]]),
        lambda file: file["encounters"][0]["steps"][0].update(image={}),
        lambda file: file["encounters"][0]["log"][0].update(step_id=-1),
        lambda file: file["encounters"][0]["rolls"][0].update(face=10**30),
    ],
)
def test_a_damaged_campaign_file_is_refused_whole(as_gm, warden, damage):
    damage(file := download(as_gm, warden.encounter.campaign))
    assert upload(as_gm, "/campaigns/upload/", file).context["form"].errors["file"]
    assert Campaign.objects.count() == 1
