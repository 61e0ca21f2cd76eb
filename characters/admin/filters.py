"""The bestiary page's filters, in the admin's sidebar."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from ..bestiary import LEVELS, tagged
from ..fields import split_list


class LevelFilter(admin.SimpleListFilter):
    title, parameter_name = "level", "levels"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(band, band) for band in LEVELS]

    def queryset(self, request: HttpRequest, blocks: QuerySet[Any]) -> QuerySet[Any]:
        band = LEVELS.get(self.value() or "")
        return blocks.filter(level__range=band) if band else blocks


class KindFilter(admin.AllValuesFieldListFilter):
    def choices(self, changelist: Any) -> Iterator[Any]:
        """A blank kind would be a link with no text."""
        for choice in super().choices(changelist):
            yield choice | {"display": choice["display"] or "Not given"}


class TagFilter(admin.SimpleListFilter):
    title, parameter_name = "tag", "tag"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        filed = model_admin.get_queryset(request).order_by().values_list("tags", flat=True)
        return sorted({(tag, tag) for tags in filed.distinct() for tag in split_list(tags)})

    def queryset(self, request: HttpRequest, blocks: QuerySet[Any]) -> QuerySet[Any]:
        tag = self.value()
        return blocks.filter(tagged(tag)) if tag else blocks
