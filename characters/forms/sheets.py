from django import forms
from django.db import transaction
from django.http import QueryDict

from wasteland.campaigns.models import Campaign
from wasteland.rules import limits
from wasteland.rules.attributes import ATTRIBUTES, MAX_RANK, SKILLS, skill_key

from .. import armoury
from ..models import Sheet, SkillRank
from ..party import party_names
from .gear import ROWS, NamedRows
from .versioned import VersionedForm

FILING_FIELDS = ["kind", "tags", "unique", "mook", "tactics"]
SHEET_FIELDS = [
    "name", "race", "level", *ATTRIBUTES, "hp", "dt", "natural_damage", "initiative_modifier",
    "luck_cards", "damage_per_wound", "locations", "quick_witted", "abilities", "notes",
]  # fmt: skip


def _posted_skills(data: QueryDict | None) -> list[str]:
    """An imported sheet may bring skills that are new to the campaign."""
    names = (key.removeprefix("skill:") for key in data or () if key.startswith("skill:"))
    return [name for name in names if name and name.isprintable() and name == skill_key(name)]


class SheetForm(VersionedForm):
    """A whole sheet: its numbers, a field for each skill, and rows of gear."""

    class Meta:
        model = Sheet
        fields = SHEET_FIELDS + FILING_FIELDS
        widgets = {name: forms.Textarea({"rows": 3}) for name in ("abilities", "tactics", "notes")}

    def __init__(self, data: QueryDict | None, *, instance: Sheet, campaign: Campaign) -> None:
        super().__init__(data, instance=instance)
        self.campaign = campaign
        if instance.is_character:
            for name in FILING_FIELDS:
                del self.fields[name]
        ranks = (
            {}
            if instance._state.adding
            else {each.name: each.rank for each in instance.skills.all()}
        )
        self.skill_names = sorted(
            {*SKILLS, *campaign.new_fight().options.skills, *ranks, *_posted_skills(data)}
        )
        for skill in self.skill_names:
            self.fields[f"skill:{skill}"] = forms.IntegerField(
                label=skill.capitalize(),
                required=False,
                min_value=0,
                max_value=MAX_RANK,
                initial=ranks.get(skill),
            )
        self.rows = {
            prefix: rows(data, instance=instance, prefix=prefix, form_kwargs={"campaign": campaign})
            for prefix, rows in ROWS.items()
        }

    @property
    def special(self) -> list[forms.BoundField]:
        return [self[name] for name in ATTRIBUTES]

    @property
    def skill_fields(self) -> list[forms.BoundField]:
        return [self[f"skill:{skill}"] for skill in self.skill_names]

    @property
    def gear(self) -> list[tuple[str, NamedRows]]:
        """In a template, `rows.items` would be the rows of items."""
        return list(self.rows.items())

    @property
    def suggestions(self) -> dict[str, list[str]]:
        conditions = (*self.campaign.system.conditions, *self.campaign.own_conditions)
        return armoury.suggested_names(self.campaign) | {
            "skill": self.skill_names,
            "condition": [each.name for each in conditions],
        }

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        if self.instance.is_character and name.casefold() in party_names(self.instance):
            raise forms.ValidationError(f"The party already has a {name}.")
        return name

    def clean(self) -> None:
        if len(self._ranks()) > limits.GEAR:
            self.add_error(None, f"A sheet has ranks in at most {limits.GEAR} skills.")
        super().clean()

    def _ranks(self) -> dict[str, int]:
        given = {skill: self.cleaned_data.get(f"skill:{skill}") for skill in self.skill_names}
        return {skill: rank for skill, rank in given.items() if rank}

    @property
    def has_faults(self) -> bool:
        return self.is_bound and not self.is_valid()

    def is_valid(self) -> bool:
        return all([super().is_valid(), *(rows.is_valid() for rows in self.rows.values())])

    @transaction.atomic
    def save(self, commit: bool = True) -> Sheet:
        sheet: Sheet = super().save(commit=False)
        sheet.version += 1
        # Not the vitals or the seat, which change without the version.
        columns = [name for name in self.Meta.fields if name in self.fields]
        sheet.save(update_fields=None if sheet._state.adding else [*columns, "version"])
        sheet.skills.all().delete()
        SkillRank.objects.bulk_create(
            SkillRank(sheet=sheet, name=skill, rank=rank) for skill, rank in self._ranks().items()
        )
        for rows in self.rows.values():
            rows.save()
        return sheet
