from django.urls import include, path

from .views import dashboard, encounters, files, party

# The pages' own buttons use these paths relative to the page, which is why none has a name.
in_encounter = [
    path("", dashboard.page, name="encounter"),
    path("board/", dashboard.look),
    path("do/<slug:verb>/", dashboard.do),
    path("undo/", dashboard.step_back_or_forth, {"back": True}),
    path("redo/", dashboard.step_back_or_forth, {"back": False}),
    path("log/<int:number>/", dashboard.log_round),
    path("shelf/", dashboard.shelf),
    path("rename/", encounters.rename, name="encounter-rename"),
    path("download/", files.download_encounter, name="encounter-download"),
    path("copy/", encounters.copy, name="encounter-copy"),
    path("archive/", encounters.archive, name="encounter-archive"),
]

in_campaign = [
    path("", encounters.campaign_page, name="campaign"),
    path("copy/", files.copy_campaign, name="campaign-copy"),
    path("download/", files.download_campaign, name="campaign-download"),
    path("upload/", files.upload_encounter, name="encounter-upload"),
    path("party/", party.page, name="party"),
    path("party/do/<slug:verb>/", party.do),
    path("party/rest/", party.rest),
    path("party/luck/", party.deal_luck),
]

urlpatterns = [
    path("campaigns/upload/", files.upload_campaign, name="campaign-upload"),
    path("campaigns/<slug:campaign_id>/", include(in_campaign)),
    path("encounters/<slug:encounter_id>/", include(in_encounter)),
]
