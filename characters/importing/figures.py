"""Numbers that are written in words."""

import re

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_VALUES = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * tens for tens, word in enumerate(_TENS.split(), 2)
}
_DIGIT = "|".join(_SMALL.split()[1:10])
_UNDER_100 = rf"(?:{_TENS.replace(' ', '|')})(?:[ -](?:{_DIGIT}))?|{_SMALL.replace(' ', '|')}"
_NUMBER = re.compile(
    rf"\b(?a:(?:{_DIGIT}|a) hundred(?: (?:and )?(?:{_UNDER_100}))?|{_UNDER_100})\b", re.IGNORECASE
)


def in_figures(text: str) -> str:
    return _NUMBER.sub(_figure, text)


def _figure(number: re.Match[str]) -> str:
    total = 0
    for word in re.split("[ -]", number[0].lower()):
        total = max(total, 1) * 100 if word == "hundred" else total + _VALUES.get(word, 0)
    return str(total)
