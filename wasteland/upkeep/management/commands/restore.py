from pathlib import Path
from typing import Any

from django.contrib.auth import get_user_model
from django.core.management import BaseCommand, CommandError, CommandParser

from wasteland.upkeep.backups import check_backup, restore_backup, write_backup
from wasteland.upkeep.schema import backup_path, bring_up_to_date


class Command(BaseCommand):
    help = "Put back everything from a file that `wasteland backup` wrote."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path)
        parser.add_argument(
            "--overwrite",
            action="store_true",
            help="replace what the database holds, after backing that up",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        migrations = check_backup(options["file"])
        bring_up_to_date()
        if get_user_model().objects.exists():
            if not options["overwrite"]:
                raise CommandError(
                    "This database already holds data, and nothing was changed. Add --overwrite to replace it."
                )
            write_backup(kept := backup_path("before-restoring", "backup"))
            self.stdout.write(f"What was here is kept in {kept}.")
        restore_backup(options["file"], migrations)
        self.stdout.write(f"Restored from {options['file']}.")
