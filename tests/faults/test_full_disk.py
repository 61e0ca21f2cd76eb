import subprocess
from contextlib import suppress

import pytest

from tests.faults.installation import FIGHT, trouble_in
from tests.visitor import Visitor


@pytest.fixture
def disk(tmp_path, cleanup, need):
    folder = tmp_path / "disk"
    folder.mkdir()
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


def test_a_database_that_cannot_be_copied_is_not_migrated(install, disk):
    site = install(data=disk / "data")
    site.does("migrate", "sessions", "zero")
    before, copies = site.rows(), set((site.data / "backups").iterdir())
    filler = fill(disk)
    with filler.open("r+b") as file:
        file.truncate(filler.stat().st_size - 100_000)
    assert "was not upgraded" in site.refuses("serve", "--port", 0)
    assert (site.rows(), set((site.data / "backups").iterdir())) == (before, copies)
