"""The shared bestiary. Nothing here shows anything of anyone's campaign."""

from typing import Any

from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.forms import ModelForm
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html, format_html_join
from msgspec.structs import replace

from wasteland.campaigns.founding import copy_name
from wasteland.campaigns.models import Campaign
from wasteland.rules import limits
from wasteland.rules.attributes import ATTRIBUTES
from wasteland.rules.systems import SYSTEMS
from wasteland.rules.words import counted

from . import armoury, forms, records
from .display import alone, sheet_view
from .fields import write_dt
from .models import CarriedItem, CarriedWeapon, Item, KnownSpell, SkillRank, StatBlock, Weapon


class Rows(admin.TabularInline[Any, StatBlock]):
    form = forms.CarriedForm
    formset = forms.NamedRows
    extra = 0
    max_num = limits.GEAR


class Skills(Rows):
    model = SkillRank
    fields = ["name", "rank"]


class Weapons(Rows):
    model = CarriedWeapon
    fields = [*forms.WEAPON_FIELDS, "spare"]


class Items(Rows):
    model = CarriedItem
    fields = [*forms.ITEM_FIELDS, "count", "worn"]


class Spells(Rows):
    model = KnownSpell
    fields = [*forms.SPELL_FIELDS]


class SharedAdmin(admin.ModelAdmin[Any]):
    save_on_top = True
    actions = ["duplicate"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(campaign=None)


@admin.register(StatBlock)
class StatBlockAdmin(SharedAdmin):
    form = forms.VersionedForm
    inlines = [Skills, Weapons, Items, Spells]
    list_display = ["name", "level", "kind", "tags", "hit_points", "armed_with", "archived"]
    list_filter = ["kind", "level", "mook", "unique", "archived"]
    search_fields = ["name", "kind", "tags", "race", "weapons__name"]
    readonly_fields = ["derived_numbers", "used_in"]
    fieldsets = [
        (
            None,
            {
                "fields": [
                    "seen_version",
                    ("name", "race", "level"),
                    ("kind", "tags"),
                    ("unique", "mook", "quick_witted", "archived"),
                ]
            },
        ),
        (
            "Numbers",
            {
                "fields": [
                    ATTRIBUTES[:4],
                    ATTRIBUTES[4:],
                    ("hp", "dt"),
                    ("natural_damage", "initiative_modifier"),
                    "derived_numbers",
                    "used_in",
                ]
            },
        ),
        (
            "Wounds and luck",
            {"classes": ["collapse"], "fields": ["damage_per_wound", "luck_cards", "locations"]},
        ),
        ("In words", {"classes": ["collapse"], "fields": ["abilities", "tactics", "notes"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return (
            super().get_queryset(request).prefetch_related("skills", "weapons", "items", "spells")
        )

    def save_model(
        self, request: HttpRequest, obj: StatBlock, form: ModelForm[Any], change: bool
    ) -> None:
        obj.version += 1
        obj.save()

    @admin.display(ordering="hp")
    def hit_points(self, block: StatBlock) -> int:
        return records.record_of(block).max_hp

    def armed_with(self, block: StatBlock) -> str:
        return ", ".join(f"{each.name} {each.damage}" for each in block.weapons.all())

    def derived_numbers(self, block: StatBlock) -> str:
        saved = StatBlock.objects.whole().filter(pk=block.pk).first()
        if saved is None:
            return "Shown once it is saved."
        lines = []
        for slug, system in SYSTEMS.items():
            view = sheet_view(*alone(saved, Campaign(rules=slug)))
            numbers = [f"{each.label} {each.value}" for each in view.derived]
            attacks = [
                f"{each.label} {each.number.value} for {each.damage}" for each in view.attacks
            ]
            lines.append((system.title, " · ".join(numbers), " · ".join(attacks)))
        return format_html_join("", "<p><b>{}</b><br>{}<br>{}</p>", lines)

    def used_in(self, block: StatBlock) -> str:
        """Counts only: an encounter's name is its GM's business."""
        uses = StatBlock.objects.filter(pk=block.pk).aggregate(
            all=Count("appearances__encounter", distinct=True),
            prepared=Count(
                "appearances__encounter",
                distinct=True,
                filter=Q(appearances__encounter__stage="prepared"),
            ),
        )
        return (
            f"{counted(uses['prepared'], 'prepared encounter')}, which an edit reaches, and "
            f"{counted(uses['all'] - uses['prepared'], 'started fight')}, which it does not."
        )

    @admin.action(description="Duplicate the selected stat blocks", permissions=["add"])
    def duplicate(self, request: HttpRequest, blocks: QuerySet[StatBlock]) -> None:
        copies = [replace(records.record_of(each), name=copy_name(each.name)) for each in blocks]
        for made in records.create_sheets(records=copies, campaign=None):
            self.log_addition(request, StatBlock(pk=made.pk, name=made.name), "Duplicated.")
        self.message_user(request, f"Duplicated {len(copies)}.")


class ListedAdmin(SharedAdmin):
    form = forms.ListedForm
    search_fields = ["name"]
    readonly_fields = ["carried_by"]

    def save_model(
        self, request: HttpRequest, obj: armoury.Listed, form: ModelForm[Any], change: bool
    ) -> None:
        armoury.save_listed(entry=obj)

    def carried_by(self, entry: armoury.Listed) -> str:
        shared = entry.carried.filter(sheet__campaign=None).values_list("sheet", "sheet__name")
        links = format_html_join(
            "",
            '<a href="{}">{}</a>, ',
            (
                (reverse("admin:characters_statblock_change", args=[key]), name)
                for key, name in shared
            ),
        )
        return format_html(
            "{}{} sheets in campaigns. An edit here reaches them all.",
            links,
            entry.carried.exclude(sheet__campaign=None).count(),
        )

    @admin.action(description="Duplicate the selected entries", permissions=["add"])
    def duplicate(self, request: HttpRequest, entries: QuerySet[Any]) -> None:
        for entry in entries:
            made = self.model.objects.create(
                **armoury.numbers(entry) | {"name": copy_name(entry.name)}
            )
            self.log_addition(request, made, "Duplicated.")
        self.message_user(request, f"Duplicated {len(entries)}.")


@admin.register(Weapon)
class WeaponAdmin(ListedAdmin):
    fields = ["seen_version", *forms.WEAPON_FIELDS, "archived", "carried_by"]
    list_display = [
        "name",
        "skill",
        "damage",
        "ap",
        "magazine",
        "ignores_dt",
        "range",
        "area",
        "inflicts",
    ]
    list_filter = ["skill", "area", "archived"]


@admin.register(Item)
class ItemAdmin(ListedAdmin):
    fields = ["seen_version", *forms.ITEM_FIELDS, "archived", "carried_by"]
    list_display = ["name", "heals", "condition", "armour", "potion", "hides"]
    list_filter = ["potion", "archived"]

    def armour(self, item: Item) -> str:
        return write_dt(item.dt) if item.dt else ""
