"""Playing an encounter file through the web pages' own service, and keeping nothing."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import call_command
from django.db import connection, transaction

from wasteland import ids, textfiles
from wasteland.accounts.models import User
from wasteland.campaigns.founding import found_campaign
from wasteland.rules.dice import Dice
from wasteland.rules.encounter_file import reader
from wasteland.rules.fight import Fight
from wasteland.rules.refusal import Refused

from ..models import Encounter
from .preparing import load_encounter, play_steps
from .store import load_fight


@contextmanager
def rehearse(
    path: str, chance: Dice | None = None
) -> Iterator[tuple[Encounter, Fight, tuple[int, Refused] | None]]:
    file = reader.read(textfiles.parse_json(textfiles.read_path(path)))
    if Encounter._meta.db_table not in connection.introspection.table_names():
        call_command("migrate", verbosity=0)
    with transaction.atomic():
        seat = found_campaign(
            gm=User.objects.create(username=ids.public_id()), name=file.name, rules=file.rules
        )
        encounter = load_encounter(campaign=seat.campaign, file=file, keep_party=False)
        refused = play_steps(encounter=encounter, seat=seat, steps=file.steps, chance=chance)
        encounter.refresh_from_db()
        yield encounter, load_fight(encounter), refused
        transaction.set_rollback(True)
