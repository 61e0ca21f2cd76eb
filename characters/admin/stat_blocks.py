from typing import Any

from django.contrib import admin
from django.contrib.admin.widgets import AdminTextareaWidget
from django.db.models import Count, Q, QuerySet, TextField
from django.forms import ModelForm
from django.http import HttpRequest, HttpResponse
from django.utils.html import format_html_join
from msgspec.structs import replace

from wasteland.campaigns.founding import copy_name
from wasteland.campaigns.models import Campaign
from wasteland.rules import limits
from wasteland.rules.attributes import ATTRIBUTES, SKILLS
from wasteland.rules.conditions import READY_IN_ANY_SYSTEM
from wasteland.rules.systems import SYSTEMS
from wasteland.rules.words import counted

from .. import armoury, forms, records
from ..display import alone, sheet_view
from ..importing.correcting import field_values, row_values
from ..models import CarriedItem, CarriedWeapon, KnownSpell, SkillRank, StatBlock
from .filters import KindFilter, LevelFilter, TagFilter
from .transfer import TransferAdmin, being_corrected


class Rows(admin.TabularInline[Any, StatBlock]):
    template = "admin/characters/rows.html"
    form = forms.CarriedForm
    formset = forms.NamedRows
    max_num = limits.GEAR

    def get_extra(self, request: HttpRequest, obj: StatBlock | None = None, **kwargs: Any) -> int:
        return len(self.imported(request))

    def imported(self, request: HttpRequest) -> list[dict[str, Any]]:
        record = being_corrected(request)
        return row_values(record)[f"{self.opts.verbose_name}s"] if record else []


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


@admin.register(StatBlock)
class StatBlockAdmin(TransferAdmin):
    form = forms.VersionedForm
    formfield_overrides = {TextField: {"widget": AdminTextareaWidget({"rows": 3})}}
    change_form_template = "admin/characters/suggesting_form.html"
    inlines = [Skills, Weapons, Items, Spells]
    list_display = ["name", "level", "kind", "tags", "hit_points", "armed_with"]
    list_filter = [LevelFilter, ("kind", KindFilter), TagFilter, "mook", "unique", "archived"]
    search_fields = ["name", "kind", "tags", "race", "weapons__name"]
    readonly_fields = ["derived_numbers", "use_in_campaigns"]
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
                ]
            },
        ),
        (
            "Wounds and luck",
            {"classes": ["collapse"], "fields": ["damage_per_wound", "luck_cards", "locations"]},
        ),
        ("In words", {"fields": ["abilities", "tactics", "notes"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return (
            super().get_queryset(request).prefetch_related("skills", "weapons", "items", "spells")
        )

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any
    ) -> HttpResponse:
        context["suggestions"] = armoury.suggested_names(None) | {
            "skill": list(SKILLS),
            "condition": [each.name for each in READY_IN_ANY_SYSTEM],
        }
        return super().render_change_form(request, context, *args, **kwargs)

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        record = being_corrected(request)
        return field_values(record) if record else super().get_changeform_initial_data(request)

    def get_formset_kwargs(
        self, request: HttpRequest, obj: Any, inline: Any, prefix: str
    ) -> dict[str, Any]:
        given = super().get_formset_kwargs(request, obj, inline, prefix)
        return given | {"initial": inline.imported(request)}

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

    def use_in_campaigns(self, block: StatBlock) -> str:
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
        taken = self.names_taken(request)
        copies = [
            replace(records.record_of(each), name=copy_name(each.name, taken)) for each in blocks
        ]
        for made in records.create_sheets(records=copies, campaign=None):
            self.log_addition(request, StatBlock(pk=made.pk, name=made.name), "Duplicated.")
        self.message_user(request, f"Duplicated {len(copies)}.")
