from typing import Any

from django import forms
from django.db import models, transaction
from django.forms import BaseInlineFormSet, inlineformset_factory
from django.http import QueryDict

from wasteland.campaigns.models import Campaign
from wasteland.rules import limits
from wasteland.rules.attributes import ATTRIBUTES, MAX_RANK, SKILLS, skill_key
from wasteland.rules.sheet import MAGIC, UNARMED

from . import armoury
from .models import CarriedItem, CarriedWeapon, Item, KnownSpell, Sheet, SkillRank, Weapon
from .party import party_names

WEAPON_FIELDS = [
    "name",
    "skill",
    "damage",
    "ap",
    "magazine",
    "critical",
    "ignores_dt",
    "range",
    "inflicts",
    "area",
]
ITEM_FIELDS = ["name", "heals", "condition", "dt", "potion", "hides"]
SPELL_FIELDS = ["name", "ap", "actions", "damage", "heals", "condition", "area", "hides"]
FILING_FIELDS = ["kind", "tags", "unique", "mook", "tactics"]
SHEET_FIELDS = [
    "name", "race", "level", *ATTRIBUTES, "hp", "dt", "natural_damage", "initiative_modifier",
    "luck_cards", "damage_per_wound", "locations", "quick_witted", "abilities", "notes",
]  # fmt: skip
_LISTS: dict[type, type[armoury.Listed]] = {CarriedWeapon: Weapon, CarriedItem: Item}


class VersionedForm(forms.ModelForm[Any]):
    """Refuses to save over an edit that was made after the form was opened."""

    seen_version = forms.IntegerField(widget=forms.HiddenInput, required=False)

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.initial["seen_version"] = self.instance.version

    def clean(self) -> None:
        if self.instance._state.adding:
            return
        rows = type(self.instance)._base_manager.filter(pk=self.instance.pk)
        # The view's transaction holds this lock until the form is saved.
        stored = rows.select_for_update().values_list("version", flat=True).first()
        if self.cleaned_data.get("seen_version") != stored:
            self.data = {**dict(self.data.items()), self.add_prefix("seen_version"): stored}
            raise forms.ValidationError(
                f"Someone else saved {self.instance.name} while you were editing, and nothing of "
                "yours is saved yet. Look at theirs in another tab; saving again replaces it with "
                "yours."
            )


class CarriedForm(forms.ModelForm[Any]):
    """A row of gear. Giving just the name of a listed entry fills in the rest."""

    def __init__(self, *args: Any, campaign: Campaign | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.campaign = campaign
        for name, field in self.fields.items():
            if isinstance(field, forms.CharField) and name in (
                "name",
                "skill",
                "inflicts",
                "condition",
            ):
                kind = (
                    self._meta.model._meta.verbose_name
                    if name == "name"
                    else name.replace("inflicts", "condition")
                )
                field.widget.attrs["list"] = f"{kind}-names"
        if self.is_bound and self.instance.pk is None:
            self._fill_from_list()

    def _fill_from_list(self) -> None:
        kind = _LISTS.get(type(self.instance))
        given = {
            name: self.data.get(self.add_prefix(name))
            for name in ("name", "damage", "heals", "condition", "hides", "dt")
        }
        name = (given.pop("name") or "").strip()
        if (
            kind is None
            or not name
            or not name.isprintable()
            or any(value not in (None, "", "0") for value in given.values())
        ):
            return
        if entry := armoury.listed(kind, self.campaign).filter(name__iexact=name).last():
            numbers = {
                self.add_prefix(key): self.fields[key].prepare_value(value)
                for key, value in armoury.numbers(entry).items()
            }
            self.data = {**dict(self.data.items()), **numbers}

    def clean_skill(self) -> str:
        return str(self.cleaned_data["skill"]).lower()

    def save(self, commit: bool = True) -> models.Model:
        if isinstance(self.instance, CarriedWeapon | CarriedItem):
            armoury.link([self.instance], self.campaign)
        saved: models.Model = super().save(commit)
        return saved


class NamedRows(BaseInlineFormSet[Any, Any, Any]):
    """No two rows with one name. Weapons and spells share theirs, as attacks."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.is_bound and not self.instance._state.adding:
            self._forget_deleted_rows()

    def _forget_deleted_rows(self) -> None:
        """If someone else has deleted one of the form's rows, all of them are saved as new."""
        ids = {
            key: value
            for key, value in self.data.items()
            if value and key.startswith(f"{self.prefix}-") and key.endswith("-id")
        }
        if set(ids.values()) - {str(row.pk) for row in self.get_queryset()}:
            rest = {key: value for key, value in self.data.items() if key not in ids}
            self.data = rest | {f"{self.prefix}-INITIAL_FORMS": "0"}

    def save(self, commit: bool = True) -> list[Any]:
        # A row that was added since the form was opened might share a name with one of these.
        shown = [form.instance.pk for form in self.initial_forms]
        self.get_queryset().exclude(pk__in=shown).delete()
        return super().save(commit)

    def clean(self) -> None:
        super().clean()
        attacks = self.model in (CarriedWeapon, KnownSpell)
        taken = {UNARMED, MAGIC} if attacks else set()
        if self.model is KnownSpell:
            taken |= {
                str(name).strip().casefold()
                for key, name in self.data.items()
                if key.startswith("weapons-")
                and key.endswith("-name")
                and key.replace("name", "DELETE") not in self.data
            }
        for form in self.forms:
            name = form.cleaned_data.get("name", "").casefold()
            if name and not form.cleaned_data.get("DELETE"):
                if name in taken:
                    form.add_error("name", "That name is already taken on this sheet.")
                taken.add(name)


def _rows(model: type[models.Model], fields: list[str]) -> Any:
    return inlineformset_factory(
        Sheet,
        model,
        CarriedForm,
        NamedRows,
        fields=fields,
        extra=0,
        max_num=limits.GEAR,
        validate_max=True,
    )


_ROWS = {
    "weapons": _rows(CarriedWeapon, [*WEAPON_FIELDS[:5], "spare", *WEAPON_FIELDS[5:]]),
    "items": _rows(CarriedItem, ["name", "count", *ITEM_FIELDS[1:], "worn"]),
    "spells": _rows(KnownSpell, SPELL_FIELDS),
}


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
            for prefix, rows in _ROWS.items()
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


class ListedForm(VersionedForm):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        armoury.require_free_name(self.instance, name)
        return name

    def clean_skill(self) -> str:
        return str(self.cleaned_data["skill"]).lower()
