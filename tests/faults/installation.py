"""A data folder and a database, with the `wasteland` command and a look behind its back."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg

from tests.serving import WASTELAND, Server
from tests.visitor import Visitor

FIGHT = Path(__file__).with_name("anvils.json")
FULL_HP = 1_000_000
KEY = "a-key-for-the-tests-alone-0123456789-abcdefghijklmnopqrstuvwxyz"


class Installation:
    def __init__(self, data, cleanup, url=""):
        self.data, self.cleanup, self.url = data, cleanup, url
        self.file = data / "wasteland.sqlite3"
        self.env = {"DATABASE_URL": url} if url else {}

    def server(self, *arguments, **env):
        return Server(self.data, *arguments, env=self.env | env)

    def serve(self, *arguments, **env):
        return self.cleanup.enter_context(self.server(*arguments, **env))

    def run(self, *arguments, **env):
        """The exit status and all that was printed."""
        done = subprocess.run(
            [WASTELAND, *map(str, arguments)],
            env=self.server(**env).env,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=120,
        )
        assert "Traceback" not in done.stdout, done.stdout
        return done.returncode, done.stdout

    def does(self, *arguments, **env):
        status, said = self.run(*arguments, **env)
        assert status == 0, said
        return said

    def refuses(self, *arguments, **env):
        status, said = self.run(*arguments, **env)
        assert status != 0, said
        return said

    def query(self, sql):
        opened = psycopg.connect(self.url) if self.url else sqlite3.connect(self.file)
        with closing(opened) as connection:
            cursor = connection.execute(sql)
            rows = cursor.fetchall() if cursor.description else []
            connection.commit()
        return rows

    def rows(self):
        """Every table's rows, to compare with others from the same kind of database."""
        tables = self.query(
            "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
            if self.url
            else "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite%'"
        )
        return {
            table: sorted(
                json.dumps(list(map(_parsed, row)), sort_keys=True, default=str)
                for row in self.query(f"SELECT * FROM {table}")
            )
            for (table,) in tables
            if table != "django_migrations"
        }

    def blows(self):
        """The amount of each blow struck, in order. Fails if any is only partly there."""
        steps = self.query(
            "SELECT commands, (SELECT count(*) FROM encounters_logentry WHERE step_id = step.id) "
            "FROM encounters_step step WHERE encounter_id IN "
            "(SELECT id FROM encounters_encounter WHERE name = 'Anvils') ORDER BY id"
        )
        hurts = [(_parsed(commands)[0], lines) for commands, lines in steps]
        hurts = [(command["amount"], lines) for command, lines in hurts if "amount" in command]
        amounts = [amount for amount, _ in hurts]
        assert {lines for _, lines in hurts} <= {2}
        left = self.query("SELECT hp FROM encounters_combatant WHERE name IN ('Anvil', 'Boulder')")
        assert left == [(FULL_HP - sum(amounts),)] * 2
        return amounts

    def gm_at(self, server):
        return self.gm_by(server.base, server.links[0])

    def gm_by(self, base, link):
        gm = Visitor(base).sign_in(link)
        self.cleanup.callback(gm.close)
        [(encounter,)] = self.query("SELECT id FROM encounters_encounter WHERE name = 'Anvils'")
        return gm.open(f"/encounters/{encounter}/")

    def anvils(self):
        keys = self.query("SELECT key FROM encounters_combatant WHERE name IN ('Anvil', 'Boulder')")
        return [key for (key,) in keys]


def link_in(text):
    return re.search(r"https?://\S+", text)[0]


def trouble_in(response):
    """What the page shows when a click fails."""
    return re.search(r"data-trouble>([^<]*)", response.text)[1]


def _parsed(value):
    """SQLite keeps JSON as text, whose keys may come in any order."""
    return json.loads(value) if isinstance(value, str) and value[:1] in ("{", "[") else value
