import pytest
from msgspec.structs import replace

from characters import armoury
from characters.display import alone, sheet_view
from characters.models import CarriedItem, CarriedWeapon, StatBlock, Weapon
from characters.stock import stock_bestiary
from characters.stock.catalogue import Catalogue, read_catalogue
from tests.factories import CampaignFactory, StatBlockFactory
from wasteland.rules.conditions import READY_IN_ANY_SYSTEM

pytestmark = pytest.mark.django_db
STOCK = read_catalogue()


def release(*, hp=40, damage="10"):
    """A small catalogue: one raider, with one weapon."""
    board = replace(STOCK.weapons["Nail board"], damage=damage)
    raider = replace(STOCK.stat_blocks["Raider scavenger"], hp=hp, weapons=(board,), items=())
    return Catalogue({board.name: board}, {}, {raider.name: raider})


def test_the_stock_runs_from_level_1_to_20():
    levels = [each.level for each in STOCK.stat_blocks.values()]
    assert (len(levels) >= 30, min(levels), max(levels)) == (True, 1, 20)
    assert len(STOCK.weapons) >= 40
    assert all(each.abilities and each.tactics for each in STOCK.stat_blocks.values())


def test_the_stock_names_only_ready_conditions():
    spells = [spell for each in STOCK.stat_blocks.values() for spell in each.spells]
    named = {each.inflicts for each in STOCK.weapons.values()}
    named |= {each.condition for each in (*STOCK.items.values(), *spells)}
    assert named - {None} <= {each.name for each in READY_IN_ANY_SYSTEM}


def test_every_stat_block_is_valid_and_follows_the_lists(rules):
    stock_bestiary()
    campaign = CampaignFactory(rules=rules)
    for block in StatBlock.objects.whole():
        block.full_clean(validate_unique=False, validate_constraints=False)
        assert sheet_view(*alone(block, campaign)).attacks
    assert not CarriedWeapon.objects.filter(follows=None)
    assert not CarriedItem.objects.filter(follows=None)


def test_stocking_again_only_reads(django_assert_max_num_queries):
    stock_bestiary()
    with django_assert_max_num_queries(9):
        stock_bestiary()
    assert StatBlock.objects.count() == len(STOCK.stat_blocks)


def test_upgrades_reach_what_nobody_edited():
    for hp, damage in ((40, "10"), (50, "11"), (60, "12")):
        stock_bestiary(release(hp=hp, damage=damage))
    raider = StatBlock.objects.get()
    assert (raider.hp, raider.weapons.get().follows.damage) == (60, "12")


def test_an_upgrade_leaves_edited_entries_alone():
    stock_bestiary(release())
    board = Weapon.objects.get()
    board.damage = "99"
    armoury.save_listed(entry=board)
    stock_bestiary(release(hp=50, damage="11"))
    assert Weapon.objects.get().damage == CarriedWeapon.objects.get().damage == "99"
    assert StatBlock.objects.get().hp == 40


def test_an_upgrade_does_not_bring_back_what_was_deleted():
    stock_bestiary(release())
    StatBlock.objects.all().delete()
    stock_bestiary(release(hp=50))
    assert not StatBlock.objects.exists()


def test_someones_own_entry_stands_in_for_its_stock_namesake():
    StatBlockFactory(campaign=None, name="raider scavenger", hp=7)
    stock_bestiary(release())
    stock_bestiary(release(hp=50))
    assert StatBlock.objects.get().hp == 7
