from django.contrib.auth.views import LogoutView
from django.urls import path

from . import views

urlpatterns = [
    path("sign-in/", views.sign_in, name="sign-in"),
    # The admin has forms of its own, which would not be throttled.
    path("admin/login/", views.sign_in),
    path("admin/password_change/", views.account),
    path("register/", views.register, name="register"),
    path("account/invite/", views.invite, name="invite-gm"),
    path("sign-in/<secret>/", views.sign_in_link, name="sign-in-link"),
    path("sign-out/", LogoutView.as_view(), name="sign-out"),
    path("account/", views.account, name="account"),
]
