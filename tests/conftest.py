"""The fixed cast. Django is imported inside fixtures: the browser tests run without it."""

import random

import pytest


@pytest.fixture(autouse=True)
def seeded_dice(monkeypatch):
    """A critical now and then would pause a turn, and fail a test that is about something else."""
    monkeypatch.setattr("secrets.randbelow", random.Random(0).randrange)


@pytest.fixture
def gm(db):
    from tests.factories import UserFactory

    return UserFactory(username="gm")


@pytest.fixture
def campaign(gm):
    from tests.factories import CampaignFactory

    return CampaignFactory(gm=gm, name="Route 9")


@pytest.fixture
def as_gm(gm):
    return _signed_in(gm)


@pytest.fixture
def as_outsider(db):
    """The GM of some other campaign."""
    from tests.factories import CampaignFactory, UserFactory

    outsider = UserFactory(username="outsider")
    CampaignFactory(gm=outsider)
    return _signed_in(outsider)


@pytest.fixture(params=["warden", "percentile"])
def rules(request):
    return request.param


def _signed_in(user):
    from django.test import Client

    client = Client()
    client.force_login(user)
    return client
