import re

import pytest

from tests.encounters.clicks import Board
from tests.factories import encounter_from
from tests.table.taps import Player, skirmish


def test_the_log_is_sent_again_only_when_it_differs_from_what_the_page_shows(as_gm, gm):
    board = Board(as_gm, encounter_from(skirmish("warden"), gm=gm))
    shown = re.search(r'name="log_shown" value="(\w+)"', as_gm.get(board.url).text)[1]

    def is_kept(**params):
        answer = as_gm.get(f"{board.url}board/", {"log_shown": shown, **params})
        return '<div id="log" data-kept>' in answer.text

    assert is_kept()
    assert not is_kept(log="player")
    board.do("note", text="The bridge is mined.")
    assert not is_kept()


@pytest.mark.parametrize("rounds", [3, 12, 21, 22, 31, 45])
def test_a_long_fight_s_log_lists_its_last_rounds_and_leads_to_all_the_rest(as_gm, gm, rounds):
    encounter = encounter_from(skirmish("warden", *[{"do": "resolve"}] * (rounds - 1)), gm=gm)
    player = Player(encounter.campaign, "Amber")
    for client, url in ((as_gm, encounter.get_absolute_url()), (player.client, player.url)):
        html, found = client.get(url).text, []
        while html:
            listed = re.findall(r'<details id="(?:round|earlier)-(\d+)', html)
            assert min(rounds, 10) <= len(listed) <= 22 or found
            found += map(int, listed)
            more = re.search(r'hx-get="(log/\d+/\?earlier=1)"', html)
            html = more and client.get(url + more[1]).text
        assert found == list(range(rounds, 0, -1))
