"""What any release stored must open, undo and play on. These files are never made again."""

import gzip
import subprocess
from pathlib import Path

import pytest

from tests.releases.make import open_fight
from tests.serving import WASTELAND, Server
from tests.visitor import Visitor

HERE = Path(__file__).parent
KEPT = sorted([*HERE.glob("*.sqlite3.gz"), *HERE.glob("*.backup")])


def undo_everything_and_redo_it(gm):
    undone = 0
    while gm.post("undo/").status_code == 200:
        undone += 1
    assert "Start the fight" in gm.html
    for _ in range(undone):
        assert gm.post("redo/").status_code == 200


def test_the_first_release_is_kept():
    assert {"1.0.0.sqlite3.gz", "1.0.0.backup"} <= {each.name for each in KEPT}


@pytest.mark.parametrize("kept", KEPT, ids=lambda path: path.name)
def test_a_fight_of_each_system_in_mid_round_opens_undoes_and_plays_on(kept, tmp_path):
    server = Server(tmp_path / "data")
    if kept.suffix == ".backup":
        subprocess.run([WASTELAND, "restore", kept], env=server.env, check=True)
    else:
        server.data.mkdir()
        (server.data / "wasteland.sqlite3").write_bytes(gzip.decompress(kept.read_bytes()))
    with server:
        gm = Visitor(server.base).sign_in(server.links[0])

        undo_everything_and_redo_it(open_fight(gm, "Ashes of Route 9"))
        assert "Concrete Jungle rolls 99" in gm.html
        assert "Round 3" in gm.click("critical", multiplier=2).text

        undo_everything_and_redo_it(open_fight(gm, "The Long Thaw"))
        assert "Up: <b>Marigold Static</b>" in gm.html
        assert "Rifle at Brass Shackle, left foreleg" in gm.html
        assert "Up: <b>Marigold Static</b>" not in gm.click("resolve").text
