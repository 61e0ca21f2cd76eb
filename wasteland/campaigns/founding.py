from collections.abc import Container
from itertools import count
from typing import Any

from django.db import transaction
from msgspec import to_builtins

from wasteland.accounts.models import User
from wasteland.rules import limits
from wasteland.rules.systems import SYSTEMS

from .models import Campaign, Seat


@transaction.atomic
def found_campaign(*, gm: User, name: str, rules: str, **fields: Any) -> Seat:
    fields.setdefault("options", to_builtins(SYSTEMS[rules].options_type()))
    campaign = Campaign.objects.create(name=name, rules=rules, **fields)
    return Seat.objects.create(campaign=campaign, user=gm, role=Seat.Role.OWNER)


def copy_name(name: str, taken: Container[str] = ()) -> str:
    """`taken` holds casefolded names."""
    suffixes = (f" (copy {number})" if number > 1 else " (copy)" for number in count(1))
    names = (name[: limits.NAME - len(suffix)] + suffix for suffix in suffixes)
    return next(each for each in names if each.casefold() not in taken)
