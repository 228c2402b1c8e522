import logging

from django.conf import settings
from django.contrib import messages
from django.contrib.sessions.exceptions import SessionInterrupted
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.cache import add_never_cache_headers

from smg.once.forms import View
from smg.site import full_disk
from smg.site.errors import being_restored, error_page
from tasks import gate

logger = logging.getLogger(__name__)
PROBES = ("/healthz", "/readyz")


def guard_requests(get_response: View) -> View:
    """Refuse what no view can use before reading it, and keep pages out of a shared browser's Back button."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if error := request.META.get("asgi.scope", {}).get("body_error"):
            raise error  # The server had nowhere to keep the upload.
        length = request.META.get("CONTENT_LENGTH", "")
        has_files = request.content_type == "multipart/form-data"
        most = settings.MAX_REQUEST_BYTES if has_files else settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0
        if length.isdigit() and int(length) > most:
            return error_page(request, 413, "That is too large", f"Send at most {most / 1_000_000:g} MB at a time.")
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return error_page(request, 400, "That did not work", "The address holds a character that is not text.")
        response = get_response(request)
        add_never_cache_headers(response)
        return response

    return middleware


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
            if not full_disk.is_behind(error):
                raise
            logger.exception("A session could not be saved")
            return response


def say_what_was_not_done(get_response: View) -> View:
    """A form from someone who has been signed out leads to signing in, which could pass for its answer."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if request.method == "POST" and request.path != reverse("sign_out"):
            by_script = "X-Part" in request.headers
            if response.get("Location", "").startswith(f"{reverse('sign_in')}?next=") and not by_script:
                messages.warning(request, "You were signed out, so that was not done. Sign in, and do it again.")
        return response

    return middleware
