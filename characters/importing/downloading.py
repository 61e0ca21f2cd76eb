"""Stat blocks and weapons as a spreadsheet to download."""

from typing import Any

from django.db.models import QuerySet
from django.http import HttpResponse
from msgspec.structs import replace

from wasteland.downloads import download
from wasteland.rules import gear

from ..models import Weapon
from ..records import gear_of, record_of
from .export import as_csv, as_xlsx, sheets_table, weapons_table
from .namesakes import told_apart

WRITERS = {"csv": as_csv, "xlsx": as_xlsx}


def spreadsheet(entries: QuerySet[Any], *, title: str, suffix: str) -> HttpResponse:
    names = told_apart(
        entries.prefetch_related(None).order_by("archived", "pk").values_list("pk", "name")
    )
    if entries.model is Weapon:
        table = weapons_table(
            replace(gear_of(each, gear.Weapon), name=names[each.pk]) for each in entries
        )
    else:
        table = sheets_table(replace(record_of(each), name=names[each.pk]) for each in entries)
    name = f"{title} {entries.model._meta.verbose_name_plural}"
    return download(WRITERS[suffix](table), name, suffix)
