"""`python -m tests.releases.make` keeps a database made by this release. Run it once for each."""

import gzip
import re
import sqlite3
import subprocess
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from tests.serving import WASTELAND, Server
from tests.visitor import Visitor


def open_fight(gm, campaign):
    gm.open(re.search(rf'href="([^"]+)"><span class="name">{campaign}', gm.open("/").html)[1])
    return gm.open(re.search(r'href="(/encounters/\w+/)"', gm.html)[1])


def stop_at_a_critical(gm):
    gm.click("initiative")
    gm.click("condition", who="Raider 1", ready="Poisoned")
    gm.click("deed", who="Old Rivet", deed="cover")
    gm.click("attack", who="Tin Whistle", target="Grapeshot", roll=60)
    gm.click("resolve")
    gm.click("gear", who="Juniper Ash", thing="use:Healing potion")
    gm.click("attack", who="Concrete Jungle", target="Grapeshot", roll=99)
    gm.click("attack", who="Concrete Jungle", target="Raider 2", roll=50)
    gm.click("resolve")


def stop_between_two_actions(gm):
    ids = dict(re.findall(r'pick=(\w+)" data-row>([^<]+)', gm.html))
    dice = {f"die-{key}": 5 if name == "Marigold Static" else 80 for key, name in ids.items()}
    gm.click("initiative", **dice)
    gm.click(
        "attack", who="Marigold Static", target="Brass Shackle", roll=10, at="left foreleg", now=1
    )


def make(folder):
    name = Path(__file__).with_name(version("wasteland"))
    with Server(folder, "--demo") as server:
        gm = Visitor(server.base).sign_in(server.links[0])
        Visitor(server.base).join(server.links[1], "Old Rivet")
        stop_at_a_critical(open_fight(gm, "Ashes of Route 9"))
        stop_between_two_actions(open_fight(gm, "The Long Thaw"))
    with closing(sqlite3.connect(folder / "wasteland.sqlite3", isolation_level=None)) as database:
        database.execute("DELETE FROM django_session")
        database.execute("VACUUM INTO ?", [str(folder / "whole")])
    Path(f"{name}.sqlite3.gz").write_bytes(gzip.compress((folder / "whole").read_bytes()))
    subprocess.run([WASTELAND, "backup", f"{name}.backup"], env=server.env, check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        make(Path(scratch) / "data")
