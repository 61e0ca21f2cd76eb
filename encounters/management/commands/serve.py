import sys
import webbrowser
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser, call_command

from encounters.demo import load_demo, load_file
from wasteland import server, static_files, textfiles
from wasteland.accounts.links import first_gm, make_link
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
        parser.add_argument("--port", type=int, default=8000, help="default: 8000")

    def handle(self, *args: Any, **options: Any) -> None:
        listener = server.listen("127.0.0.1", options["port"])
        call_command("migrate", verbosity=0)
        static_files.collect()
        gm = first_gm()
        encounter = load_demo(gm) if options["demo"] else None
        if path := options["file"]:
            try:
                encounter = load_file(gm, textfiles.read_path(path))
            except Refused as refusal:
                raise CommandError(f"{path}: {refusal}", returncode=2) from None
        site = f"http://127.0.0.1:{listener.getsockname()[1]}"
        link = site + make_link(
            user=gm, leads_to=encounter.get_absolute_url() if encounter else "/"
        )
        self.stdout.write(
            f"Wasteland is running. This link signs you in as the GM, once:\n\n  {link}\n\nCtrl-C stops it."
        )
        self.stdout.flush()
        if sys.stdout.isatty():
            webbrowser.open(link)
        server.run(listener)
