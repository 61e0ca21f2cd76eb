"""The importer and the export, as the admin offers them."""

from typing import Any

from django.contrib import admin
from django.contrib.admin.models import ADDITION, CHANGE, LogEntry
from django.contrib.auth import get_permission_codename
from django.core.exceptions import PermissionDenied
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, path, reverse
from msgspec import convert, to_builtins

from ..importing.downloading import spreadsheet
from ..importing.forms import ImportForm
from ..importing.saving import Part
from ..records import Record
from .shared import SharedAdmin

_CORRECTING = "correcting"


def being_corrected(request: HttpRequest) -> Record | None:
    """The sheet that the importer has sent to a stat block's form, to be shown there unsaved."""
    if request.method == "GET" and _CORRECTING in request.GET and _CORRECTING in request.session:
        return convert(request.session[_CORRECTING], Record)
    return None


class TransferAdmin(SharedAdmin):
    actions = ["duplicate", "export_csv", "export_xlsx"]
    change_list_template = "admin/characters/importable_list.html"

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.import_view)
        name = f"{self.opts.app_label}_{self.opts.model_name}_import"
        return [path("import/", view, name=name), *super().get_urls()]

    def import_view(self, request: HttpRequest) -> HttpResponse:
        _require_writing(request, self.model)
        form = ImportForm(request, None)
        for part in form.job.parts if form.is_valid() else ():
            # The text decides whether these are weapons or stat blocks, and not the page.
            _require_writing(request, part.model)
        if form.save_if_confirmed():
            for part in form.job.parts:
                _log(request, part)
            self.message_user(request, form.job.outcome())
            return redirect(
                f"admin:characters_{form.job.parts[-1].model._meta.model_name}_changelist"
            )
        if "correct" in request.POST and form.preview and form.preview.correctable:
            request.session[_CORRECTING] = to_builtins(form.job.entries[0])
            for problem in form.preview.problems:
                self.message_user(request, problem, "error")
            return redirect(f"{reverse('admin:characters_statblock_add')}?{_CORRECTING}")
        context = self.admin_site.each_context(request) | {
            "title": "Import into the shared bestiary",
            "opts": self.opts,
            "form": form,
        }
        return render(request, "admin/characters/import.html", context)

    @admin.action(description="Export as CSV", permissions=["view"])
    def export_csv(self, request: HttpRequest, entries: QuerySet[Any]) -> HttpResponse:
        return spreadsheet(entries, title="Shared", suffix="csv")

    @admin.action(description="Export as xlsx", permissions=["view"])
    def export_xlsx(self, request: HttpRequest, entries: QuerySet[Any]) -> HttpResponse:
        return spreadsheet(entries, title="Shared", suffix="xlsx")


def _require_writing(request: HttpRequest, model: type[Model]) -> None:
    needed = (get_permission_codename(verb, model._meta) for verb in ("add", "change"))
    if not request.user.has_perms([f"characters.{each}" for each in needed]):
        raise PermissionDenied


def _log(request: HttpRequest, part: Part) -> None:
    for flag, rows in ((ADDITION, part.added), (CHANGE, part.updated)):
        # History is kept by the admin's own model, and sheets are saved as their base class.
        named = [part.model(pk=row.pk, name=row.name) for row in rows]
        LogEntry.objects.log_actions(request.user.pk, named, flag, "Imported.")  # type: ignore[arg-type]
