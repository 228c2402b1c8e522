"""The pages, and the API's replies, for a request that cannot be answered."""

import sys
from typing import NamedTuple

import redis
from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _
from kombu.exceptions import OperationalError as BrokerError

from smg.site import full_disk

SERVICE_ERRORS = (OperationalError, InterfaceError, redis.RedisError, BrokerError)
RETRY_AFTER_SECONDS = "5"
NOTICE_HEADER = "X-Notice"  # requests.js shows it, since nobody sees the page that answers a script
Text = str | Promise


class Trouble(NamedTuple):
    """A failure on our side, in words."""

    status: int
    title: Text
    message: Text
    detail: Text  # for the API and scripts


FAULT = Trouble(
    status=500,
    title=_("Something went wrong on our side"),
    message=_("Try again in a moment. If it keeps happening, tell whoever runs this site: the cause is in its log."),
    detail=_("The site failed. Its log says why."),
)
AWAY = Trouble(
    status=503,
    title=_("The site is not ready just now"),
    message=_("Wait a moment, then reload this page. Everything that was saved is safe."),
    detail=_("The site is busy or restarting. Try again shortly."),
)
DISK_FULL = Trouble(
    status=503,
    title=_("The server's disk is full"),
    message=_(
        "Nothing new can be saved just now, but everything that was saved before is safe. "
        "Tell your teacher, or whoever runs this site. Once they have made room, reload this page to try again."
    ),
    detail=_(
        "The server's disk is full, so nothing new can be saved. Tell whoever runs this site, and try again later."
    ),
)


def error_page(request: HttpRequest, status: int, title: Text, message: Text) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": f"{title}. {message}"}, status=status)
    return render(request, "error.html", {"title": title, "message": message}, status=status)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = _("There is no such page, or it belongs to another team or class.")
    return error_page(request, 404, _("Not found"), message)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_page(request, 403, _("You cannot do that"), str(exception))


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """Django's answer to a form whose token against forgery is missing or wrong."""
    message = _("Nothing was changed. Go back, reload the page and try again. This site needs cookies to be allowed.")
    return error_page(request, 403, _("That page was out of date"), message)


def being_restored(request: HttpRequest) -> HttpResponse:
    """The answer to any request while a backup is being restored."""
    message = _(
        "Nothing can be opened or saved just now. Wait a minute, then sign in again and check your latest work."
    )
    response = error_page(request, 503, _("The site is being restored from a backup"), message)
    response["Retry-After"] = RETRY_AFTER_SECONDS
    response._has_been_logged = True  # type: ignore[attr-defined]  # Django would log each one as a failure.
    return response


def server_error(request: HttpRequest) -> HttpResponse:
    """Uses no database, since that may be what failed."""
    trouble = _trouble_behind(sys.exception())
    response: HttpResponse
    if request.path.startswith("/api/"):
        response = JsonResponse({"detail": trouble.detail}, status=trouble.status)
    else:
        page = render_to_string("error.html", {"title": trouble.title, "message": trouble.message})
        response = HttpResponse(page, status=trouble.status)
    if trouble.status == 503:
        response["Retry-After"] = RETRY_AFTER_SECONDS
    if trouble is DISK_FULL:
        response[NOTICE_HEADER] = str(trouble.detail)
    if request.method == "POST" and request.path == reverse("sign_out"):
        # The session could not be ended, but the next student at this computer must not find it open.
        response.delete_cookie(settings.SESSION_COOKIE_NAME)
    return response


def _trouble_behind(error: BaseException | None) -> Trouble:
    if full_disk.caused(error):
        return DISK_FULL
    return AWAY if isinstance(error, SERVICE_ERRORS) else FAULT
