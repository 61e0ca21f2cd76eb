from django.urls import reverse

from characters import records
from characters.models import Weapon
from tests.factories import CampaignFactory
from wasteland.rules import gear

PIPE = gear.Weapon(name="Bent pipe", skill="melee", damage="10")
EDIT = {"name": "Bent pipe", "skill": "melee", "damage": "12", "ap": 1, "critical": 2}
EDIT |= {"ignores_dt": 0, "seen_version": 0}


def listed_pipe(campaign):
    records.create_listed(pieces=[PIPE], campaign=campaign)
    return Weapon.objects.get()


def carrier(name, campaign):
    record = records.Record(name=name, weapons=(PIPE,))
    return records.create_sheets(records=[record], campaign=campaign)[0]


def test_an_edit_reaches_what_carries_it(as_gm, campaign):
    url = reverse("weapon", args=[campaign.pk, listed_pipe(campaign).pk])
    thug = carrier("Thug", campaign)
    assert "Thug" in as_gm.get(url).text
    as_gm.post(url, EDIT)
    assert thug.weapons.get().damage == "12"


def test_saving_a_shared_weapon_copies_it(as_gm, campaign):
    as_gm.post(reverse("weapon", args=[campaign.pk, listed_pipe(None).pk]), EDIT)
    damage = dict(Weapon.objects.values_list("campaign", "damage"))
    assert damage == {None: "10", campaign.pk: "12"}


def test_carriers_in_other_campaigns_are_neither_named_nor_counted(as_gm, campaign):
    pipe = listed_pipe(None)
    carrier("Secret boss", CampaignFactory())
    assert "Secret boss" not in as_gm.get(reverse("weapon", args=[campaign.pk, pipe.pk])).text
    assert "Carried by" not in as_gm.get(reverse("weapons", args=[campaign.pk])).text


def test_another_campaigns_weapon_is_not_found(as_gm, campaign):
    url = reverse("weapon", args=[campaign.pk, listed_pipe(CampaignFactory()).pk])
    assert as_gm.post(url, EDIT).status_code == 404


def test_a_campaign_lists_one_weapon_of_each_name(as_gm, campaign):
    listed_pipe(campaign)
    assert "already has" in as_gm.post(reverse("weapon-new", args=[campaign.pk]), EDIT).text


def test_an_archived_weapon_does_not_come_back_beside_its_namesake(as_gm, campaign):
    url = reverse("weapon", args=[campaign.pk, listed_pipe(campaign).pk])
    Weapon.objects.update(archived=True)
    records.create_listed(pieces=[PIPE], campaign=campaign)
    assert "already has" in as_gm.post(url, EDIT).text
    assert as_gm.post(url, EDIT | {"archived": "on"}).status_code == 302
