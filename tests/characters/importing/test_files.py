"""Workbooks, the limits, and files that are not sheets or tables at all."""

import io
import zipfile

import pytest
from openpyxl import Workbook

from characters.importing import grid, table
from characters.importing.read import read_bytes, read_text


def workbook(*pages):
    book, file = Workbook(), io.BytesIO()
    for rows in pages:
        page = book.create_sheet()
        for row in rows:
            page.append(row)
    book.save(file)
    return file.getvalue()


def archive(name, content):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as packed:
        packed.writestr(name, content)
    return file.getvalue()


def test_every_worksheet_is_read():
    reading = read_bytes(
        workbook(
            [["Read me first"]],
            [["Name", "HP", "DT"], ["Rat", 12.0], ["Dog", 30, 2]],
            [["Weapon", "Damage", "AP"], ["Pipe", 12.0, 2]],
        )
    )

    assert reading.problems == []
    assert [(each.name, each.hp, each.dt) for each in reading.records] == [
        ("Rat", 12, 0),
        ("Dog", 30, 2),
    ]
    assert [(each.name, each.damage) for each in reading.weapons] == [("Pipe", "12")]
    assert "Read me first" in reading.unused[0]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: b"a" * (5 * 2**20 + 1), "5 MB"),
        (lambda: archive("sheet.xml", bytes(50 * 2**20 + 1)), "50 MB"),
        (lambda: b"Name,HP\n" + b"Rat,5\n" * 10_001, "10,000 rows"),
        (lambda: workbook([["Name", "HP"]])[:-200], "damaged"),
        (lambda: archive("mimetype", "opendocument.spreadsheet"), "not an xlsx"),
        (lambda: b"\xd0\xcf\x11\xe0" + bytes(99), "xls file"),
        (lambda: b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + b"pixels" * 9, "not a text file"),
        (lambda: b"%PDF-1.4\n", "PDF"),
    ],
)
def test_a_file_that_cannot_be_read_gets_one_plain_message(make, cause):
    (problem,) = read_bytes(make()).problems

    assert cause in problem


def test_the_end_of_a_long_line_is_read():
    story = "She walked a long way. " * 100
    reading = read_text(f"Name: Far\n{story}SPECIAL: 6/7/5/4/3/8/9. She has 205 HP.")

    assert reading.problems == []
    assert reading.records[0].hp == 205


def rats(count):
    return [["The cellar"], ["Name", "HP"], *([f"Rat {number}", 5] for number in range(count))]


def as_text(rows):
    return "\n".join(",".join(map(str, row)) for row in rows).encode()


@pytest.mark.parametrize(
    "make",
    [
        lambda count: as_text(rats(count)),
        lambda count: workbook(rats(count)),
        lambda count: workbook(rats(count - 1), rats(1)),
    ],
    ids=["text", "a worksheet", "two worksheets"],
)
def test_one_row_past_the_limit_is_refused_before_any_is_read(make, monkeypatch):
    monkeypatch.setattr(grid, "ROWS", 5)
    assert read_bytes(make(5)).problems == []
    monkeypatch.delattr(table, "Draft")
    assert "more than 5 rows" in read_bytes(make(6)).problems[0]
