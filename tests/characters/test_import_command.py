import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from characters.models import Character, StatBlock
from tests.characters.samples import SHEET, enemies
from wasteland.rules.entrant import Entrant
from wasteland.rules.reading import convert


@pytest.fixture
def run(tmp_path):
    def run(text, *flags):
        (tmp_path / "input").write_text(text)
        printed = StringIO()
        call_command("import", tmp_path / "input", *flags, stdout=printed, stderr=StringIO())
        return printed.getvalue()

    return run


def test_a_dry_run_needs_no_database_and_spells_out_defaults(run):
    (pony,) = json.loads(run(SHEET, "--dry-run", "--json"))["characters"]
    assert (pony["dt"], pony["hp"], pony["weapons"][0]["critical"]) == (0, 230, 2)
    assert convert(pony, Entrant).side == "party"


def test_a_refusal_names_the_field(run):
    with pytest.raises(CommandError, match=r"(?i)agility"):
        run(enemies("Raider", agility="quick"), "--dry-run", "--json")


def test_a_sheet_joins_the_named_campaign(run, campaign):
    assert run(SHEET, "--campaign", "route 9") == "Route 9: 1 character added.\n"
    assert Character.objects.get().campaign == campaign


def test_an_unknown_campaign_is_refused_with_the_known_ones(run, campaign):
    with pytest.raises(CommandError, match="Route 9"):
        run(SHEET, "--campaign", "Route 10")


def test_a_second_import_asks_for_update(run, db):
    run(enemies("Thug"))
    with pytest.raises(CommandError, match="--update"):
        run(enemies("Thug", hp=90))
    run(enemies("Thug", hp=90), "--update")
    assert StatBlock.objects.get(name="Thug", campaign=None).hp == 90
