from django.contrib import admin
from django.urls import include, path

from .upkeep import views as upkeep

admin.site.site_header = admin.site.site_title = "Wasteland admin"

handler400 = upkeep.bad_request
handler403 = upkeep.forbidden
handler404 = upkeep.not_found
handler500 = upkeep.server_error

urlpatterns = [
    path("health/", upkeep.health),
    path("", include("wasteland.accounts.urls")),
    path("", include("wasteland.campaigns.urls")),
    path("", include("characters.urls")),
    path("", include("encounters.urls")),
    path("admin/", admin.site.urls),
]
