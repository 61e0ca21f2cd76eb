# ruff: noqa: N999 - Django names the verb after the file, and never imports it by statement.
import json
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser
from django.db.models import Q
from rich.console import Console
from rich.progress import Progress

from characters.importing.preview import facts_of
from characters.importing.read import read_bytes
from characters.importing.saving import Import
from characters.importing.spelling import spelt_out
from characters.stock import stock_bestiary
from wasteland import textfiles
from wasteland.campaigns.models import Campaign
from wasteland.rules.refusal import Refused
from wasteland.upkeep.schema import bring_up_to_date, one_server_at_a_time

NAMES_SHOWN = 5


class Command(BaseCommand):
    help = "Import a character sheet, or a table of stat blocks or weapons: all of it, or none."
    requires_system_checks: list[str] = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", metavar="FILE", help="text, CSV, TSV, Markdown or xlsx")
        parser.add_argument("--campaign", metavar="NAME", help="default: the shared bestiary")
        parser.add_argument(
            "--as",
            choices=["characters", "stat-blocks"],
            help="default: in a campaign, a sheet is a character and a table is of stat blocks",
        )
        parser.add_argument(
            "--update", action="store_true", help="replace entries that have the same names"
        )
        parser.add_argument(
            "--dry-run", action="store_true", help="show what is read, and open no database"
        )
        parser.add_argument(
            "--json", action="store_true", help="print what is read, in an encounter file's keys"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self._import(options)
        except Refused as refusal:
            raise CommandError(f"Nothing was imported from {options['file']}.\n{refusal}") from None

    def _import(self, options: dict[str, Any]) -> None:
        reading = read_bytes(textfiles.read_path(options["file"]))
        characters = options["as"] == "characters" if options["as"] else reading.is_sheet
        if not options["campaign"] and not options["dry_run"]:
            if options["as"] == "characters":
                raise Refused("Characters belong to a campaign. Name one with --campaign.")
            characters = False
        job = Import(reading, None, characters=characters)
        if problems := job.problems():
            raise Refused("\n".join(problems))
        for label, lines in (("Assumed", reading.assumed), ("Not used", reading.unused)):
            for line in lines:
                self.stderr.write(f"{label}: {line}", style_func=str)
        if options["dry_run"]:
            report = [_described(each) for each in job.entries]
            report.append(f"{job} read, and nothing saved.")
        else:
            with one_server_at_a_time():
                bring_up_to_date()
                stock_bestiary()
            if options["campaign"]:
                job = Import(reading, _campaign(options["campaign"]), characters=characters)
            _save(job, update=options["update"])
            report = [f"{job.campaign or 'The shared bestiary'}: {job.outcome()}"]
        if options["json"]:
            report = [json.dumps(spelt_out(reading, "party" if characters else "enemy"))]
        self.stdout.write("\n".join(report))


def _described(entry: Any) -> str:
    facts = (
        f"  {label:<10} {fact}".replace("\n", "\n" + " " * 13)
        for label, fact in facts_of(entry).items()
    )
    return "\n".join([entry.name, *facts])


def _campaign(name: str) -> Campaign:
    campaigns = Campaign.objects.filter(archived=False)
    found = list(campaigns.filter(Q(name__iexact=name) | Q(pk=name)))
    if len(found) == 1:
        return found[0]
    choices = ", ".join(f"{each} (id {each.pk})" for each in found or campaigns) or "none yet"
    if found:
        raise Refused(f"Several campaigns are called “{name}”. Give the id of one: {choices}.")
    raise Refused(f"No campaign is called “{name}”. There are: {choices}.")


def _save(job: Import, *, update: bool) -> None:
    console = Console(stderr=True)
    with job.writing(), Progress(console=console, disable=not console.is_terminal) as bar:
        present = [each.name for each, key in job.matches() if key]
        if present and not update:
            names = ", ".join(present[:NAMES_SHOWN]) + "…" * (len(present) > NAMES_SHOWN)
            raise Refused(
                f"{job.campaign or 'The shared bestiary'} already has {len(present)} of these: "
                f"{names}\n"
                "Add --update to replace what is there."
            )
        task = bar.add_task("Saving", total=len(job.entries))
        job.save(update=update, progress=lambda done, _: bar.update(task, completed=done))
