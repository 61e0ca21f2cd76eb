"""Copying, archiving and finding sheets."""

import pytest
from django.core.exceptions import ValidationError
from msgspec.structs import replace

from characters.models import Character, StatBlock
from characters.records import record_of
from tests.factories import POTION, CharacterFactory, StatBlockFactory
from tests.forms import form_data


def url(campaign, sheet, action):
    return f"/campaigns/{campaign.pk}/sheets/{sheet.pk}/{action}/"


def test_each_copy_of_a_character_has_everything_and_a_name_of_its_own(as_gm, campaign):
    amber = CharacterFactory(campaign=campaign, name="Amber", items=[POTION])
    for _ in range(2):
        as_gm.post(url(campaign, amber, "copy"))
    copy = record_of(Character.objects.get(name="Amber (copy 2)"))
    assert replace(copy, name="Amber") == record_of(amber)


def test_a_shared_stat_block_is_copied_in_and_never_changed(as_gm, campaign):
    shared = StatBlockFactory(campaign=None)
    for action in ("edit", "archive"):
        assert as_gm.post(url(campaign, shared, action)).status_code == 404
    as_gm.post(url(campaign, shared, "copy"))
    assert record_of(StatBlock.objects.get(campaign=campaign)) == record_of(shared)


def test_a_character_is_restored_only_while_their_name_is_free(as_gm, campaign):
    amber = CharacterFactory(campaign=campaign, name="Amber")
    as_gm.post(url(campaign, amber, "archive"))
    heir = CharacterFactory(campaign=campaign, name="amber")
    page = as_gm.post(url(campaign, amber, "archive"), {"restore": ""}, follow=True)
    assert "already has a Amber" in page.text
    heir.delete()
    as_gm.post(url(campaign, amber, "archive"), {"restore": ""})
    assert not Character.objects.get().archived


@pytest.mark.parametrize(
    ("search", "found"),
    [
        ({}, ["Ghoul", "Raider"]),
        ({"q": "rai"}, ["Raider"]),
        ({"level": "8-12"}, ["Ghoul"]),
        ({"tag": "feral ("}, ["Ghoul"]),
        ({"shelf": "archived"}, ["Old"]),
        ({"page": "lots"}, ["Ghoul", "Raider"]),
    ],
)
def test_the_bestiary_is_searched(as_gm, campaign, search, found):
    StatBlockFactory(campaign=campaign)
    StatBlockFactory(campaign=campaign, name="Ghoul", level=9, tags="old, feral (")
    StatBlockFactory(campaign=campaign, name="Old", archived=True)
    StatBlockFactory(name="Another campaign’s raider")
    page = as_gm.get(f"/campaigns/{campaign.pk}/bestiary/", search)
    assert [each.name for each in page.context["listings"] if not each.shared] == found


def test_a_tag_is_no_longer_than_a_campaign_file_takes():
    with pytest.raises(ValidationError, match="at most 80"):
        StatBlock(tags="x" * 81).clean()


def test_a_stat_block_made_while_preparing_leads_back_to_the_encounter(as_gm, campaign):
    url = f"/campaigns/{campaign.pk}/bestiary/new/?for=abc123"
    response = as_gm.post(url, form_data(as_gm.get(url)) | {"name": "Raider"})
    assert response.url == "/encounters/abc123/"
