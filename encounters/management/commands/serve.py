import sys
import threading
import webbrowser
from typing import Any

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser, call_command
from django.urls import reverse

from encounters.demo import load_demo, load_file
from encounters.models import Encounter
from wasteland import server, static_files, textfiles
from wasteland.accounts.links import first_gm, make_link
from wasteland.accounts.models import User
from wasteland.rules.refusal import Refused


class Command(BaseCommand):
    help = "Run the web app, and print a link that signs you in."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "file",
            nargs="?",
            metavar="FILE",
            help="an encounter file to load, with its steps played",
        )
        parser.add_argument("--demo", action="store_true", help="load the demo campaigns")
        parser.add_argument(
            "--lan", action="store_true", help="let in the phones on this computer's network"
        )
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")

    def handle(self, *args: Any, **options: Any) -> None:
        listener = server.listen("0.0.0.0" if options["lan"] else "127.0.0.1", options["port"])
        call_command("migrate", verbosity=0)
        static_files.collect()
        gm = first_gm()
        encounter = load_demo(gm) if options["demo"] else None
        if path := options["file"]:
            try:
                encounter = load_file(gm, textfiles.read_path(path))
            except Refused as refusal:
                raise CommandError(f"{path}: {refusal}", returncode=2) from None
        self._print_links(gm, encounter, listener.getsockname()[1], lan=options["lan"])
        server.run(listener)

    def _print_links(self, gm: User, encounter: Encounter | None, port: int, *, lan: bool) -> None:
        here = settings.PUBLIC_URL or f"http://127.0.0.1:{port}"
        link = here + make_link(
            user=gm, leads_to=encounter.get_absolute_url() if encounter else "/"
        )
        self.stdout.write(
            f"Wasteland is running. This link signs you in as the GM, once:\n\n  {link}\n"
        )
        if encounter:
            reachable = settings.PUBLIC_URL or next(
                (f"http://{each}:{port}" for each in settings.LAN_ADDRESSES), ""
            )
            invite = (reachable or here) + reverse("invite", args=[encounter.campaign.invite_token])
            how = "" if reachable or lan else " (from this computer only; phones need --lan)"
            self.stdout.write(f"\nPlayers join with this one{how}:\n\n  {invite}\n")
        if lan and not settings.LAN_ADDRESSES:
            self.stdout.write("\nThis computer is on no network, so no phone can reach it.")
        self.stdout.write("\nCtrl-C stops it.")
        self.stdout.flush()
        if sys.stdout.isatty() and not settings.PUBLIC_URL:
            # In a thread: a text-mode browser would hold the server up until it was closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
