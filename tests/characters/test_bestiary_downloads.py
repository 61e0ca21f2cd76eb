import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from characters.importing.read import read_bytes
from characters.importing.saving import Import
from characters.records import create_listed
from characters.stock import stock_bestiary
from characters.stock.catalogue import read_catalogue
from tests.factories import StatBlockFactory
from wasteland.rules.gear import Weapon


@pytest.mark.parametrize("suffix", ["csv", "xlsx"])
def test_the_stock_comes_back_identical_through_the_pages(as_gm, campaign, suffix):
    stock_bestiary()
    stock = read_catalogue()
    for route, expected in (("bestiary", stock.stat_blocks), ("weapons", stock.weapons)):
        url = reverse(f"{route}-export", args=[campaign.pk])
        file = SimpleUploadedFile("up", as_gm.get(url, {"format": suffix, "shared": "on"}).content)
        page = as_gm.post(reverse("bestiary-import", args=[campaign.pk]), {"file": file})
        assert {each.name: each for each in page.context["form"].job.entries} == expected


def test_an_export_holds_just_the_campaigns_own(as_gm, campaign):
    StatBlockFactory(campaign=campaign, name="Ours")
    StatBlockFactory(campaign=campaign, name="Archived", archived=True)
    StatBlockFactory(campaign=None, name="Shared")
    StatBlockFactory(name="Theirs")
    file = as_gm.get(reverse("bestiary-export", args=[campaign.pk])).content
    assert [each.name for each in read_bytes(file).records] == ["Ours"]


def test_a_campaigns_copy_stands_in_for_its_shared_namesake(as_gm, campaign):
    StatBlockFactory(campaign=campaign, hp=90)
    StatBlockFactory(campaign=None)
    file = as_gm.get(reverse("bestiary-export", args=[campaign.pk]), {"shared": "on"}).content
    assert [each.hp for each in read_bytes(file).records] == [90]


def test_namesakes_are_told_apart_and_each_comes_back_to_itself(as_gm, campaign):
    for name, hp in (("Raider", 10), ("raider", 20), ("Raider", 30), ("Raider (2)", 40)):
        StatBlockFactory(campaign=campaign, name=name, hp=hp)
    reading = read_bytes(as_gm.get(reverse("bestiary-export", args=[campaign.pk])).content)
    names = sorted(each.name.lower() for each in reading.records)
    assert names == ["raider", "raider (2)", "raider (3)", "raider (4)"]

    job = Import(reading, campaign)
    job.save(update=True)
    assert job.outcome() == "4 stat blocks left unchanged."


def test_two_weapons_of_one_name_are_both_exported(as_gm, campaign):
    pipes = [Weapon(name="Pipe", skill="melee", damage=damage) for damage in ("8", "9")]
    create_listed(pieces=pipes, campaign=campaign)
    file = as_gm.get(reverse("weapons-export", args=[campaign.pk])).content
    assert sorted(each.name for each in read_bytes(file).weapons) == ["Pipe", "Pipe (2)"]
