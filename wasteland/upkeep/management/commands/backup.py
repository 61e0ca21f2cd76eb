from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from wasteland.upkeep.backups import write_backup


class Command(BaseCommand):
    help = "Write everything to one file. Wasteland may be serving meanwhile."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument("--overwrite", action="store_true", help="replace FILE if it exists")

    def handle(self, *args: Any, **options: Any) -> None:
        path = options["file"]
        if path.exists() and not options["overwrite"]:
            raise CommandError(f"{path} already exists. Choose another name, or add --overwrite.")
        try:
            write_backup(path)
        except OSError as error:
            raise CommandError(f"Cannot write {path}: {error.strerror}.") from None
        self.stdout.write(f"Backed up to {path}.")
