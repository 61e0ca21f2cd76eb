"""Model and form fields that check what the rules will later read."""

import re
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models

from wasteland.rules import limits
from wasteland.rules.expression import parse
from wasteland.rules.refusal import Refused

_THRESHOLD = re.compile(
    rf"(?:([^\W\d_][^\x00-\x1f\x7f]{{0,{limits.NAME - 1}}}?)[\s:=]*)?(?<![0-9.+−-])([0-9]{{1,7}})"
)


def between(low: float, high: float) -> list[Any]:
    return [MinValueValidator(low), MaxValueValidator(high)]


def dice_expression(text: str) -> None:
    try:
        parse(text)
    except Refused as refusal:
        raise ValidationError(str(refusal)) from None


def split_list(text: str) -> tuple[str, ...]:
    """`Raider, boss` is ("raider", "boss")."""
    return tuple(
        dict.fromkeys(word for part in text.lower().split(",") if (word := " ".join(part.split())))
    )


def write_dt(dt: int | dict[str, int]) -> str:
    if not isinstance(dt, dict):
        return str(dt)
    return ", ".join(f"{at} {value}" for at, value in dt.items()) or "0"


def read_dt(text: str) -> int | dict[str, int]:
    """`8`, or `head 8, torso 12`."""
    text = text.strip().lower() or "0"
    parts = [_THRESHOLD.fullmatch(part.strip()) for part in text.split(",")]
    found = {match[1] or "": int(match[2]) for match in parts if match}
    if (
        len(found) < len(parts)
        or len(found) > limits.GEAR
        or ("" in found and len(found) > 1)
        or max(found.values()) > limits.AMOUNT
    ):
        raise Refused(
            f"“{text}” is not a DT. Give a number, or one for each location: “head 8, torso 12”.",
            "dt",
        )
    return found.get("", found)


class ThresholdFormField(forms.CharField):
    def prepare_value(self, value: Any) -> Any:
        return value if value is None or isinstance(value, str) else write_dt(value)

    def to_python(self, value: Any) -> Any:
        try:
            return read_dt(super().to_python(value) or "")
        except Refused as refusal:
            raise ValidationError(str(refusal)) from None


class ThresholdField(models.JSONField):
    """DT: a number, or a number for each location."""

    def _check_default(self) -> list[Any]:
        return []  # Django warns of a shared, mutable default; ours is the number 0.

    def formfield(self, *args: Any, **kwargs: Any) -> forms.Field:
        return ThresholdFormField(
            label=self.verbose_name, required=False, initial=0, help_text=self.help_text
        )
