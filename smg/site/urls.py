from django.contrib.auth.views import LogoutView
from django.urls import include, path

from smg.site import errors, operator, views

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", views.health, name="health"),
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("setup/<token>/", views.setup, name="setup"),
    path("password/", views.change_password, name="change_password"),
    path("site/", operator.status, name="operator"),
    path("site/reviews/<int:pk>/", operator.settle, name="operator_settle"),
    path("api/v1/", include("smg.api.urls")),
    path("", include("smg.pages.urls")),
]
handler403 = errors.forbidden
handler404 = errors.not_found
