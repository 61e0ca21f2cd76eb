from types import SimpleNamespace

from django.test import Client
from django.urls import reverse

from tests.factories import CharacterFactory, UserFactory
from wasteland import lan
from wasteland.campaigns.models import Seat
from wasteland.campaigns.presence import mark_present
from wasteland.live.audience import Audience

from .taps import Player, fight_of


def seated(campaign):
    return Player(campaign, CharacterFactory(campaign=campaign).name)


def players_page(client, campaign):
    return client.get(reverse("players", args=[campaign.pk]), headers={"Host": "localhost"})


def test_freeing_a_seat_ends_its_links_and_keeps_what_it_declared(encounter, amber, as_gm):
    amber.do("attack", target="Raider 1")
    link = amber.get("device/").context["link"]
    as_gm.post(reverse("free-seat", args=[encounter.campaign_id, amber.seat.pk]))
    assert "may have freed your seat" in amber.get().text
    assert Client().get(link).status_code == 404
    assert len(fight_of(encounter)["Amber"].queue) == 1
    assert Player(encounter.campaign).pick("Amber").status_code == 302


def test_replacing_the_invite_ends_the_old_one_and_unseats_nobody(campaign, as_gm):
    player = seated(campaign)
    as_gm.post(reverse("replace-invite", args=[campaign.pk]))
    assert Client().get(player.invite).status_code == 404
    assert player.get().status_code == 200


def test_replacing_the_spectators_link_turns_its_watchers_out(campaign, as_gm, client):
    table = client.get(reverse("spectator-link", args=[campaign.spectator_token])).url
    assert client.get(table).status_code == 200
    as_gm.post(reverse("replace-spectator", args=[campaign.pk]))
    assert client.get(table).status_code == 404


def test_the_gm_sees_who_is_connected(campaign, as_gm):
    phone = Audience(campaign.pk, "player", seated(campaign).seat.pk)
    mark_present([phone], here=True)
    assert ">Connected<" in players_page(as_gm, campaign).text
    mark_present([phone], here=False)
    assert ">Not connected<" in players_page(as_gm, campaign).text


def test_a_co_gm_can_neither_appoint_another_nor_remove_the_gm(campaign, gm, as_gm, client):
    second, third = UserFactory.create_batch(2)
    page = reverse("players", args=[campaign.pk])
    as_gm.post(page, {"username": second.username})
    client.force_login(second)
    client.post(page, {"username": third.username})
    client.post(reverse("free-seat", args=[campaign.pk, gm.seats.get().pk]))
    roles = dict(campaign.seats.values_list("user", "role"))
    assert roles == {gm.pk: Seat.Role.OWNER, second.pk: Seat.Role.CO_GM}


def test_without_lan_the_page_says_how_to_turn_it_on(campaign, as_gm):
    assert "wasteland serve --lan" in players_page(as_gm, campaign).text


def test_with_lan_the_invite_has_an_address_that_phones_can_reach(campaign, as_gm, settings):
    settings.LAN_ADDRESSES = ["192.168.1.20"]
    response = players_page(as_gm, campaign)
    assert response.context["invite"].startswith("http://192.168.1.20:")
    assert "--lan" not in response.text


def test_a_home_network_comes_before_a_virtual_one(monkeypatch):
    found = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth0": "10.0.0.4",
        "eth1": "169.254.3.3",
        "eth2": ("fe80::1", 0, 2),
        "wlan0": "192.168.1.20",
    }
    adapters = [
        SimpleNamespace(nice_name=name, ips=[SimpleNamespace(ip=ip)]) for name, ip in found.items()
    ]
    monkeypatch.setattr(lan.ifaddr, "get_adapters", lambda: adapters)
    assert lan.addresses() == ["192.168.1.20", "10.0.0.4", "172.17.0.1"]


def test_a_player_replaces_their_link_and_only_this_device_keeps_the_seat(amber):
    old_link, elsewhere = reverse("personal-link", args=[amber.seat.token]), Client()
    elsewhere.get(old_link)
    assert elsewhere.get(amber.url).status_code == 200
    amber.client.post(f"{amber.url}device/")
    assert amber.get().status_code == 200
    assert elsewhere.get(amber.url).status_code == elsewhere.get(old_link).status_code == 404
