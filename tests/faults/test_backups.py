import gzip
import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.faults.installation import FIGHT, KEY


@pytest.fixture(scope="session")
def backup(first_start, tmp_path_factory):
    path = tmp_path_factory.mktemp("backup") / "anvils.backup"
    first_start.does("backup", path)
    return path


def test_a_backup_made_mid_fight_is_of_one_moment_and_can_be_played_on(install, database, tmp_path):
    site, other = install(database), install(database, empty=True)
    gm, both = site.gm_at(site.serve(FIGHT)), site.anvils()
    gm.click("harm", who=both, amount=1)
    backed_up = threading.Event()

    def keep_striking():
        while not backed_up.is_set():
            gm.click("harm", who=both, amount=2)

    with ThreadPoolExecutor(1) as thread:
        striking = thread.submit(keep_striking)
        try:
            site.does("backup", tmp_path / "file")
        finally:
            backed_up.set()
        striking.result()
    other.does("restore", tmp_path / "file")
    kept = other.blows()
    assert kept[:1] == [1]
    assert kept == site.blows()[: len(kept)]
    # Even the GM's sign-in has come across.
    gm.another_tab(other.serve().base).click("harm", who=both, amount=3)
    assert other.blows() == [*kept, 3]


def test_every_row_comes_back_from_a_trip_through_postgresql(install, tmp_path):
    site = install()
    server = site.serve("--demo")
    gm = site.gm_at(server)
    gm.click("note", text="Ünïcode, “quotes”\nand a second line 🐴")
    gm.click("harm", who=site.anvils(), amount=5)
    gm.post("undo/").raise_for_status()
    server.stop()
    there, back = install("postgresql", empty=True), install(empty=True)
    for number, (source, target) in enumerate([(site, there), (there, back)]):
        source.does("backup", tmp_path / str(number))
        target.does("restore", tmp_path / str(number))
    assert back.rows() == site.rows()
    assert (back.data / "secret-key").read_text() == (site.data / "secret-key").read_text()


def test_nothing_is_overwritten_unasked_and_what_is_replaced_is_kept(install, database, backup):
    site = install(database)
    site.query("UPDATE encounters_encounter SET round = 7")
    before, file = site.rows(), backup.read_bytes()
    assert "--overwrite" in site.refuses("backup", backup)
    assert "--overwrite" in site.refuses("restore", backup)
    assert (site.rows(), backup.read_bytes()) == (before, file)
    site.does("restore", backup, "--overwrite")
    assert site.query("SELECT round FROM encounters_encounter") == [(1,)]
    [kept] = (site.data / "backups").iterdir()
    site.does("restore", kept, "--overwrite")
    assert site.rows() == before


def test_data_counts_even_when_there_is_no_account(install, backup):
    site = install()
    site.query("DELETE FROM accounts_user")
    assert "--overwrite" in site.refuses("restore", backup)


def test_a_broken_or_newer_file_is_refused_and_changes_nothing(install, backup, tmp_path):
    site = install()
    before, whole = site.rows(), backup.read_bytes()
    header, *lines = gzip.decompress(whole).splitlines(keepends=True)
    newer = json.loads(header)
    newer["migrations"].append(["encounters", "9999_to_come"])
    for content, why in [
        (whole[: len(whole) // 2], "not a whole"),
        (gzip.compress(b"".join([header, *lines[:-1]])), "not a whole"),
        (b"", "not a whole"),
        (gzip.compress(b"".join([json.dumps(newer).encode(), b"\n", *lines])), "newer Wasteland"),
    ]:
        (tmp_path / "file").write_bytes(content)
        assert why in site.refuses("restore", tmp_path / "file", "--overwrite")
    assert site.rows() == before


def test_an_older_releases_backup_is_brought_up_to_date(install, database, tmp_path):
    old, new = install(), install(database, empty=True)
    old.does("migrate", "sessions", "zero")
    old.does("backup", tmp_path / "file")
    said = new.does("restore", tmp_path / "file", WASTELAND_SECRET_KEY=KEY)
    assert "must sign in again" in said
    assert (new.blows(), new.rows()["django_session"]) == ([], [])
