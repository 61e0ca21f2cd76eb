import pytest

from characters.models import Character, Sheet, StatBlock, Weapon
from characters.records import record_of
from tests.factories import PISTOL, POTION, CampaignFactory, CharacterFactory
from tests.forms import form_data, with_row


@pytest.fixture
def amber(campaign):
    return CharacterFactory(campaign=campaign, name="Amber", items=[POTION], quick_witted=True)


@pytest.fixture
def url(amber):
    return f"/campaigns/{amber.campaign_id}/sheets/{amber.pk}/edit/"


def stored():
    return record_of(Sheet.objects.get(name="Amber"))


@pytest.mark.parametrize(("path", "model"), [("party", Character), ("bestiary", StatBlock)])
def test_a_new_sheet_needs_only_a_name_and_shows_its_formulas(as_gm, gm, rules, path, model):
    url = f"{CampaignFactory(gm=gm, rules=rules).get_absolute_url()}{path}/new/"
    data = form_data(as_gm.get(url)) | {"name": "Amber", "skill:guns": 38}
    page = as_gm.post(url, with_row(data, "weapons", **PISTOL), follow=True)
    record = record_of(model.objects.get())
    assert (record.skills, record.weapons[0].name) == ({"guns": 38}, "Pistol")
    assert all(each.formula for each in page.context["view"].derived)


def test_a_form_sent_as_it_came_changes_nothing(as_gm, url):
    before = stored()
    assert as_gm.post(url, form_data(as_gm.get(url))).status_code == 302
    assert stored() == before


def test_a_listed_weapons_name_fills_in_its_numbers(as_gm, url):
    rifle = Weapon.objects.create(name="Test rifle", skill="guns", damage="3d6", ap=2)
    as_gm.post(url, with_row(form_data(as_gm.get(url)), "weapons", name="test RIFLE"))
    assert (rifle.carried.get().damage, stored().weapons[1].ap) == ("3d6", 2)


@pytest.mark.parametrize(
    ("field", "typed", "why"),
    [
        ("agility", "lots", "whole number"),
        ("agility", "99", "less than or equal"),
        ("name", "Brass", "already has a Brass"),
        ("name", "A\tB", "one line"),
        ("dt", "-5", "not a DT"),
        ("dt", "fin 3", "not a hit location"),
        ("weapons-0-damage", "9999d9999", "9999"),
        ("weapons-0-name", "Unarmed", "already taken"),
        ("items-0-dt", "2.5", "not a DT"),
    ],
)
def test_bad_input_is_named_kept_and_not_saved(as_gm, campaign, url, field, typed, why):
    CharacterFactory(campaign=campaign, name="Brass")
    before = stored()
    page = as_gm.post(url, form_data(as_gm.get(url)) | {field: typed})
    assert why in page.text.partition(f'id="id_{field}_error"')[2].partition("</div>")[0]
    assert (form_data(page)[field], stored()) == (typed, before)


def test_a_stale_form_is_refused_once_and_then_replaces_the_other_edit(as_gm, url):
    mine = with_row(form_data(as_gm.get(url)), "items", name="Rope") | {"level": 7}
    theirs = with_row(form_data(as_gm.get(url)), "items", name="Rope", count=9)
    as_gm.post(url, theirs | {"weapons-0-DELETE": "on"})
    page = as_gm.post(url, mine)
    assert "Someone else saved Amber" in page.text
    assert (stored().level, stored().weapons) == (1, ())
    assert as_gm.post(url, form_data(page)).status_code == 302
    assert (stored().level, stored().weapons[0].name) == (7, "Pistol")
    assert [(each.name, each.count) for each in stored().items] == [("Potion", 2), ("Rope", 1)]


def test_no_more_skills_are_ranked_than_a_fight_can_hold(as_gm, amber, url):
    amber.campaign.options["skills"] = {f"craft {number}": "luck" for number in range(50)}
    amber.campaign.save()
    ranks = {f"skill:craft {number}": 1 for number in range(50)}
    assert "at most 50 skills" in as_gm.post(url, form_data(as_gm.get(url)) | ranks).text
