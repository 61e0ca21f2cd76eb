import pytest

from encounters.forms import PARTY_VERBS
from encounters.play import downtime
from tests.factories import PISTOL, POTION, CampaignFactory, CharacterFactory


class Party:
    def __init__(self, client, campaign):
        self.client, self.campaign = client, campaign
        self.url = f"{campaign.get_absolute_url()}party/"

    def __getitem__(self, name):
        return downtime.as_fight(self.campaign, downtime.party_of(self.campaign))[name]

    def post(self, path, **params):
        return self.client.post(f"{self.url}{path}/", params).status_code


@pytest.fixture
def party(as_gm, gm, rules):
    campaign = CampaignFactory(gm=gm, rules=rules)
    vitals = {"hp_lost": 30, "wounds": {"torso": 1}, "fired": {"Pistol": 4}, "luck_spent": 1}
    CharacterFactory(campaign=campaign, name="Amber", items=[POTION], vitals=vitals)
    CharacterFactory(campaign=campaign, name="Brass")
    return Party(as_gm, campaign)


def test_the_page_and_its_dialogs_open(as_gm, party):
    assert "Amber" in as_gm.get(party.url).text
    for verb in PARTY_VERBS.keys() - {"cure"}:
        assert as_gm.get(f"{party.url}do/{verb}/?who=Amber")["HX-Retarget"] == "#dialog"


def test_a_rest_heals_and_reloads_from_spare_rounds(party):
    assert party.post("rest") == 200
    amber = party["Amber"]
    assert (amber.hp, amber.wounds, amber.fired, amber.luck_spent) == (100, {}, {}, 1)
    assert amber.sheet.weapons[0].spare == 8


def test_a_rest_gives_no_rounds_to_someone_who_has_none_and_raises_no_dead(party):
    dry = {"weapons": [PISTOL | {"spare": 0}], "vitals": {"fired": {"Pistol": 6}}}
    CharacterFactory(campaign=party.campaign, name="Dry", **dry)
    CharacterFactory(campaign=party.campaign, name="Gone", vitals={"dead": True})
    assert party.post("rest") == 200
    assert (party["Dry"].fired, party["Gone"].out) == ({"Pistol": 6}, "dead")


def test_luck_is_dealt_again(party):
    party.post("luck")
    assert party["Amber"].luck_spent == 0


def test_a_potion_heals_and_is_used_up(party):
    before = party["Amber"]
    assert party.post("do/gear", who="Amber", thing="use:Potion") == 200
    after = party["Amber"]
    assert (after.hp, after.wounds) != (before.hp, before.wounds)
    assert after.sheet.items[0].count == 1


def test_harm_and_checks_go_in_the_journal(party):
    party.post("do/harm", who="Brass", amount=20)
    party.post("do/check", who="Brass", skill="sneak", secret="on")
    assert [each.secret for each in party.campaign.journal.all()] == [True, False]


def test_a_chem_waits_for_the_next_fight_until_it_is_cured(party):
    party.post("do/condition", who="Brass", ready="Dash")
    assert party["Brass"].score("agility") == 7
    party.post("do/cure", who="Brass", name="Dash")
    assert party["Brass"].conditions == ()


def test_a_condition_cannot_wait_for_a_turn(party):
    ends = f"start:{party['Amber'].id}"
    assert party.post("do/condition", who="Brass", ready="Dash", ends=ends) == 422


def test_an_item_changes_hands_but_not_more_than_there_are(party):
    potion = f"{party['Amber'].id}:Potion"
    assert party.post("do/give", who="Brass", item=potion, count=3) == 422
    assert party.post("do/give", who="Brass", item=potion, count=2) == 200
    assert [party[name].sheet.items[0].count for name in ("Amber", "Brass")] == [0, 2]
