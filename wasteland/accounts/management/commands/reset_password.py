from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from wasteland.accounts.links import make_link
from wasteland.accounts.models import User
from wasteland.upkeep.schema import bring_up_to_date


class Command(BaseCommand):
    help = "End an account's password and sessions, and print a one-time link that sets a new one."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", metavar="NAME")

    def handle(self, *args: Any, **options: Any) -> None:
        bring_up_to_date()
        user = User.objects.filter(username=options["name"], is_active=True).first()
        if user is None:
            raise CommandError(f"No active account is called “{options['name']}”.")
        user.set_unusable_password()
        user.save(update_fields=["password"])
        user.link_set.all().delete()
        link = settings.SITE + make_link(user=user, leads_to=reverse("account"))
        self.stdout.write(f"Give {user} this link. It works once, within a day:\n\n  {link}")
