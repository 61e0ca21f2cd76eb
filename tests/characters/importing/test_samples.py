"""Each sample beside its answer. Both are model-written; a key left out is not checked."""

import json
from pathlib import Path

import msgspec
import pytest

from characters.importing.read import read_bytes

SAMPLES = Path(__file__).with_name("samples")


def stated(value, expected):
    """The value, less whatever the answer says nothing of."""
    if isinstance(value, msgspec.Struct):
        return {key: stated(getattr(value, key), each) for key, each in expected.items()}
    if isinstance(value, list | tuple) and len(value) == len(expected):
        return [stated(*pair) for pair in zip(value, expected, strict=True)]
    return value


@pytest.mark.parametrize(
    "sample",
    [path for path in sorted(SAMPLES.iterdir()) if path.suffix != ".json"],
    ids=lambda path: path.name,
)
def test_a_sample_reads_as_its_answer_says(sample):
    answer = json.loads(sample.with_suffix(".expected.json").read_bytes())
    reading = read_bytes(sample.read_bytes())

    assert reading.is_sheet == sample.name.startswith("sheet")
    if "problem" in answer:
        for word in answer["problem"]:
            assert word in " ".join(reading.problems).lower()
    else:
        assert reading.problems == []
        assert stated(reading.records, answer.get("characters", [])) == answer.get("characters", [])
        assert stated(reading.weapons, answer.get("weapons", [])) == answer.get("weapons", [])
