"""Every form is carried out once, and is answered by a redirect, so that Back and Reload never send it again.

`{% form_key %}` gives each rendered form a key. The same key with the same values gets the first answer. When that
answer is a page (errors, a preview, sign-in cards), the browser is sent to fetch it from the form's own address.
"""

import secrets
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.utils.translation import gettext as _

from smg.once import receipts
from smg.once.models import Receipt
from smg.once.receipts import Answer

View = Callable[[HttpRequest], HttpResponse]

KEY_FIELD = "form_key"
CSRF_FIELD = "csrfmiddlewaretoken"
ANSWER_PARAMETER = "answer"
REPEATED_COOKIE = "sent_twice"
PAGES_LAST = timedelta(minutes=10)
GIVEN_UP_AFTER = timedelta(minutes=2)
MOST_ATTEMPTS = 20


def new_key() -> str:
    return secrets.token_hex(16)


def carry_out_once(get_response: View) -> View:
    """Stands outside the session, so that a repeat also gets the cookies of an answer that never arrived."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith("/api/"):
            return get_response(request)
        secret = _take_answer_parameter(request)
        if request.method == "POST":
            return _submit(request, get_response) if request.POST.get(KEY_FIELD) else get_response(request)

        if secret and "X-Background" not in request.headers:
            response = _fetch_answer(request, secret, get_response)
        else:
            response = get_response(request)
        if REPEATED_COOKIE in request.COOKIES and response.status_code == 200:
            response.delete_cookie(REPEATED_COOKIE)
        return response

    return middleware


def _take_answer_parameter(request: HttpRequest) -> str:
    """Views never see it, so none of their links or redirects leads back to an old answer."""
    if ANSWER_PARAMETER not in request.GET:
        return ""
    query = request.GET.copy()
    secret = query.pop(ANSWER_PARAMETER)[-1]
    request.GET = query  # type: ignore[assignment]
    request.META["QUERY_STRING"] = query.urlencode()
    return secret


def _submit(request: HttpRequest, get_response: View) -> HttpResponse:
    """A key can bring several pages, such as previews of different values. Its first redirect uses it up."""
    values = receipts.digest_of_form(request, leaving_out=[CSRF_FIELD])
    fingerprint = receipts.digest(request.get_full_path(), values)
    carry_out = get_response
    for attempt in range(MOST_ATTEMPTS):
        secret = receipts.digest(request.POST[KEY_FIELD], attempt)[:32]
        receipt, is_first = receipts.claim(secret, fingerprint)
        if is_first:
            return _first_time(request, secret, carry_out)
        answer = receipts.answer_in(receipts.wait_for(secret), secret)
        if answer is None:
            return HttpResponse(status=503) if _is_by_script(request) else _redirect_to_answer(request, secret)
        if _browser(request.COOKIES) not in answer.browsers:
            break
        if receipt.fingerprint == fingerprint:
            return _repeat(request, secret, answer)
        if answer.leads_to:
            carry_out = partial(_ask_before_sending_again, first_answer=answer.leads_to)
    message = _("Nothing was changed. Open it again, and try once more.")
    return _notice(request, 403, _("That page was out of date"), message)


def _first_time(request: HttpRequest, secret: str, carry_out: View) -> HttpResponse:
    response = carry_out(request)
    if response.status_code >= 500:
        receipts.release(secret)
        return response
    answer = Answer.of(response)
    cookies_afterwards = request.COOKIES | {name: cookie.value for name, cookie in response.cookies.items()}
    answer.browsers = [_browser(request.COOKIES), _browser(cookies_afterwards)]
    is_stored = receipts.keep(secret, answer, receipts.KEPT_FOR if answer.leads_to else PAGES_LAST)
    return _reply(request, secret, answer) if is_stored else response


def _repeat(request: HttpRequest, secret: str, answer: Answer) -> HttpResponse:
    response = _reply(request, secret, answer)
    if answer.leads_to:
        response.set_cookie(REPEATED_COOKIE, "yes", max_age=10, httponly=True, samesite="Lax")
    return response


def _ask_before_sending_again(request: HttpRequest, first_answer: str) -> HttpResponse:
    """The form was used, and has come again with other values. They are kept, in case a second one is wanted."""
    fields = [(KEY_FIELD, new_key())]
    for name, values in request.POST.lists():
        if name != KEY_FIELD:
            fields += [(name, value) for value in values]
    has_password = any("password" in name for name in request.POST)
    context = {"first_answer": first_answer, "fields": [] if request.FILES or has_password else fields}
    return render(request, "once/sent_already.html", context, status=409)


def _reply(request: HttpRequest, secret: str, answer: Answer) -> HttpResponse:
    as_it_is = answer.leads_to or _is_by_script(request)
    response = answer.response() if as_it_is else _redirect_to_answer(request, secret)
    answer.set_cookies(response)
    return response


def _fetch_answer(request: HttpRequest, secret: str, get_response: View) -> HttpResponse:
    """The page that a form was answered with or, once that is gone, whatever is at the form's address."""
    receipt = receipts.wait_for(secret)
    answer = receipts.answer_in(receipt, secret)
    if receipt and answer is None:
        return _still_working(request, receipt)
    if answer and _browser(request.COOKIES) in answer.browsers:
        response = answer.response()
        if _browser(request.COOKIES) != answer.browsers[-1]:
            answer.set_cookies(response)
        return response
    response = get_response(request)
    if response.status_code == 405:
        minutes = PAGES_LAST // timedelta(minutes=1)
        message = _("It could be opened for {minutes} minutes, by whoever asked for it. Nothing has changed since.")
        return _notice(request, 410, _("That page is no longer kept"), message.format(minutes=minutes))
    return response


def _still_working(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    if receipts.time_since_claimed(receipt) > GIVEN_UP_AFTER:
        message = _("The site may have restarted. Look at whether it was done before you try it again.")
        return _notice(request, 409, _("That has not been answered"), message)
    response = _notice(request, 202, _("Still working on it"), _("It will be done once. This page moves on by itself."))
    response["Refresh"] = "1"
    return response


def _redirect_to_answer(request: HttpRequest, secret: str) -> HttpResponse:
    separator = "&" if request.META.get("QUERY_STRING") else "?"
    # A path that starts with two slashes would be read as another site.
    address = "/" + request.get_full_path().lstrip("/")
    return HttpResponseRedirect(f"{address}{separator}{ANSWER_PARAMETER}={secret}", status=303)


def _browser(cookies: dict[str, str]) -> str:
    """Stands for one browser in one session, so that nobody else can fetch its answers."""
    return receipts.digest(cookies.get(settings.SESSION_COOKIE_NAME, ""), cookies.get(settings.CSRF_COOKIE_NAME, ""))


def _is_by_script(request: HttpRequest) -> bool:
    """A script's request leaves nothing in the browser's history."""
    return "HX-Request" in request.headers


def _notice(request: HttpRequest, status: int, title: str, message: str) -> HttpResponse:
    return render(request, "error.html", {"title": title, "message": message}, status=status)
