"""Turning plain data into the rules' types, with errors that say what and where."""

import re
from typing import Any, TypeVar

import msgspec

from .refusal import Refused

T = TypeVar("T")

_PLAIN_WORDS = (
    (r"Object contains unknown field `(.*)`", r"unknown key “\1”"),
    (r"Object missing required field `(.*)`", r"the key “\1” is missing"),
    (r"Invalid enum value (.*)", r"\1 is not one of the choices"),
    (r"`str` matching regex .*", "text with no control characters"),
    (r"of length >= 1\b", "that is not empty"),
    (r"of length <= ", "no longer than "),
    (r" >= ", " of at least "),
    (r" <= ", " of at most "),
    (r"\bint\b(?=[` |])", "a whole number"),
    (r"\bfloat\b(?=[` |])", "a number"),
    (r"\bstr\b(?=[` |])", "text"),
    (r"\bbool\b(?=[` |])", "true or false"),
    (r"\barray\b(?=[` |])", "a list"),
    (r"\bobject\b(?=[` |])", "an object"),
    (r" \| ", " or "),
    (r"^Expected", "expected"),
    (r"`", ""),
)


def convert(data: Any, kind: type[T], where: str = "") -> T:
    try:
        return msgspec.convert(data, kind)
    except UnicodeError:
        raise Refused(f"{where or 'the file'}: some text is not valid Unicode") from None
    except msgspec.ValidationError as error:
        what, _, path = str(error).partition(" - at `")
        path = path.replace("key` in `", "").strip("`$")
        if not isinstance(error.__cause__, Refused):
            for pattern, words in _PLAIN_WORDS:
                what = re.sub(pattern, words, what)
        place = f"{where}{path}".lstrip(".")
        raise Refused(f"{place}: {what}" if place else what, place.rpartition(".")[2]) from None
