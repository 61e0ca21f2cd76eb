"""Reading text and JSON, however its owner saved it."""

import codecs
import json
import re
from pathlib import Path
from typing import IO, Any

from charset_normalizer import from_bytes

from .rules import limits
from .rules.refusal import Refused

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def read_path(path: str) -> bytes:
    try:
        with Path(path).open("rb") as file:
            return read_limited(file)
    except OSError as error:
        raise Refused(f"Cannot read the file: {error.strerror}.") from None


def read_limited(file: IO[bytes], most: int = limits.FILE_BYTES) -> bytes:
    data = file.read(most + 1)
    require_size(data, most)
    return data


def require_size(data: bytes, most: int = limits.FILE_BYTES) -> None:
    if len(data) > most:
        raise Refused(f"The file is over the limit of {most // 2**20} MB.")


def decode(data: bytes) -> str:
    """Text with Unix line ends and no byte-order mark."""
    text = _decode(data).lstrip("\ufeff").rstrip("\x1a\x00")
    if "\x00" in text:
        raise Refused("This is not a text file.")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode(data: bytes) -> str:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return data.decode(encoding, "replace")
    head = data[:400]
    if head.count(0) > len(head) // 4:
        return data.decode(
            "utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be", "replace"
        )
    try:
        return data.decode("utf-8")
    except UnicodeDecodeError:
        pass
    # A few accents among plain letters say too little to guess from: that is Windows' own.
    if len(re.findall(rb"[\x80-\xff]{3}", data[:100_000])) > 2 and (
        guess := from_bytes(data).best()
    ):
        return str(guess)
    return data.decode("cp1252", "replace")


def parse_json(data: bytes, nesting: int = limits.NESTING) -> Any:
    text = _unfenced(decode(data))
    if not text.strip():
        raise Refused("The file is empty.")
    too_deep = Refused(f"The JSON is nested more than {nesting} deep.")
    try:
        parsed = json.loads(
            text, object_pairs_hook=_distinct, parse_float=_number, parse_constant=_constant
        )
        json.dumps(parsed, ensure_ascii=False).encode()  # Half a surrogate pair cannot be stored.
    except json.JSONDecodeError as error:
        raise Refused(
            f"Not JSON: {error.msg}, at line {error.lineno}, column {error.colno}."
        ) from None
    except RecursionError:
        raise too_deep from None
    except Refused:
        raise
    except ValueError as error:
        raise Refused(f"Not JSON: {error}") from None
    level = [parsed]
    for _ in range(nesting + 1):
        inner = (
            each.values() if isinstance(each, dict) else each
            for each in level
            if isinstance(each, dict | list)
        )
        if not (level := [child for children in inner for child in children]):
            return parsed
    raise too_deep


def _unfenced(text: str) -> str:
    """Less the code fence that a chat puts round it. Lines keep their numbers."""
    if not (text.lstrip().startswith("```") and text.rstrip().endswith("```")):
        return text
    return re.sub(r"```[a-zA-Z]*", "", text, count=1).rstrip().removesuffix("```")


def _distinct(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) != value:
            raise Refused(f"The key “{key}” is given twice, with different values.")
    return found


def _number(text: str) -> float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _constant(name: str) -> None:
    raise Refused(f"Not JSON: {name} is not a number.")
