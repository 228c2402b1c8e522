from django.contrib.auth.views import LogoutView
from django.urls import path
from django.views.decorators.http import require_POST

from accounts import sessions
from smg.site.people import joining, own_account, password_resets, signing_in

urlpatterns = [
    path("sign-in/", signing_in.sign_in, name="sign_in"),
    path("sign-out/", LogoutView.as_view(), name="sign_out"),
    path("session/", signing_in.check_session, name="check_session"),
    path(sessions.STOP_VIEWING_PATH.lstrip("/"), require_POST(sessions.stop_viewing), name="stop_viewing"),
    path("setup/<token>/", joining.create_first_account, name="setup"),
    path("sign-up/", joining.sign_up, name="sign_up"),
    path("invitation/<token>/", joining.invited, name="invited"),
    path("password/", own_account.change_password, name="change_password"),
    path("profile/", own_account.save_profile, name="save_profile"),
    path("password/forgot/", password_resets.forgot_password, name="forgot_password"),
    path("password/reset/<uidb64>/<token>/", password_resets.reset_password, name="reset_password"),
]
