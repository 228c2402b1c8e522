"""Sessions on shared computers: signing out an idle student, and a teacher seeing the site as a student does."""

from collections.abc import Callable, Collection, Mapping
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.contrib import auth
from django.contrib.sessions.models import Session
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from django.utils.translation import gettext as _

from accounts.models import User

View = Callable[[HttpRequest], HttpResponse]
SessionData = Mapping[str, Any]

IDLE_AFTER = timedelta(minutes=20)
NOTED_EVERY = timedelta(seconds=30)  # so that most requests do not write to the session

# Keys in the session.
VIEWING_AS = "viewing_as"
ACTIVE_AT = "active_at"

STOP_VIEWING_PATH = "/stop-viewing/"


def start_viewing_as(request: HttpRequest, student: User) -> None:
    request.session[VIEWING_AS] = student.pk


def stop_viewing(request: HttpRequest) -> HttpResponse:
    """Go back to being the teacher, on that student's page."""
    student = request.session.pop(VIEWING_AS, None)
    return redirect("student", student) if student else redirect("home")


def sign_out_everywhere(student: User) -> None:
    """End their sessions and their tokens for the API.

    Sessions are not filed by user, so each must be read. One that was last saved long ago is idle, and ends by itself.
    """
    saved_since = timezone.now() - IDLE_AFTER
    recent = Session.objects.filter(expire_date__gte=saved_since + timedelta(seconds=settings.SESSION_COOKIE_AGE))
    theirs = [session.pk for session in recent if session.get_decoded().get(auth.SESSION_KEY) == str(student.pk)]
    Session.objects.filter(pk__in=theirs).delete()
    student.auth_token_set.all().delete()  # type: ignore[attr-defined]


def read_many(keys: Collection[str]) -> dict[str, SessionData]:
    """Those of these sessions that have not ended, by key, in one query."""
    sessions = Session.objects.filter(pk__in=keys, expire_date__gt=timezone.now())
    return {session.pk: session.get_decoded() for session in sessions}


def is_signed_in_as(session: SessionData, user: User) -> bool:
    """Whether a request with this session would be the user's own. It is for what is sent with no request."""
    if session.get(auth.SESSION_KEY) != str(user.pk) or not user.is_active or VIEWING_AS in session:
        return False
    if user.is_student and _idle_for(session.get(ACTIVE_AT)) > IDLE_AFTER:
        return False
    return constant_time_compare(session.get(auth.HASH_SESSION_KEY, ""), user.get_session_auth_hash())


def shared_computers(get_response: View) -> View:
    """Middleware. While a teacher looks, `request.user` is the student and `request.viewer` is the teacher."""

    def middleware(request: HttpRequest) -> HttpResponse:
        user = request.user
        if user.is_authenticated:
            if user.is_student:
                _sign_out_if_idle(request)
            elif VIEWING_AS in request.session and request.path != STOP_VIEWING_PATH:
                _become_the_student(request, teacher=user)
        return get_response(request)

    return middleware


def _sign_out_if_idle(request: HttpRequest) -> None:
    idle = _idle_for(request.session.get(ACTIVE_AT))
    is_at_the_keyboard = "X-Background" not in request.headers
    if idle > IDLE_AFTER:
        auth.logout(request)
    elif ACTIVE_AT not in request.session or (is_at_the_keyboard and idle > NOTED_EVERY):
        request.session[ACTIVE_AT] = timezone.now().timestamp()


def _idle_for(active_at: float | None) -> timedelta:
    return timedelta() if active_at is None else timedelta(seconds=timezone.now().timestamp() - active_at)


def _become_the_student(request: HttpRequest, teacher: User) -> None:
    student = User.objects.filter(pk=request.session[VIEWING_AS], classroom__in=teacher.taught()).first()
    if student is None:
        del request.session[VIEWING_AS]
        return

    request.viewer = teacher  # type: ignore[attr-defined]
    request.user = student
    if request.method not in ("GET", "HEAD"):
        raise PermissionDenied(_("You are only looking. Nothing can be changed while you see the site as a student."))
