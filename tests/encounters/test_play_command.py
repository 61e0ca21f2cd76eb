import json
import os
import subprocess
import sys

import pytest
from django.core.management import call_command

from encounters.models import Encounter
from tests.factories import EXAMPLES, example
from tests.rules.encounter_file.test_examples import cut_to

WORKED = EXAMPLES / "warden-the-worked-example.json"
REFUSED = EXAMPLES / "warden-one-ap-too-many.json"


@pytest.fixture
def play(db, capsys):
    def run(*arguments):
        try:
            call_command("play", *map(str, arguments))
            status = 0
        except SystemExit as stop:
            status = stop.code
        return status, *capsys.readouterr()

    return run


@pytest.mark.parametrize("path", sorted(EXAMPLES.glob("*.json")), ids=lambda path: path.stem)
def test_an_example_gives_what_it_expects(play, path):
    expected = example(path.stem).get("expect", {"refused": None})
    status, out, _ = play(path, "--json")
    assert cut_to(json.loads(out), expected) == expected
    assert status == bool(expected.get("refused"))


def test_the_text_log_explains_each_number_and_nothing_is_kept(play):
    status, out, err = play(WORKED)
    assert "72 + 10 = 82, hit. 16 − 8 DT = 8" in out
    assert (status, err, Encounter.objects.count()) == (0, "", 0)


def test_a_refused_step_is_named_and_later_files_still_run(play):
    status, out, err = play(REFUSED, WORKED)
    assert status == 1
    assert f"{REFUSED}: step" in err
    assert "The worked example" in out


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (None, "Cannot read the file"),
        (b"", "empty"),
        (b'{"rules": ', "line 1, column 11"),
        (b"[" * 100_000, "nested"),
        (b"[]", "expected an object"),
        (b'{"rules": "warden", "colour": 1}', "colour"),
        (b'{"rules": NaN}', "NaN"),
        (b'{"rules": "a", "rules": "b"}', "twice"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_unreadable_file_says_why_and_exits_with_2(play, tmp_path, content, why):
    path = tmp_path / "fight.json"
    if content is not None:
        path.write_bytes(content)
    status, out, _ = play(path, REFUSED, "--json")
    first, second = map(json.loads, out.splitlines())
    assert status == 2
    assert why in first["error"]
    assert second["refused"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_reads_the_same_however_windows_saved_it(play, tmp_path, encoding):
    text = WORKED.read_text(encoding="utf-8").replace("Grapeshot", "Rosé").replace("\n", "\r\n")
    (path := tmp_path / "fight.json").write_bytes(text.encode(encoding))
    assert json.loads(play(path, "--json")[1])["combatants"]["Rosé"]["hp"] == 32


def test_a_file_pasted_from_a_chat_may_keep_its_code_fence(play, tmp_path):
    (path := tmp_path / "fight.json").write_bytes(b"```json\n" + WORKED.read_bytes() + b"```\n")
    assert play(path) == play(WORKED)


def test_it_needs_no_set_up_and_prints_to_a_console_without_unicode(tmp_path):
    environment = os.environ | {
        "DJANGO_SETTINGS_MODULE": "wasteland.settings",
        "WASTELAND_DATA_DIR": str(tmp_path),
        "PYTHONIOENCODING": "cp1252",
    }
    command = [sys.executable, EXAMPLES.parents[1] / "manage.py", "play", WORKED]
    done = subprocess.run(command, env=environment, capture_output=True, check=True)
    assert "16 − 8 DT = 8" in done.stdout.decode()
    assert list(tmp_path.iterdir()) == []
