from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest


class SharedAdmin(admin.ModelAdmin[Any]):
    actions = ["duplicate"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        return super().get_queryset(request).filter(campaign=None)

    def lookup_allowed(self, lookup: str, value: str, request: HttpRequest) -> bool:
        """A filter typed into the address must not tell what campaigns use."""
        reaches_campaigns = lookup.startswith(("appearances", "carried"))
        return not reaches_campaigns and super().lookup_allowed(lookup, value, request)

    def get_fieldsets(self, request: HttpRequest, obj: Any = None) -> Any:
        """Only the installation's owner is told even how often campaigns use an entry."""
        fieldsets = list(super().get_fieldsets(request, obj))
        if obj and request.user.is_superuser:
            fieldsets.append((None, {"fields": ["use_in_campaigns"]}))
        return fieldsets

    def names_taken(self, request: HttpRequest) -> set[str]:
        names = self.get_queryset(request).values_list("name", flat=True)
        return {name.casefold() for name in names}
