import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from msgspec.structs import replace

from characters import records
from characters.importing import saving
from characters.importing.correcting import as_posted
from characters.importing.reading import Reading
from characters.models import Character, Sheet, StatBlock, Weapon
from characters.stock.catalogue import read_catalogue
from tests.characters.samples import SHEET, WEAPONS, enemies, preview_and_save
from tests.factories import CharacterFactory, StatBlockFactory
from wasteland.rules import gear


@pytest.fixture
def url(campaign):
    return reverse("bestiary-import", args=[campaign.pk])


def test_a_preview_says_what_was_assumed_and_saves_nothing(as_gm, url):
    preview = as_gm.post(url, {"text": SHEET}).context["form"].preview
    assert [line.name for line in preview.lines] == ["Tin Whistle"]
    assert "12++" in " ".join(preview.assumed)
    assert not Sheet.objects.exists()


def test_a_sheet_joins_the_party(as_gm, url, campaign):
    preview_and_save(as_gm, url, SHEET, characters="yes")
    assert Character.objects.get(campaign=campaign).agility == 8


def test_an_upload_becomes_text_that_can_be_corrected(as_gm, url):
    file = SimpleUploadedFile("gang.csv", enemies("Café").encode("utf-16"))
    assert as_gm.post(url, {"file": file}).context["form"]["text"].value() == enemies("Café")


def test_one_bad_cell_saves_nothing(as_gm, url):
    text = enemies("Good") + enemies("Bad", agility="quick").splitlines()[1]
    assert "quick" in preview_and_save(as_gm, url, text).context["form"].preview.problems[0]
    assert not Sheet.objects.exists()


def test_text_that_was_edited_after_its_preview_is_previewed_again(as_gm, url):
    seal = as_gm.post(url, {"text": enemies("Seen")}).context["form"].seal()
    assert "Nothing was saved" in as_gm.post(url, {"text": enemies("Unseen"), "save": seal}).text
    assert not Sheet.objects.exists()


@pytest.mark.parametrize(("keep", "hp"), [("", 90), ("yes", 40)])
def test_a_second_import_updates_or_keeps_and_never_doubles(as_gm, url, keep, hp):
    preview_and_save(as_gm, url, enemies("Raider"))
    preview_and_save(as_gm, url, enemies("RAIDER", "Slaver", hp=90), keep=keep)
    assert [each.hp for each in StatBlock.objects.all()] == [hp, 90]


def test_a_campaigns_import_leaves_its_shared_namesake_alone(as_gm, url):
    StatBlockFactory(campaign=None, name="Raider", hp=7)
    preview_and_save(as_gm, url, enemies("Raider"))
    assert StatBlock.objects.get(campaign=None).hp == 7


def test_an_updated_weapon_reaches_what_carries_it(as_gm, url, campaign):
    preview_and_save(as_gm, url, WEAPONS.format(10))
    pipe = records.gear_of(Weapon.objects.get(), gear.Weapon)
    thug = records.Record(name="Thug", weapons=(pipe,))
    (sheet,) = records.create_sheets(records=[thug], campaign=campaign)
    preview_and_save(as_gm, url, WEAPONS.format(12))
    assert sheet.weapons.get().damage == "12"


def test_a_failure_in_a_later_batch_undoes_the_earlier_ones(campaign, monkeypatch):
    def fail_halfway(done, total):
        raise KeyboardInterrupt

    monkeypatch.setattr(saving, "BATCH", 1)
    reading = Reading(records=[records.Record(name="A"), records.Record(name="B")])
    with pytest.raises(KeyboardInterrupt):
        saving.Import(reading, campaign).save(update=True, progress=fail_halfway)
    assert not Sheet.objects.exists()


def test_correcting_field_by_field_updates_the_namesake(as_gm, url, campaign):
    old = CharacterFactory(campaign=campaign, name="Tin Whistle")
    page = as_gm.post(url, {"text": SHEET, "characters": "yes", "correct": ""})
    assert "see the marked fields" not in page.text
    as_gm.post(page.context["action"], page.context["form"].data.dict() | {"luck": 9})
    old.refresh_from_db()
    assert (old.luck, [each.name for each in old.weapons.all()]) == (9, ["Beam pistol"])


def test_the_editor_loses_nothing_of_what_was_read(as_gm, campaign):
    boss = read_catalogue().stat_blocks["Ledger, the Auctioneer"]
    boss = replace(boss, skills=boss.skills | {"gambling": 50})
    as_gm.post(reverse("stat-block-new", args=[campaign.pk]), as_posted(boss, 0).dict())
    assert records.record_of(StatBlock.objects.get()) == boss


def test_an_outsider_cannot_import(as_outsider, url):
    assert as_outsider.post(url, {"text": SHEET}).status_code == 404


def test_a_long_list_of_unused_lines_says_how_many_it_leaves_out(as_gm, url):
    preview = (
        as_gm.post(url, {"text": SHEET + "Backstory\n" + "She walked.\n" * 250})
        .context["form"]
        .preview
    )
    assert (len(preview.unused), preview.unused[-1]) == (201, "And 50 more.")
