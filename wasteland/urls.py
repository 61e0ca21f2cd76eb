from django.contrib import admin
from django.urls import include, path

admin.site.site_header = admin.site.site_title = "Wasteland admin"

urlpatterns = [
    path("", include("wasteland.accounts.urls")),
    path("", include("wasteland.campaigns.urls")),
    path("", include("characters.urls")),
    path("", include("encounters.urls")),
    path("admin/", admin.site.urls),
]
