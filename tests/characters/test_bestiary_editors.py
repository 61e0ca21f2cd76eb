import pytest
from django.contrib.auth.models import Group
from django.urls import reverse

from characters import records
from characters.importing.read import read_bytes
from characters.models import StatBlock, Weapon
from characters.stock.editors import EDITORS, found_editors
from tests.characters.samples import SHEET, WEAPONS, enemies, preview_and_save
from tests.factories import StatBlockFactory, UserFactory
from wasteland.rules import gear


def admin_url(page, *args):
    return reverse(f"admin:characters_{page}", args=args)


@pytest.fixture
def as_editor(client, db):
    found_editors()
    editor = UserFactory(is_staff=True)
    editor.groups.add(Group.objects.get(name=EDITORS))
    client.force_login(editor)
    return client


def test_an_editor_is_offered_just_the_bestiary(as_editor):
    (app,) = as_editor.get(reverse("admin:index")).context["app_list"]
    assert [each["name"] for each in app["models"]] == ["Items", "Stat blocks", "Weapons"]


def test_a_campaigns_stat_block_is_on_no_page(as_editor):
    secret = StatBlockFactory(name="Secret boss", kind="Secret kind")
    for page in ("change", "delete", "history"):
        url = admin_url(f"statblock_{page}", secret.pk)
        assert "Secret" not in as_editor.get(url, follow=True).text
    listed = as_editor.get(admin_url("statblock_changelist"))
    assert "Secret" not in listed.text
    assert listed.context["cl"].full_result_count == 0


def test_a_weapons_pages_say_nothing_of_campaigns(as_editor, campaign):
    pipe = gear.Weapon(name="Bent pipe", skill="melee", damage="10")
    records.create_listed(pieces=[pipe], campaign=None)
    records.create_sheets(
        records=[records.Record(name="Secret", weapons=(pipe,))], campaign=campaign
    )
    for page in ("change", "delete"):
        text = as_editor.get(admin_url(f"weapon_{page}", Weapon.objects.get().pk)).text
        assert "Secret" not in text
        assert "campaigns" not in text


def test_an_import_is_shared_and_in_the_history(as_editor):
    preview_and_save(as_editor, admin_url("statblock_import"), enemies("Thug"))
    thug = StatBlock.objects.get(campaign=None)
    assert "Imported." in as_editor.get(admin_url("statblock_history", thug.pk)).text


def test_importing_needs_leave_to_write_what_the_text_holds(as_editor):
    Group.objects.get().permissions.through.objects.filter(
        permission__codename="add_weapon"
    ).delete()
    page = as_editor.post(admin_url("statblock_import"), {"text": WEAPONS.format(10)})
    assert page.status_code == 403


def test_a_sheet_can_be_corrected_in_the_add_form(as_editor):
    page = as_editor.post(
        admin_url("statblock_import"), {"text": SHEET, "correct": ""}, follow=True
    )
    assert 'value="Tin Whistle"' in page.text
    assert 'value="Beam pistol"' in page.text
    assert not StatBlock.objects.exists()


def test_the_selected_stat_blocks_are_exported(as_editor):
    chosen, _ = (StatBlockFactory(campaign=None, name=name) for name in ("Chosen", "Not"))
    action = {"action": "export_xlsx", "_selected_action": chosen.pk}
    file = as_editor.post(admin_url("statblock_changelist"), action).content
    assert read_bytes(file).records == [records.record_of(chosen)]


def test_each_duplicate_gets_a_name_of_its_own(as_editor):
    action = {"action": "duplicate", "_selected_action": StatBlockFactory(campaign=None).pk}
    for _ in range(2):
        as_editor.post(admin_url("statblock_changelist"), action)
    names = {each.name for each in StatBlock.objects.all()}
    assert names == {"Raider", "Raider (copy)", "Raider (copy 2)"}
