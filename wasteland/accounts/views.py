from typing import cast

from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from .forms import RegistrationForm
from .links import live_links
from .models import User

CAME_BY_LINK = "came_by_link"


def signed_in(request: HttpRequest) -> User:
    """LoginRequiredMiddleware has let nobody else this far."""
    return cast("User", request.user)


@login_not_required
def sign_in_link(request: HttpRequest, secret: str) -> HttpResponse:
    link = live_links(secret).select_related("user").first()
    if link is None:
        return render(request, "accounts/spent_link.html", status=404)
    posted = request.POST if request.method == "POST" else None
    form = None if link.user else RegistrationForm(posted)
    # Only a POST spends it: a chat's link preview must not.
    if posted is None or (form and not form.is_valid()):
        return render(request, "accounts/link.html", {"link": link, "form": form})
    with transaction.atomic():
        if not live_links(secret).delete()[0]:
            return render(request, "accounts/spent_link.html", status=404)
        login(request, form.save() if form else link.user)
    request.session[CAME_BY_LINK] = form is None
    return redirect(link.leads_to)


def account(request: HttpRequest) -> HttpResponse:
    user = signed_in(request)
    knows_old = user.has_usable_password() and not request.session.get(CAME_BY_LINK)
    form = (PasswordChangeForm if knows_old else SetPasswordForm)(user, request.POST or None)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        request.session[CAME_BY_LINK] = False
        messages.success(request, f"Password saved. You can now sign in as “{user.username}”.")
        return redirect("account")
    return render(request, "accounts/account.html", {"form": form})
