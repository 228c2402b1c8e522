"""An API call that carries an `Idempotency-Key` is carried out once, and a repeat gets the first answer."""

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import is_valid_path
from django.utils.translation import gettext as _

from smg.once import receipts
from smg.once.forms import View
from smg.once.receipts import Answer

KEY_HEADER = "Idempotency-Key"
LONGEST_KEY = 255
# An order stores its key in its own row, so that the key commits with it, holds for the whole team and never expires.
KEEPS_ITS_OWN_KEY = "api:orders"


def carry_out_once(get_response: View) -> View:
    """Middleware, so that a call that is sent again with the same key is not carried out again."""

    def middleware(request: HttpRequest) -> HttpResponse:
        key = request.headers.get(KEY_HEADER, "")
        if not key or request.method in ("GET", "HEAD", "OPTIONS") or not request.path.startswith("/api/"):
            return get_response(request)
        if len(key) > LONGEST_KEY:
            problem = _("Use at most {most} characters.").format(most=LONGEST_KEY)
            return JsonResponse({KEY_HEADER: [problem]}, status=400)
        route = is_valid_path(request.path_info)
        token = request.headers.get("Authorization")
        if not route or route.view_name == KEEPS_ITS_OWN_KEY or not token:
            return get_response(request)
        return _call(request, receipts.digest(token, key), get_response)

    return middleware


def _call(request: HttpRequest, secret: str, get_response: View) -> HttpResponse:
    has_files = request.content_type == "multipart/form-data"
    sent = receipts.digest_of_form(request) if has_files else request.body.hex()
    fingerprint = receipts.digest(request.method, request.get_full_path(), sent)
    receipt, is_first = receipts.claim(secret, fingerprint)
    if is_first:
        response = get_response(request)
        if response.status_code < 400:
            receipts.keep(secret, Answer.of(response))
        else:
            receipts.release(secret)
        return response
    if receipt.fingerprint != fingerprint:
        return _conflict(_("This Idempotency-Key was used for a different call. Give each call a key of its own."))
    answer = receipts.answer_in(receipts.wait_for(secret), secret)
    if answer:
        return answer.response()
    detail = _("The first call with this key has not been answered. Ask again, or look at whether it was done.")
    return _conflict(detail)


def _conflict(detail: str) -> HttpResponse:
    return JsonResponse({"detail": detail}, status=409)
