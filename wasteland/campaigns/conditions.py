"""The GM's own conditions, which a campaign keeps beside its system's."""

from msgspec import to_builtins

from wasteland.rules import limits
from wasteland.rules.conditions import Condition
from wasteland.rules.refusal import Refused

from .changes import changing
from .models import Campaign


def keep_condition(campaign: Campaign, condition: Condition) -> None:
    _replace_condition(campaign, condition.name, [condition])


def forget_condition(campaign: Campaign, name: str) -> None:
    _replace_condition(campaign, name, [])


def _replace_condition(campaign: Campaign, name: str, new: list[Condition]) -> None:
    with changing(campaign.pk):
        campaign.refresh_from_db(
            fields=["conditions"], from_queryset=Campaign.objects.select_for_update(no_key=True)
        )
        kept = [each for each in campaign.own_conditions if each.name.casefold() != name.casefold()]
        if len(kept + new) > limits.CONDITIONS:
            raise Refused(f"A campaign has at most {limits.CONDITIONS} conditions of its own.")
        campaign.conditions = to_builtins(kept + new)
        campaign.save(update_fields=["conditions"])
