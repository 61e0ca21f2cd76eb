from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest
from django.db import connection

from encounters.models import Encounter
from encounters.play.execute import execute
from tests.factories import gm_seat_of
from wasteland.rules.commands import Hurt, Resolve
from wasteland.rules.refusal import Refused

pytestmark = pytest.mark.django_db(transaction=True)


def all_at_once(board, command, **keys):
    seat = gm_seat_of(board.encounter.campaign)

    def click(encounter):
        try:
            with suppress(Refused):
                execute(encounter=encounter, seat=seat, command=command, **keys)
        finally:
            connection.close()

    encounters = [Encounter.objects.select_related("campaign").get() for _ in range(16)]
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(click, encounters))


def test_no_write_is_lost(warden):
    all_at_once(warden, Hurt(who="Amber", amount=1))
    assert warden["Amber"].hp == 84


def test_many_tabs_resolve_one_round(warden):
    all_at_once(warden, Resolve(), moves=warden.fight.moves)
    assert warden.fight.round == 2
