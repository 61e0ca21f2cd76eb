from typing import Any

from django.core.management.commands import migrate

from wasteland.upkeep.schema import safe_to_migrate


class Command(migrate.Command):
    """Django's own, so that running it by hand is as safe as starting the server."""

    def handle(self, *args: Any, **options: Any) -> None:
        with safe_to_migrate(to_latest=not options["app_label"]):
            super().handle(*args, **options)
