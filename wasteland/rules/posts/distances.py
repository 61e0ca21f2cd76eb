"""Distances as a post gives them, in feet."""

import re

from .vocabulary import NUMBERS, TENS

_AMOUNTS = NUMBERS | TENS | {"fifteen": 15}
_FEET_IN = {"y": 3.0, "m": 3.28}
"""A yard and a metre, by the initial that all their spellings share."""
OPENING = rf"(?:{'|'.join(_AMOUNTS)}|hundred)"
_DIGIT = "(?:one|two|three|four|five|six|seven|eight|nine)"
_BELOW_100 = rf"(?:(?:{'|'.join(TENS)})(?:[ -]{_DIGIT})?|five|six|eight|ten|twelve|fifteen)"
DISTANCE = (
    rf"(?:\d{{1,6}}|(?:{_DIGIT}\ )?hundred(?:(?:\ and)?\ {_BELOW_100})?|{_BELOW_100})"
    r"(?:(?<=\d)[ -]?foot\b|[ -]?(?:ft|feet|yards?|yds?|met(?:er|re)s?)\b|(?<=\d\d)'(?!\w))"
)


def feet(distance: str) -> int:
    amount, words = 0, re.findall(r"\d+|[a-z']+", distance.casefold())
    for word in words[:-1]:
        if word == "hundred":
            amount = max(amount, 1) * 100
        else:
            amount += int(word) if word.isdecimal() else _AMOUNTS.get(word, 0)
    return int(amount * _FEET_IN.get(words[-1][0], 1))
