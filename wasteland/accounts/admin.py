from collections.abc import Iterable
from typing import Any

from django.contrib import admin
from django.contrib.auth.admin import UserAdmin
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from wasteland.live.notices import announce

from .models import User


@admin.register(User)
class AccountAdmin(UserAdmin[User]):
    """An account that is shut or deleted loses its open streams at once."""

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        _tell_tables_of([obj])

    def delete_model(self, request: HttpRequest, obj: User) -> None:
        _tell_tables_of([obj])
        super().delete_model(request, obj)

    @transaction.atomic
    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[User]) -> None:
        _tell_tables_of(queryset)
        super().delete_queryset(request, queryset)


def _tell_tables_of(users: Iterable[User]) -> None:
    """They hear when the transaction commits."""
    for campaign_id in {seat.campaign_id for user in users for seat in user.seats.all()}:
        announce(campaign_id)
