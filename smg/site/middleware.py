"""The site's own middleware. `MIDDLEWARE` in the settings gives the order."""

import logging
from collections.abc import Callable
from http import HTTPStatus

from django.conf import settings
from django.contrib import messages
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from smg.once.forms import View
from smg.pages.shared.requests import Request
from smg.site import full_disk
from smg.site.errors import NOTICE_HEADER, being_restored, error_page
from tasks import gate

logger = logging.getLogger(__name__)
PROBES = ("/healthz", "/readyz")


def guard_requests(get_response: View) -> View:
    """Refuse what no view can use before reading it, and keep pages out of a shared browser's Back button."""

    def middleware(request: HttpRequest) -> HttpResponse:
        body_error = request.META.get("asgi.scope", {}).get("body_error")
        if body_error:
            raise body_error  # The server had nowhere to keep the upload.

        length = request.META.get("CONTENT_LENGTH", "")
        limit = _size_limit(request)
        if length.isdigit() and int(length) > limit:
            advice = _("Send at most {megabytes:g} MB at a time.").format(megabytes=limit / 1_000_000)
            return error_page(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, _("That is too large"), advice)
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            cause = _("The address holds a character that is not text.")
            return error_page(request, HTTPStatus.BAD_REQUEST, _("That did not work"), cause)

        response = get_response(request)
        add_never_cache_headers(response)
        return response

    return middleware


def _size_limit(request: HttpRequest) -> int:
    if request.content_type == "multipart/form-data":
        return settings.MAX_REQUEST_BYTES
    return settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0


def pass_the_gate(get_response: View) -> View:
    """Stands outside everything that uses the database, so that no part of a request can cross a restore."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path in PROBES and request.method in ("GET", "HEAD"):
            request.COOKIES = {}  # A session would have to be read from the database.
            return get_response(request)
        try:
            with gate.passing():
                return get_response(request)
        except gate.Closed:
            return being_restored(request)

    return middleware


class Sessions(SessionMiddleware):
    """A session is saved after the view's work is done. With no room for it, the view's answer still stands."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        try:
            return super().process_response(request, response)
        except SessionInterrupted as error:
            if not full_disk.caused(error):
                raise
            logger.exception("A session could not be saved")
            return response


def answer_the_signed_out(get_response: View) -> Callable[[Request], HttpResponse]:
    """Django sends whoever is signed out to the sign-in page, which could pass for the answer to their request."""

    def middleware(request: Request) -> HttpResponse:
        response = get_response(request)
        if not _sends_to_sign_in(response) or request.path == reverse("sign_out"):
            return response

        not_done = _("You were signed out, so that was not done. Sign in, and do it again.")
        if request.htmx and request.method == "POST":
            # The page stays, with what was typed on it.
            return HttpResponse(status=HTTPStatus.UNAUTHORIZED, headers={NOTICE_HEADER: not_done})
        if request.htmx:
            return HttpResponseClientRefresh()
        if request.method == "POST":
            messages.warning(request, not_done)
        return response

    return middleware


def _sends_to_sign_in(response: HttpResponse) -> bool:
    return "Location" in response and response["Location"].startswith(f"{reverse('sign_in')}?next=")
