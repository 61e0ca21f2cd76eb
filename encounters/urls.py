from django.urls import include, path

from .views import (
    correcting,
    dashboard,
    devices,
    encounters,
    files,
    forecast,
    forum,
    joining,
    own_sheet,
    party,
    phone,
    players,
    watching,
)

# The pages' own buttons use these paths relative to the page, which is why none has a name.
in_encounter = [
    path("", dashboard.page, name="encounter"),
    path("board/", dashboard.look),
    path("do/<slug:verb>/", dashboard.do),
    path("undo/", dashboard.step_back_or_forth, {"back": True}),
    path("redo/", dashboard.step_back_or_forth, {"back": False}),
    path("log/<int:number>/", dashboard.log_round),
    path("line/<int:entry_id>/", correcting.line),
    path("afresh/", correcting.roll_afresh),
    path("deadline/", forum.deadline),
    path("forum/", forum.post_out),
    path("forecast/", forecast.forecast),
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
    path("players/", players.page, name="players"),
    path("players/invite/", players.replace_link, {"field": "invite_token"}, name="replace-invite"),
    path(
        "players/spectator/",
        players.replace_link,
        {"field": "spectator_token"},
        name="replace-spectator",
    ),
    path("players/<slug:seat_id>/free/", players.free_seat, name="free-seat"),
    path("stream/", players.stream, name="gm-stream"),
]

on_phone = [
    path("", phone.page, name="phone"),
    path("stream/", phone.stream),
    path("aim/", phone.aim),
    path("do/<slug:verb>/", phone.do),
    path("log/<int:number>/", phone.log_round),
    path("edit/", own_sheet.edit, name="phone-edit"),
    path("device/", devices.device),
    path("manifest.json", devices.manifest),
]

on_screen = [
    path("", watching.page, name="table"),
    path("stream/", watching.stream),
    path("log/<int:number>/", watching.log_round),
]

urlpatterns = [
    path("join/<slug:token>/", joining.invite, name="invite"),
    path("seat/<slug:token>/", joining.personal, name="personal-link"),
    path("watch/<slug:token>/", joining.spectator, name="spectator-link"),
    path(
        "rolls/<slug:encounter_id>/<int:number>/<slug:signature>/",
        forum.roll_record,
        name="roll-record",
    ),
    path("play/<slug:campaign_id>/", include(on_phone)),
    path("table/<slug:campaign_id>/", include(on_screen)),
    path("campaigns/upload/", files.upload_campaign, name="campaign-upload"),
    path("campaigns/<slug:campaign_id>/", include(in_campaign)),
    path("encounters/<slug:encounter_id>/", include(in_encounter)),
]
