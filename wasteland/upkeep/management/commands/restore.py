from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser

from wasteland import data_folder
from wasteland.upkeep.backups import check_backup, holds_data, restore_backup, write_backup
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
        header = check_backup(options["file"])
        data_folder.make(settings.DATA_DIR)
        if holds_data():
            if not options["overwrite"]:
                raise CommandError(
                    "This database already holds data, and nothing was changed. "
                    "Add --overwrite to replace it."
                )
            write_backup(kept := backup_path("before-restoring", "backup"))
            self.stdout.write(f"What was here is kept in {kept}.")
        bring_up_to_date()
        restore_backup(options["file"], header.migrations)
        if not settings.SECRET_KEY_IS_GIVEN:
            data_folder.keep_secret_key(settings.DATA_DIR, header.secret_key)
        elif header.secret_key != settings.SECRET_KEY:
            self.stdout.write(
                "WASTELAND_SECRET_KEY is not the key that this backup was made under, so GMs "
                "must sign in again, and links to roll records that were posted will not open."
            )
        self.stdout.write(f"Restored from {options['file']}.")
