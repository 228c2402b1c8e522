from django.contrib.auth.views import LogoutView
from django.urls import include, path
from django.views.decorators.http import require_POST

from accounts import sessions
from smg.site import errors, views
from smg.site.operator import monitoring, status
from smg.site.people import joining

urlpatterns = [
    path("", views.home, name="home"),
    path("healthz", monitoring.health, name="health"),
    path("readyz", monitoring.readiness, name="readiness"),
    path("metrics", monitoring.metrics, name="metrics"),
    path("sign-in/", views.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("setup/<token>/", views.setup, name="setup"),
    path("password/", views.change_password, name="change_password"),
    path("password/forgot/", joining.forgot_password, name="forgot_password"),
    path("password/reset/<uidb64>/<token>/", joining.reset_password, name="reset_password"),
    path("sign-up/", joining.sign_up, name="sign_up"),
    path("invitation/<token>/", joining.invited, name="invited"),
    path(sessions.STOP_VIEWING_PATH[1:], require_POST(sessions.stop_viewing), name="stop_viewing"),
    path("privacy/", views.privacy, name="privacy"),
    path("site/people/", joining.people, name="people"),
    path("site/people/<int:pk>/reset/", joining.reset_link, name="reset_link"),
    path("site/", status.status, name="operator"),
    path("site/suspensions/<int:pk>/", status.settle, name="operator_settle"),
    path("api/v1/", include("smg.api.urls")),
    path("", include("smg.pages.urls")),
    path("", include("games.pages.urls")),
]
handler403 = errors.forbidden
handler404 = errors.not_found
handler500 = errors.server_error
