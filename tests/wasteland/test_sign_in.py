import pytest
from django.contrib.auth import get_user
from django.test import Client
from django.utils import timezone

from wasteland.accounts.links import first_gm, make_link
from wasteland.accounts.models import Link

PASSWORD = "war never changes"


def test_a_link_signs_in_once_and_a_preview_does_not_spend_it(client, gm):
    link = make_link(user=gm, leads_to="/rules/")
    assert (client.get(link).status_code, get_user(client).is_authenticated) == (200, False)
    assert (client.post(link).url, get_user(client)) == ("/rules/", gm)
    assert Client().post(link).status_code == 404


def test_a_link_expires(client, gm):
    link = make_link(user=gm)
    Link.objects.update(expires=timezone.now())
    assert client.post(link).status_code == 404


@pytest.mark.django_db
def test_an_invitation_outlasts_a_bad_password_and_makes_an_ordinary_account(client):
    link = make_link(user=None)
    for password in ("1", PASSWORD):
        client.post(link, {"username": "new", "password1": password, "password2": password})
    assert (get_user(client).username, get_user(client).is_staff) == ("new", False)


@pytest.mark.django_db
def test_the_first_gm_has_no_password_until_they_set_one(client):
    assert not first_gm().has_usable_password()
    client.post(make_link(user=first_gm()))
    client.post("/account/", {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert Client().login(username="gm", password=PASSWORD)


@pytest.mark.django_db
def test_a_lapsed_sign_in_takes_the_whole_page_to_the_form(client):
    assert client.get("/", headers={"HX-Request": "true"})["HX-Redirect"] == "/sign-in/"
