import re
from io import StringIO

import pytest
from django.contrib.auth import get_user
from django.core.management import CommandError, call_command
from django.test import Client

from wasteland.accounts.links import first_gm, make_link

pytestmark = pytest.mark.django_db
OLD, NEW = "war never changes", "but ponies do, a little"
CHANGE = {"new_password1": NEW, "new_password2": NEW}
NEWCOMER = {"username": "new", "password1": NEW, "password2": NEW}


def link_in(text):
    return re.search(r"/sign-in/[\w-]+/", text)[0]


def printed_link(*command):
    call_command(*command, stdout=(out := StringIO()))
    return link_in(out.getvalue())


@pytest.fixture
def signed_in(gm):
    gm.set_password(OLD)
    gm.save()

    def another():
        client = Client()
        client.post("/sign-in/", {"username": "gm", "password": OLD})
        assert get_user(client) == gm
        return client

    return another


def test_changing_a_password_takes_the_old_one_and_ends_other_sessions(gm, signed_in):
    here, elsewhere = signed_in(), signed_in()
    assert here.post("/account/", CHANGE | {"old_password": "wrong"}).status_code == 200
    assert here.post("/account/", CHANGE | {"old_password": OLD}).status_code == 302
    assert (get_user(here), get_user(elsewhere).is_authenticated) == (gm, False)
    assert Client().login(username="gm", password=NEW)


def test_a_reset_ends_the_password_sessions_and_links_and_gives_a_way_back(gm, signed_in, client):
    session, earlier = signed_in(), make_link(user=gm)
    link = printed_link("reset_password", "gm")
    assert not get_user(session).is_authenticated
    assert not Client().login(username="gm", password=OLD)
    assert Client().post(earlier).status_code == 404
    client.post(client.post(link).url, CHANGE)
    assert Client().login(username="gm", password=NEW)


def test_a_reset_of_nobody_says_so():
    with pytest.raises(CommandError, match="No active account"):
        call_command("reset_password", "nobody")


def test_an_invitation_from_the_command_line_makes_one_account(client):
    link = printed_link("invite")
    client.post(link, NEWCOMER)
    assert get_user(client).username == "new"
    assert Client().post(link, NEWCOMER | {"username": "another"}).status_code == 404


def test_only_an_admin_invites_from_the_account_page(as_gm, client):
    assert as_gm.post("/account/invite/").status_code == 404
    client.force_login(first_gm())
    link, newcomer = link_in(client.post("/account/invite/").text), Client()
    newcomer.post(link, NEWCOMER)
    assert get_user(newcomer).username == "new"


def test_registration_is_closed_until_it_is_opened(client, settings):
    assert client.post("/register/", NEWCOMER).status_code == 404
    assert "/register/" not in client.get("/sign-in/").text
    settings.OPEN_REGISTRATION = True
    assert "/register/" in client.get("/sign-in/").text
    client.post("/register/", NEWCOMER)
    assert (get_user(client).username, get_user(client).is_staff) == ("new", False)


def test_open_registration_is_throttled(settings):
    settings.OPEN_REGISTRATION = True
    tries = [Client().post("/register/", NEWCOMER | {"username": f"gm{n}"}) for n in range(11)]
    assert [each.status_code for each in tries] == [302] * 10 + [429]


def test_on_a_lan_an_invitation_has_the_address_that_others_can_reach(client, settings):
    settings.LAN_ADDRESSES = ["192.168.1.20"]
    client.force_login(first_gm())
    assert client.post("/account/invite/").context["link"].startswith("http://192.168.1.20:80/")
