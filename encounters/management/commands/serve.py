import sys
import threading
import webbrowser
from typing import Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.management import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from characters.stock import stock_bestiary
from encounters.demo import load_demo, load_file
from encounters.models import Encounter
from wasteland import hosting, server, static_files, textfiles
from wasteland.accounts.links import first_gm, make_link
from wasteland.accounts.models import User
from wasteland.rules.refusal import Refused
from wasteland.upkeep.schema import bring_up_to_date, one_server_at_a_time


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
        parser.add_argument(
            "--host", metavar="H", help="the address to listen on (default: loopback)"
        )
        parser.add_argument(
            "--workers", type=int, default=1, metavar="N", help="more than 1 needs PostgreSQL"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        host = options["host"] or ("0.0.0.0" if options["lan"] else "127.0.0.1")
        if dangers := list(hosting.dangers(host=host, workers=options["workers"])):
            raise CommandError("\n".join(["Wasteland will not start like this.", *dangers]))
        listener = server.listen(host, options["port"])
        with one_server_at_a_time():
            bring_up_to_date()
            stock_bestiary()
            static_files.collect()
            gm = first_gm()
            encounter = self._load(gm, options["file"], demo=options["demo"])
        here = f"http://{server.name_for(host)}:{listener.getsockname()[1]}"
        if settings.PUBLIC_URL and not sys.stdout.isatty():
            # A service's output is a log, which must hold no token.
            self.stdout.write(f"Wasteland is serving {settings.PUBLIC_URL} from {here}")
            self.stdout.write(f"For a link that signs you in: wasteland reset-password {gm}")
        else:
            self._print_links(gm, encounter, settings.PUBLIC_URL or here, lan=options["lan"])
        self.stdout.write("\nCtrl-C stops it.")
        self.stdout.flush()
        server.run(listener, options["workers"])

    def _load(self, gm: User, path: str | None, *, demo: bool) -> Encounter | None:
        encounter = load_demo(gm) if demo else None
        try:
            return load_file(gm, textfiles.read_path(path)) if path else encounter
        except Refused as refusal:
            raise CommandError(f"{path}: {refusal}", returncode=2) from None

    def _print_links(self, gm: User, encounter: Encounter | None, site: str, *, lan: bool) -> None:
        leads_to = encounter.get_absolute_url() if encounter else "/"
        link = site + make_link(user=gm, leads_to=leads_to)
        self.stdout.write("Wasteland is running. This link signs you in as the GM, once:")
        self.stdout.write(f"\n  {link}")
        if settings.LAN_ADDRESSES and not settings.PUBLIC_URL:
            site = f"http://{settings.LAN_ADDRESSES[0]}:{urlsplit(site).port}"
        if encounter:
            why = "it is on no network" if lan else "phones need --lan"
            local = hosting.is_loopback(urlsplit(site).hostname or "")
            self.stdout.write(
                f"\nPlayers join with this one{f' (from this computer only: {why})' * local}:"
            )
            self.stdout.write(
                f"\n  {site}{reverse('invite', args=[encounter.campaign.invite_token])}"
            )
        if sys.stdout.isatty() and not settings.PUBLIC_URL:
            # In a thread: a text-mode browser would hold the server up until it was closed.
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
