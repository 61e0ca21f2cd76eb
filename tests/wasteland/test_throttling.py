from dataclasses import replace

import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.urls import reverse
from django.utils import timezone

from wasteland.accounts.links import make_link
from wasteland.accounts.models import Attempts
from wasteland.accounts.throttle import JOINS

PASSWORD = "war never changes"


@pytest.fixture(autouse=True)
def with_password(gm):
    gm.set_password(PASSWORD)
    gm.save()


def sign_in(password, name="gm", form="/sign-in/", address="127.0.0.1"):
    fields = {"username": name, "password": password}
    return Client(REMOTE_ADDR=address).post(form, fields).status_code


@pytest.mark.parametrize("form", ["/sign-in/", "/admin/login/"])
def test_five_wrong_passwords_shut_out_even_the_right_one_for_a_while(form):
    assert [sign_in("wrong", form=form) for _ in range(6)] == [200] * 5 + [429]
    assert sign_in(PASSWORD) == 429
    Attempts.objects.update(expires=timezone.now())
    assert sign_in(PASSWORD, form=form) == 302


def test_respelling_the_name_buys_no_more_tries():
    names = ["gm", " gm", "gm ", "ｇｍ", "gｍ", "gm"]
    assert [sign_in("wrong", name) for name in names] == [200] * 5 + [429]


def test_a_stranger_cannot_lock_a_gm_out():
    assert [sign_in("wrong", address="127.0.0.2") for _ in range(6)][-1] == 429
    assert sign_in(PASSWORD) == 302


def test_one_network_cannot_try_name_after_name():
    tries = [sign_in("wrong", f"name{n}", address=f"2001:db8::{n}") for n in range(21)]
    assert tries == [200] * 20 + [429]


def test_right_passwords_do_not_count():
    assert {sign_in(PASSWORD) for _ in range(7)} == {302}


def test_the_old_password_cannot_be_guessed_from_an_open_session(gm, client):
    client.force_login(gm)
    fields = {"old_password": "wrong", "new_password1": "x", "new_password2": "x"}
    assert [client.post("/account/", fields).status_code for _ in range(6)] == [200] * 5 + [429]
    assert client.post("/admin/password_change/", fields).status_code == 429


@pytest.mark.parametrize("start", ["sign-in", "join", "seat", "watch", "rolls/nowhere/1"])
def test_twenty_wrong_links_shut_an_address_out(client, gm, start):
    tries = [client.get(f"/{start}/wrong/").status_code for _ in range(21)]
    assert tries == [404] * 20 + [429]
    answer = client.post(make_link(user=gm))
    assert (answer["Retry-After"], get_user(client).is_authenticated) == ("300", False)


def test_a_good_link_is_not_counted(client, campaign):
    assert client.get(reverse("invite", args=[campaign.invite_token])).status_code == 200
    assert not Attempts.objects.exists()


def test_one_address_cannot_take_seats_without_end(campaign, monkeypatch):
    monkeypatch.setattr("encounters.views.joining.JOINS", replace(JOINS, most=2))
    invite = reverse("invite", args=[campaign.invite_token])
    tries = [Client().post(invite, {"name": name}).status_code for name in "ABC"]
    assert (tries, campaign.seats.filter(user=None).count()) == ([302, 302, 429], 2)
