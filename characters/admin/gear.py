from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.forms import ModelForm
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html_join

from wasteland.campaigns.founding import copy_name
from wasteland.rules.words import counted

from .. import armoury, forms
from ..fields import write_dt
from ..models import Item, Weapon
from .shared import SharedAdmin
from .transfer import TransferAdmin


class ListedAdmin(SharedAdmin):
    form = forms.ListedForm
    search_fields = ["name"]
    readonly_fields = ["carried_by", "use_in_campaigns"]

    def save_model(
        self, request: HttpRequest, obj: armoury.Listed, form: ModelForm[Any], change: bool
    ) -> None:
        armoury.save_listed(entry=obj)

    def carried_by(self, entry: armoury.Listed) -> str:
        shared = entry.carried.filter(sheet__campaign=None).values_list("sheet", "sheet__name")
        links = (
            (reverse("admin:characters_statblock_change", args=[key]), name) for key, name in shared
        )
        return format_html_join(", ", '<a href="{}">{}</a>', links) or "No shared stat block."

    def use_in_campaigns(self, entry: armoury.Listed) -> str:
        sheets = entry.carried.exclude(sheet__campaign=None).count()
        return f"{counted(sheets, 'sheet')}, which an edit here reaches too."

    @admin.action(description="Duplicate the selected entries", permissions=["add"])
    def duplicate(self, request: HttpRequest, entries: QuerySet[Any]) -> None:
        taken = self.names_taken(request)
        for entry in entries:
            name = copy_name(entry.name, taken)
            made = self.model.objects.create(**armoury.numbers(entry) | {"name": name})
            self.log_addition(request, made, "Duplicated.")
        self.message_user(request, f"Duplicated {len(entries)}.")


@admin.register(Weapon)
class WeaponAdmin(ListedAdmin, TransferAdmin):
    fields = ["seen_version", *forms.WEAPON_FIELDS, "archived", "carried_by"]
    list_display = [*forms.WEAPON_FIELDS]
    list_filter = ["skill", "area", "archived"]


@admin.register(Item)
class ItemAdmin(ListedAdmin):
    fields = ["seen_version", *forms.ITEM_FIELDS, "archived", "carried_by"]
    list_display = ["name", "heals", "condition", "armour", "potion", "hides"]
    list_filter = ["potion", "archived"]

    def armour(self, item: Item) -> str:
        return write_dt(item.dt) if item.dt else ""
