"""Sheets and tables in the many forms that people give them."""

import tomllib
from pathlib import Path

import pytest

from characters.importing.read import read_text
from wasteland.rules.attributes import ATTRIBUTES

from .test_samples import stated

SPECIAL = dict(zip(ATTRIBUTES, (6, 7, 5, 4, 3, 8, 9), strict=True))
CASES = {
    f"{path.stem}-{name}": case
    for path in sorted(Path(__file__).parent.glob("*.toml"))
    for name, case in tomllib.loads(path.read_text(encoding="utf-8")).items()
}


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_form_reads_as_its_answer_says(case):
    reading = read_text(case["text"])

    if "problem" in case:
        for word in case["problem"]:
            assert word in " ".join(reading.problems).lower()
        return
    records = [case["sheet"] | {"special": SPECIAL}] if "sheet" in case else case.get("records", [])
    assert reading.problems == []
    assert stated(reading.records, records) == records
    assert stated(reading.weapons, case.get("weapons", [])) == case.get("weapons", [])
