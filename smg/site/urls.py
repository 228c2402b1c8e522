from django.urls import include, path

from smg.site import errors, home

urlpatterns = [
    path("", home.home, name="home"),
    path("privacy/", home.privacy, name="privacy"),
    path("api/v1/", include("smg.api.urls")),
    path("", include("smg.site.people.urls")),
    path("", include("smg.site.operator.urls")),
    path("", include("smg.pages.urls")),
    path("", include("games.pages.urls")),
]
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
