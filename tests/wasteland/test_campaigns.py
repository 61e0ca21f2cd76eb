import pytest

from tests.forms import form_data
from wasteland.campaigns.forms import CampaignForm
from wasteland.campaigns.models import Campaign


def save_settings(client, campaign, **changes):
    url = f"{campaign.get_absolute_url()}settings/"
    response = client.post(url, form_data(client.get(url)) | changes)
    campaign.refresh_from_db()
    return response


def test_a_new_campaign_is_its_makers_alone(as_gm, as_outsider, rules):
    as_gm.post("/campaigns/new/", {"name": "Route 9", "rules": rules})
    campaign = Campaign.objects.get(name="Route 9", rules=rules)
    assert as_gm.get("/").context["current"] == [campaign]
    assert campaign not in as_outsider.get("/").context["current"]
    for path in ("", "settings/", "party/", "bestiary/", "download/"):
        assert as_outsider.get(campaign.get_absolute_url() + path).status_code == 404


def test_options_and_skills_are_saved(as_gm, campaign):
    save_settings(as_gm, campaign, hit_on=60, own_skills="Piloting: AGI")
    options = campaign.new_fight().options
    assert (options.hit_on, options.skills) == (60, {"piloting": "agility"})


@pytest.mark.parametrize(
    ("field", "typed"),
    [
        ("name", "A\tB"),
        ("hit_on", "lots"),
        ("own_skills", "piloting"),
        ("own_skills", "guns: luck"),
        ("own_skills", "a\x01b: luck"),
    ],
)
def test_bad_settings_are_refused_and_still_there(as_gm, campaign, field, typed):
    before = campaign.options
    page = save_settings(as_gm, campaign, **{field: typed})
    assert list(page.context["form"].errors) == [field]
    assert (form_data(page)[field], campaign.options) == (typed, before)


def test_saving_settings_does_not_bring_back_a_replaced_invite(as_gm, campaign):
    data = form_data(as_gm.get(f"{campaign.get_absolute_url()}settings/"))
    Campaign.objects.update(invite_token="new")
    form = CampaignForm(data, instance=campaign)
    assert form.is_valid()
    form.save()
    assert Campaign.objects.get().invite_token == "new"


def test_a_campaign_is_archived_and_restored(as_gm, campaign):
    as_gm.post(f"{campaign.get_absolute_url()}archive/")
    assert as_gm.get("/").context["archived"] == [campaign]
    as_gm.post(f"{campaign.get_absolute_url()}archive/", {"restore": ""})
    assert as_gm.get("/").context["current"] == [campaign]


def test_a_condition_of_the_gms_own_is_kept_and_forgotten(as_gm, campaign):
    url = f"{campaign.get_absolute_url()}conditions/"
    as_gm.post(url, {"name": "Hex", "luck": -2})
    assert Campaign.objects.get().conditions == [{"name": "Hex", "changes": {"luck": -2}}]
    as_gm.post(url, {"forget": "Hex"})
    assert Campaign.objects.get().conditions == []


def test_one_condition_too_many_is_refused_and_none_is_lost(as_gm, campaign):
    full = [{"name": f"Hex {number}"} for number in range(50)]
    Campaign.objects.update(conditions=full)
    page = as_gm.post(f"{campaign.get_absolute_url()}conditions/", {"name": "More"})
    assert "at most 50" in page.text
    assert Campaign.objects.get().conditions == full
