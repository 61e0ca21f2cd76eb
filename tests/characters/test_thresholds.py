import pytest

from characters.fields import read_dt, write_dt
from wasteland.rules.refusal import Refused


@pytest.mark.parametrize(
    ("text", "dt"),
    [
        ("", 0),
        (" 12 ", 12),
        ("Head: 8, torso=12", {"head": 8, "torso": 12}),
        ("head8", {"head": 8}),
        ("leg 1 5", {"leg 1": 5}),
    ],
)
def test_dt_is_read_and_written_back(text, dt):
    assert read_dt(text) == read_dt(write_dt(dt)) == dt


@pytest.mark.parametrize(
    "text",
    ["-5", "8.5", "head -5", "8, 9", "head 1, head 2", "a\x01b 3", "x" * 81 + " 3", "9" * 9],
)
def test_what_is_not_a_dt_is_refused(text):
    with pytest.raises(Refused, match="not a DT"):
        read_dt(text)
