from django.urls import path

from . import views

urlpatterns = [
    path("", views.campaigns, name="campaigns"),
    path("rules/", views.rules, name="rules"),
    path("campaigns/new/", views.new, name="campaign-new"),
    path("campaigns/<slug:campaign_id>/settings/", views.edit, name="campaign-edit"),
    path("campaigns/<slug:campaign_id>/conditions/", views.conditions, name="conditions"),
    path("campaigns/<slug:campaign_id>/archive/", views.archive, name="campaign-archive"),
]
