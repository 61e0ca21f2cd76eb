import secrets
import shutil
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg
import pytest

from tests.faults.installation import FIGHT, Installation, trouble_in
from tests.postgres import Postgres, find_binaries
from tests.visitor import Visitor


@pytest.fixture
def disk(cleanup, need):
    # Not under pytest's own folder, which the postgres user may not enter.
    folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
    mounting = subprocess.run(["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", folder])
    need(mounting.returncode == 0, "Mounting a small disk needs root.")
    cleanup.callback(subprocess.run, ["umount", "--lazy", folder], check=True)
    return folder


def fill(disk):
    with (disk / "filler").open("wb", buffering=0) as file, suppress(OSError):
        while True:
            file.write(bytes(4096))
    return disk / "filler"


def test_a_full_disk_is_named_and_play_goes_on_once_there_is_room(install, disk, tmp_path):
    site = install(data=disk / "data")
    server = site.server(FIGHT)
    server.data = tmp_path / "elsewhere"  # Only its log goes by this.
    site.cleanup.enter_context(server)
    gm, both = site.gm_at(server), site.anvils()
    with Visitor(server.base).join(server.links[1], "Anvil").stream() as phone:
        filler = fill(disk)
        # The write-ahead log may have some room left inside it.
        for amount in range(1, 200):
            answer = gm.post("do/harm/", who=both, amount=amount)
            if answer.status_code != 200:
                break
        assert (answer.status_code, "disk is full" in trouble_in(answer)) == (503, True)
        assert gm.get().status_code == 200
        assert "No space left" in site.refuses("backup", disk / "copy")
        assert not (disk / "copy").exists()
        filler.unlink()
        gm.click("harm", who=both, amount=amount)
        gm.click("note", text="Room to breathe", public="on")
        assert phone.wait_for("Room to breathe")
    assert site.blows() == list(range(1, amount + 1))


def test_so_is_a_full_disk_under_postgresql(install, disk, cleanup, need):
    need(find_binaries(), "PostgreSQL is not installed.")
    cluster = cleanup.enter_context(Postgres(fsync="off"))
    (disk / "tables").mkdir()
    shutil.chown(disk / "tables", "postgres")
    with psycopg.connect(cluster.url(), autocommit=True) as admin:
        admin.execute(f"CREATE TABLESPACE small LOCATION '{disk}/tables'")
        admin.execute("CREATE DATABASE cramped TABLESPACE small")
    site = Installation(install().data, cleanup, cluster.url("cramped"))
    server = site.serve(FIGHT)
    gm = site.gm_at(server)
    with Visitor(server.base).join(server.links[1], "Anvil").stream() as phone:
        filler = fill(disk)
        answer = gm.post("do/note/", text=secrets.token_hex(9000))
        assert (answer.status_code, "disk is full" in trouble_in(answer)) == (503, True)
        filler.unlink()
        gm.click("note", text="Room to breathe", public="on")
        assert phone.wait_for("Room to breathe")


def test_a_database_that_cannot_be_copied_is_not_migrated(install, disk):
    site = install(data=disk / "data")
    site.does("migrate", "sessions", "zero")
    before, copies = site.rows(), set((site.data / "backups").iterdir())
    filler = fill(disk)
    with filler.open("r+b") as file:
        file.truncate(filler.stat().st_size - 100_000)
    assert "was not upgraded" in site.refuses("serve", "--port", 0)
    assert (site.rows(), set((site.data / "backups").iterdir())) == (before, copies)
