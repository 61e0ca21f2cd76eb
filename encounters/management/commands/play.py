import io
import json
import sys
from typing import Any

from django.core.management import BaseCommand, CommandParser

from encounters.log.text import log_as_text
from encounters.play.rehearsal import rehearse
from wasteland.rules.encounter_file import writer
from wasteland.rules.refusal import Refused

REFUSED, UNREADABLE = 1, 2


class Command(BaseCommand):
    help = "Play encounter files on a throw-away database, and print each one's combat log."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("files", nargs="+", metavar="FILE")
        parser.add_argument(
            "--json",
            action="store_true",
            help="print one line for each file: the state after its last step",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        if isinstance(sys.stdout, io.TextIOWrapper):
            # Piped on Windows, the default has no minus sign, and few of the letters in names.
            sys.stdout.reconfigure(encoding="utf-8")
        if status := max(self._play(path, as_json=options["json"]) for path in options["files"]):
            sys.exit(status)

    def _play(self, path: str, *, as_json: bool) -> int:
        try:
            with rehearse(path) as (encounter, fight, refused):
                if as_json:
                    why = refused and {"step": refused[0], "why": str(refused[1])}
                    self.stdout.write(json.dumps({"refused": why, **writer.state(fight)}))
                else:
                    self.stdout.write(log_as_text(encounter, fight))
                    if refused:
                        self.stderr.write(f"{path}: step {refused[0]} is refused: {refused[1]}")
                return REFUSED if refused else 0
        except Refused as error:
            if as_json:
                self.stdout.write(json.dumps({"error": f"{path}: {error}"}))
            else:
                self.stderr.write(f"{path}: {error}")
            return UNREADABLE
