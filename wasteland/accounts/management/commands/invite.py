from typing import Any

from django.conf import settings
from django.core.management import BaseCommand

from wasteland.accounts.links import make_link
from wasteland.upkeep.schema import bring_up_to_date


class Command(BaseCommand):
    help = "Print a one-time link with which a new GM makes their account."
    requires_system_checks: list[str] = []

    def handle(self, *args: Any, **options: Any) -> None:
        bring_up_to_date()
        link = settings.SITE + make_link(user=None)
        self.stdout.write(f"Give the new GM this link. It works once, within a week:\n\n  {link}")
