"""Sessions on shared computers: signing out an idle student, and a teacher seeing the site as a student does."""

from collections.abc import Callable
from datetime import timedelta
from typing import Any

from django.contrib import auth
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone

from accounts.models import User

IDLE_AFTER = timedelta(minutes=20)
VIEWING_AS = "viewing_as"
ACTIVE_AT = "active_at"
STOP_VIEWING_PATH = "/stop-viewing/"


def start_viewing_as(request: HttpRequest, student: User) -> None:
    request.session[VIEWING_AS] = student.pk


def stop_viewing(request: HttpRequest) -> HttpResponse:
    student = request.session.pop(VIEWING_AS, None)
    return redirect("student", student) if student else redirect("home")


def shared_computers(get_response: Callable[[Any], HttpResponse]) -> Callable[[Any], HttpResponse]:
    def middleware(request: Any) -> HttpResponse:
        if request.user.is_authenticated:
            if request.user.is_student:
                _sign_out_if_idle(request)
            elif VIEWING_AS in request.session and request.path != STOP_VIEWING_PATH:
                _become_the_student(request)
        return get_response(request)

    return middleware


def _sign_out_if_idle(request: Any) -> None:
    now = timezone.now().timestamp()
    idle = now - request.session.get(ACTIVE_AT, now)
    if idle > IDLE_AFTER.total_seconds():
        auth.logout(request)
    elif ACTIVE_AT not in request.session or (idle > 30 and "X-Background" not in request.headers):
        request.session[ACTIVE_AT] = now


def _become_the_student(request: Any) -> None:
    student = User.objects.filter(pk=request.session[VIEWING_AS], classroom__in=request.user.taught()).first()
    if student is None:
        del request.session[VIEWING_AS]
        return
    request.viewer = request.user
    request.user = student
    if request.method not in ("GET", "HEAD"):
        raise PermissionDenied("You are only looking. Nothing can be changed while you see the site as a student.")
