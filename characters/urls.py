from django.urls import include, path

from .views import sheets

in_campaign = [
    path("bestiary/", sheets.bestiary, name="bestiary"),
    path("bestiary/new/", sheets.new, {"is_character": False}, name="stat-block-new"),
    path("party/new/", sheets.new, {"is_character": True}, name="character-new"),
    path("sheets/<slug:sheet_id>/", sheets.show, name="sheet"),
    path("sheets/<slug:sheet_id>/edit/", sheets.edit, name="sheet-edit"),
    path("sheets/<slug:sheet_id>/copy/", sheets.copy, name="sheet-copy"),
    path("sheets/<slug:sheet_id>/archive/", sheets.archive, name="sheet-archive"),
]

urlpatterns = [path("campaigns/<slug:campaign_id>/", include(in_campaign))]
