from typing import cast
from unicodedata import normalize

from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login, update_session_auth_hash
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm, SetPasswordForm
from django.contrib.auth.views import LoginView
from django.db import transaction
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from .forms import RegistrationForm
from .links import live_links, make_link, site_for_phones
from .models import User
from .throttle import REGISTRATIONS, SIGN_INS, SIGN_INS_FROM, address_of, link_view

CAME_BY_LINK = "came_by_link"


def signed_in(request: HttpRequest) -> User:
    """LoginRequiredMiddleware has let nobody else this far."""
    return cast("User", request.user)


@login_not_required
def sign_in(request: HttpRequest) -> HttpResponse:
    view = LoginView.as_view(
        template_name="accounts/sign_in.html",
        extra_context={"may_register": settings.OPEN_REGISTRATION},
    )
    if request.method != "POST":
        return cast("HttpResponse", view(request))
    address = address_of(request)
    # By name and address together, so that a stranger cannot lock a GM out.
    name = normalize("NFKC", request.POST.get("username", "")).strip()
    counts = ((SIGN_INS, f"{address} {name}"), (SIGN_INS_FROM, address))
    for throttle, who in counts:
        if not throttle.allows(who):
            return throttle.refusal()
    response = view(request)
    if response.status_code == 302:
        for throttle, who in counts:
            throttle.forgive(who)
    return cast("HttpResponse", response)


@login_not_required
def register(request: HttpRequest) -> HttpResponse:
    if not settings.OPEN_REGISTRATION:
        raise Http404
    form = RegistrationForm(request.POST or None)
    if form.is_valid():
        if not REGISTRATIONS.allows(address_of(request)):
            return REGISTRATIONS.refusal()
        login(request, form.save())
        return redirect("campaigns")
    return render(request, "accounts/register.html", {"form": form})


@require_POST
def invite(request: HttpRequest) -> HttpResponse:
    if not signed_in(request).is_superuser:
        raise Http404
    link = site_for_phones(request) + make_link(user=None)
    return render(request, "accounts/invitation.html", {"link": link})


@login_not_required
@link_view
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
    if knows_old and form.is_bound:
        guesser = f"account {user.pk}"
        if not SIGN_INS.allows(guesser):
            return SIGN_INS.refusal()
        if not form.has_error("old_password"):
            SIGN_INS.forgive(guesser)
    if form.is_valid():
        update_session_auth_hash(request, form.save())
        request.session[CAME_BY_LINK] = False
        messages.success(request, f"Password saved. You can now sign in as “{user.username}”.")
        return redirect("account")
    return render(request, "accounts/account.html", {"form": form})
