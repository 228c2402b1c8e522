import sys

import redis
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string

RETRY_AFTER_SECONDS = "5"


def error_page(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": f"{title}. {message}"}, status=status)
    return render(request, "error.html", {"title": title, "message": message}, status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 404, "Not found", "There is no such page, or it belongs to another team or class.")


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, "You cannot do that", str(exception))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    message = "Nothing was changed. Go back, reload the page and try again. This site needs cookies to be allowed."
    return error_page(request, 403, "That page was out of date", message)


def being_restored(request: HttpRequest) -> HttpResponse:
    message = "Nothing can be opened or saved just now. Wait a minute, then sign in again and check your latest work."
    response = error_page(request, 503, "The site is being restored from a backup", message)
    response["Retry-After"] = RETRY_AFTER_SECONDS
    response._has_been_logged = True  # type: ignore[attr-defined]  # Django would log each one as a failure.
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    """Uses no database, since that may be what failed."""
    away = isinstance(sys.exception(), OperationalError | InterfaceError | redis.ConnectionError)
    status, headers = (503, {"Retry-After": RETRY_AFTER_SECONDS}) if away else (500, {})
    if request.path.startswith("/api/"):
        detail = "The site is busy or restarting. Try again shortly." if away else "The site failed. Its log says why."
        return JsonResponse({"detail": detail}, status=status, headers=headers)
    return HttpResponse(render_to_string("500.html", {"away": away}), status=status, headers=headers)
