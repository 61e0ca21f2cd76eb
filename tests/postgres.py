"""A throw-away PostgreSQL cluster on a free loopback port. No Django is imported here.

`python -m tests.postgres COMMAND...` runs a command with TEST_DATABASE_URL leading to one.
"""

import itertools
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from pathlib import Path

import psycopg


def find_binaries():
    """The folder with initdb and pg_ctl in it, or None if PostgreSQL is not installed."""
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
    if pg_config := shutil.which("pg_config"):
        asked = subprocess.run([pg_config, "--bindir"], capture_output=True, text=True)
        folders.insert(0, Path(asked.stdout.strip()))
    return next((folder for folder in folders if (folder / "initdb").exists()), None)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Postgres:
    """`with Postgres() as cluster:` then `cluster.new_database()` gives a DATABASE_URL.

    Settings are given by name: `Postgres(fsync="off")`.
    """

    def __init__(self, **settings):
        self.binaries = find_binaries()
        if self.binaries is None:
            raise RuntimeError("PostgreSQL is not installed. On Debian: apt install postgresql")
        self.port = free_port()
        self.settings = {
            "port": self.port,
            "listen_addresses": "127.0.0.1",
            "unix_socket_directories": "",
        } | settings
        self._names = (f"wasteland_{number}" for number in itertools.count(1))

    def url(self, name="postgres"):
        return f"postgres://wasteland@127.0.0.1:{self.port}/{name}"

    def new_database(self, like=""):
        """An empty one, or a copy of the one at the URL `like`."""
        name, template = next(self._names), like.rpartition("/")[2] or "template1"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {template}")
            # Without this, a crash would set a copy's sequences back.
            connection.execute("CHECKPOINT")
        return self.url(name)

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "log")

    def stop(self, mode="fast"):
        """The mode `immediate` is a crash."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def restart(self, mode="fast"):
        self.stop(mode)
        self.start()

    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="wasteland-postgres-"))
        try:
            if os.geteuid() == 0:
                shutil.chown(self.folder, "postgres")
            self._run("initdb", "-U", "wasteland", "-A", "trust", "-E", "UTF8", "--no-locale", "-N")
            with (self.folder / "data" / "postgresql.conf").open("a") as file:
                file.writelines(f"{name} = '{value}'\n" for name, value in self.settings.items())
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *error):
        self.stop("immediate")
        shutil.rmtree(self.folder)

    def _run(self, program, *arguments):
        # PostgreSQL will not run as root.
        who = {"user": "postgres", "group": "postgres", "extra_groups": []}
        done = subprocess.run(
            [self.binaries / program, *arguments, "--pgdata", self.folder / "data"],
            cwd=self.folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            **(who if os.geteuid() == 0 else {}),
        )
        if done.returncode:
            log = self.folder / "log"
            raise RuntimeError(done.stderr + (log.read_text() if log.exists() else ""))


if __name__ == "__main__":
    with Postgres(fsync="off") as cluster:
        environment = os.environ | {"TEST_DATABASE_URL": cluster.new_database()}
        sys.exit(subprocess.call(sys.argv[1:], env=environment))
