import re

from tests.encounters.clicks import Board
from tests.factories import encounter_from
from tests.table.taps import skirmish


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
