import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.rules.talk import refused
from wasteland.rules.expression import parse, reading
from wasteland.rules.refusal import Refused


@pytest.mark.parametrize(
    ("typed", "read"),
    [
        ("16", "16"),
        ("2d6 + 1", "2d6+1"),
        ("D10", "1d10"),
        ("d%", "1d100"),
        ("STR+2d6", "STR+2d6"),
        ("2Str+d10", "2STR+1d10"),
        ("12++", "12+2d10"),
    ],
)
def test_damage_is_read_as_sheets_write_it(typed, read):
    assert str(parse(typed)) == read


def test_trailing_pluses_show_their_reading():
    assert (reading("12++"), reading("2d6")) == ("12++ (12+2d10)", "2d6")


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("9999d9999", "the limit is 100"),
        ("60d6+60d6", "120 dice"),
        ("d0", "at least one die"),
        ("1 2", "no sign between"),
        ("lots", "not a dice expression"),
        ("", "not a dice expression"),
    ],
)
def test_a_bad_expression_says_what_is_wrong(typed, why):
    with refused(why):
        parse(typed)


@settings(derandomize=True, database=None, deadline=None)
@given(st.text("0123456789dD%+-xSTR ²", max_size=8))
def test_whatever_is_read_is_written_so_that_it_reads_the_same(text):
    try:
        expression = parse(text)
    except Refused:
        return
    assert parse(str(expression)) == expression
