"""Weapons, items and spells: a listed entry, and the rows of a sheet."""

from typing import Any

from django import forms
from django.db import models
from django.forms import BaseInlineFormSet, inlineformset_factory

from wasteland.campaigns.models import Campaign
from wasteland.rules import limits
from wasteland.rules.sheet import MAGIC, UNARMED

from .. import armoury
from ..models import CarriedItem, CarriedWeapon, Item, KnownSpell, Sheet, Weapon
from .versioned import VersionedForm

WEAPON_FIELDS = [
    "name", "skill", "damage", "ap", "magazine", "critical", "ignores_dt", "range", "inflicts",
    "area",
]  # fmt: skip
ITEM_FIELDS = ["name", "heals", "condition", "dt", "potion", "hides"]
SPELL_FIELDS = ["name", "ap", "actions", "damage", "heals", "condition", "area", "hides"]
_LISTS: dict[type, type[armoury.Listed]] = {CarriedWeapon: Weapon, CarriedItem: Item}


class ListedForm(VersionedForm):
    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        is_restored = self.instance.archived and not self["archived"].data
        armoury.require_free_name(self.instance, name, is_restored=is_restored)
        return name

    def clean_skill(self) -> str:
        return str(self.cleaned_data["skill"]).lower()


class CarriedForm(forms.ModelForm[Any]):
    """A row of gear. Giving just the name of a listed entry fills in the rest."""

    def __init__(self, *args: Any, campaign: Campaign | None = None, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.campaign = campaign
        suggestions = {
            "name": self.instance._meta.verbose_name,
            "skill": "skill",
            "inflicts": "condition",
            "condition": "condition",
        }
        for name in suggestions.keys() & self.fields.keys():
            self.fields[name].widget.attrs["list"] = f"{suggestions[name]}-names"
        if self.is_bound and self.instance.pk is None:
            self._fill_from_list()

    def _fill_from_list(self) -> None:
        kind = _LISTS.get(type(self.instance))
        name = self.data.get(self.add_prefix("name"), "").strip()
        has_numbers = any(
            self.data.get(self.add_prefix(field)) not in (None, "", "0")
            for field in ("damage", "heals", "condition", "hides", "dt")
        )
        if kind is None or has_numbers or not name or not name.isprintable():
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


ROWS = {
    "weapons": _rows(CarriedWeapon, [*WEAPON_FIELDS[:5], "spare", *WEAPON_FIELDS[5:]]),
    "items": _rows(CarriedItem, ["name", "count", *ITEM_FIELDS[1:], "worn"]),
    "spells": _rows(KnownSpell, SPELL_FIELDS),
}
