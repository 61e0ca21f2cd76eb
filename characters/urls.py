from django.urls import include, path

from .importing.progress import progress
from .views import sheets, transfer, weapons

in_campaign = [
    path("bestiary/", sheets.bestiary, name="bestiary"),
    path("bestiary/new/", sheets.new, {"is_character": False}, name="stat-block-new"),
    path("bestiary/import/", transfer.import_page, {"characters": False}, name="bestiary-import"),
    path("bestiary/export/", transfer.export, {"weapons": False}, name="bestiary-export"),
    path("weapons/", weapons.weapons, name="weapons"),
    path("weapons/new/", weapons.new, name="weapon-new"),
    path("weapons/export/", transfer.export, {"weapons": True}, name="weapons-export"),
    path("weapons/<slug:weapon_id>/", weapons.edit, name="weapon"),
    path("party/import/", transfer.import_page, {"characters": True}, name="party-import"),
    path("party/new/", sheets.new, {"is_character": True}, name="character-new"),
    path("sheets/<slug:sheet_id>/", sheets.show, name="sheet"),
    path("sheets/<slug:sheet_id>/edit/", sheets.edit, name="sheet-edit"),
    path("sheets/<slug:sheet_id>/copy/", sheets.copy, name="sheet-copy"),
    path("sheets/<slug:sheet_id>/archive/", sheets.archive, name="sheet-archive"),
]

urlpatterns = [
    path("campaigns/<slug:campaign_id>/", include(in_campaign)),
    path("import-progress/", progress, name="import-progress"),
]
