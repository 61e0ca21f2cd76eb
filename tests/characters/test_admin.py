import pytest

from characters import armoury
from characters.models import Item, StatBlock, Weapon
from tests.factories import PISTOL, StatBlockFactory
from tests.forms import form_data, with_row

ADMIN = "/admin/characters"


def fields(client, url):
    data = form_data(client.get(url))
    return {name: value for name, value in data.items() if "__prefix__" not in name}


@pytest.fixture
def raider(db):
    return StatBlockFactory(campaign=None, name="Test raider")


@pytest.fixture
def pistol(raider):
    entry = Weapon.objects.create(**armoury.numbers(row := raider.weapons.get()))
    armoury.link([row], None)
    row.save()
    return entry


def test_a_stat_block_is_added_with_its_rows(admin_client):
    url = f"{ADMIN}/statblock/add/"
    data = with_row(fields(admin_client, url), "weapons", **PISTOL) | {"name": "Test ghoul"}
    admin_client.post(url, with_row(data, "skills", name="Guns", rank=30))
    ghoul = StatBlock.objects.get(name="Test ghoul")
    assert (ghoul.weapons.get().name, ghoul.skills.get().rank) == ("Pistol", 30)


def test_no_campaigns_sheet_is_shown(admin_client, raider):
    private = StatBlockFactory(name="Test secret", kind="spoiler")
    page = admin_client.get(f"{ADMIN}/statblock/", {"q": "test"})
    assert list(page.context["cl"].result_list) == [raider]
    assert "spoiler" not in page.text
    assert admin_client.get(f"{ADMIN}/statblock/{private.pk}/change/").status_code == 302


def test_two_editors_do_not_silently_overwrite_each_other(admin_client, raider):
    url = f"{ADMIN}/statblock/{raider.pk}/change/"
    data = fields(admin_client, url)
    admin_client.post(url, data | {"level": 5})
    assert "Someone else saved" in admin_client.post(url, data | {"level": 9}).text
    assert StatBlock.objects.get(pk=raider.pk).level == 5


def test_an_edit_to_a_weapon_reaches_those_who_carry_it(admin_client, raider, pistol):
    url = f"{ADMIN}/weapon/{pistol.pk}/change/"
    assert "Test raider" in admin_client.get(url).text
    admin_client.post(url, fields(admin_client, url) | {"damage": "2d8"})
    assert raider.weapons.get().damage == "2d8"


def test_an_item_is_added(admin_client):
    url = f"{ADMIN}/item/add/"
    admin_client.post(url, fields(admin_client, url) | {"name": "Test helmet", "dt": "head 4"})
    assert Item.objects.get(name="Test helmet").dt == {"head": 4}


def test_entries_are_duplicated(admin_client, raider, pistol):
    for entry in (raider, pistol):
        data = {"action": "duplicate", "_selected_action": entry.pk}
        admin_client.post(f"{ADMIN}/{entry._meta.model_name}/", data)
        assert type(entry).objects.filter(name=f"{entry.name} (copy)").count() == 1


def test_an_ordinary_gm_is_kept_out(as_gm):
    assert as_gm.get(f"{ADMIN}/statblock/").status_code == 302
