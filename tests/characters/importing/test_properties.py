import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from characters.importing.export import as_csv, as_xlsx, sheets_table, weapons_table
from characters.importing.read import read_bytes, read_text
from characters.importing.reading import Reading
from characters.records import Record
from wasteland.rules.gear import Item, Spell, Weapon

quick = settings(max_examples=40, derandomize=True, deadline=None, database=None)
each_format = pytest.mark.parametrize("write", [as_csv, as_xlsx])

names = st.text("aB é=+-@'\",;|", min_size=1, max_size=6)
weapons = st.builds(
    Weapon,
    name=names,
    skill=st.sampled_from(["guns", "firearms", "knitting"]),
    damage=st.sampled_from(["16", "12++", "STR + 2d6", "-3"]),
    ap=st.integers(0, 5),
    critical=st.sampled_from([2, 1.5]),
    magazine=st.none() | st.just(6),
    inflicts=st.none() | names,
)
records = st.builds(
    Record,
    name=names,
    race=st.sampled_from(["unicorn", "Earth Pony", ""]),
    hp=st.none() | st.just(1250),
    dt=st.sampled_from([0, 8, {"head": 2, "torso": 12}]),
    skills=st.dictionaries(st.just("guns") | names, st.integers(0, 300), max_size=2),
    weapons=st.lists(weapons, max_size=3, unique_by=lambda each: each.name.lower()).map(tuple),
    items=st.just((Item(name="Barding", dt={"torso": 4}, worn=True), Item(name="Tea", heals="d4"))),
    spells=st.just((Spell(name="Spark", damage="2d6"),)),
    tags=st.lists(names, max_size=2).map(tuple),
    mook=st.booleans(),
    initiative_modifier=st.integers(-5, 5),
    notes=st.text('a \r\n\t",=\x01', max_size=8),
)
WORDS = "Name|Strength|STR|HP|DT|Weapon|Damage|AP|Skills|Base|Total|5|2d6|Tin|:|,|\t|\n|(|+|=|/| "


@each_format
@quick
@given(record=records)
def test_an_exported_sheet_reads_back_identical(write, record):
    assert read_bytes(write(sheets_table([record]))) == Reading(records=[record])


@each_format
@quick
@given(weapon=weapons)
def test_an_exported_weapon_reads_back_identical(write, weapon):
    assert read_bytes(write(weapons_table([weapon]))) == Reading(weapons=[weapon])


@settings(quick, max_examples=300)
@given(st.lists(st.sampled_from(WORDS.split("|")) | st.text(max_size=3), min_size=10, max_size=60))
def test_any_text_gives_something_or_says_why_not(words):
    reading = read_text("".join(words))
    assert reading.records or reading.weapons or reading.problems
