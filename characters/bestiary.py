"""Finding stat blocks."""

import re
from typing import Any

from django import forms
from django.db.models import F, Q, QuerySet
from django.db.models.functions import Lower
from django.http import QueryDict
from msgspec import Struct

from wasteland.campaigns.models import Campaign
from wasteland.rules import limits
from wasteland.rules.means import means_names
from wasteland.rules.words import counted

from .display import alone
from .fields import split_list
from .models import Sheet, StatBlock

PAGE = 40
LEVELS = {"1-3": (0, 3), "4-7": (4, 7), "8-12": (8, 12), "13+": (13, 1000)}


class Listing(Struct, frozen=True):
    id: str
    name: str
    level: int
    kind: str
    tags: str
    unique: bool
    shared: bool
    numbers: str


def stat_blocks(campaign: Campaign) -> QuerySet[Any]:
    return StatBlock.objects.whole().open_to(campaign.pk)


def tagged(tag: str) -> Q:
    return Q(tags__iregex=rf"(^|,)\s*{re.escape(tag)}\s*(,|$)")


def listing(sheet: Sheet, campaign: Campaign) -> Listing:
    fight, combatant = alone(sheet, campaign)
    system = campaign.system
    means = system.means(fight, combatant, means_names(combatant)[0])
    numbers = [
        f"{combatant.hp} HP" if system.counts_hit_points(fight) else f"END {sheet.endurance}",
        f"{combatant.dt()} DT",
        counted(system.budget(fight, combatant), system.unit),
        f"{means.label} {means.damage.brief}",
    ]
    return Listing(
        sheet.pk,
        sheet.name,
        sheet.level,
        sheet.kind,
        sheet.tags,
        sheet.unique,
        sheet.campaign_id is None,
        " · ".join(numbers),
    )


class SearchForm(forms.Form):
    q = forms.CharField(
        label="Search",
        required=False,
        max_length=limits.NAME,
        widget=forms.SearchInput(
            {"placeholder": "Search the bestiary", "data-key": "/", "autocomplete": "off"}
        ),
    )
    level = forms.ChoiceField(
        required=False, choices=[("", "Any level"), *((key, f"Level {key}") for key in LEVELS)]
    )
    kind = forms.CharField(required=False, widget=forms.Select)
    tag = forms.CharField(required=False, widget=forms.Select)
    shelf = forms.ChoiceField(
        required=False,
        choices=[
            ("", "All"),
            ("own", "This campaign’s"),
            ("shared", "Shared"),
            ("archived", "Archived"),
        ],
    )
    page = forms.IntegerField(required=False, min_value=1, max_value=limits.AMOUNT)

    def __init__(self, data: QueryDict, campaign: Campaign) -> None:
        super().__init__(data)
        self.campaign = campaign

    def with_filters(self) -> "SearchForm":
        filed = (
            stat_blocks(self.campaign)
            .filter(archived=False)
            .prefetch_related(None)
            .order_by()
            .values_list("kind", "tags")
            .distinct()
        )
        kinds = sorted({kind.lower() for kind, _ in filed if kind})
        tags = sorted({tag for _, tags in filed for tag in split_list(tags)})
        self.fields["kind"].widget.choices = [
            ("", "Any kind"),
            *((kind, kind.capitalize()) for kind in kinds),
        ]
        self.fields["tag"].widget.choices = [
            ("", "Any tag"),
            *((tag, tag.capitalize()) for tag in tags),
        ]
        return self

    def results(self) -> dict[str, Any]:
        self.is_valid()
        wanted = self.cleaned_data
        found = stat_blocks(self.campaign).filter(archived=wanted.get("shelf") == "archived")
        if wanted.get("shelf"):
            found = found.filter(campaign=None if wanted["shelf"] == "shared" else self.campaign)
        for word in wanted.get("q", "").split():
            found = found.filter(
                Q(name__icontains=word)
                | Q(kind__icontains=word)
                | Q(tags__icontains=word)
                | Q(race__icontains=word)
            )
        if wanted.get("level"):
            found = found.filter(level__range=LEVELS[wanted["level"]])
        if wanted.get("kind"):
            found = found.filter(kind__iexact=wanted["kind"])
        if wanted.get("tag"):
            found = found.filter(tagged(wanted["tag"]))
        page, count = wanted.get("page") or 1, found.count()
        own_first = found.order_by(F("campaign").asc(nulls_last=True), Lower("name"), "pk")
        return {
            "count": count,
            "listings": [
                listing(sheet, self.campaign)
                for sheet in own_first[(page - 1) * PAGE : page * PAGE]
            ],
            "next_page": page + 1 if count > page * PAGE else None,
        }
