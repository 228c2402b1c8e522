"""Signing in, and letting an open page find out that its student has been signed out."""

from http import HTTPStatus

from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from accounts import adults
from accounts.models import SiteOptions, User
from accounts.signin import Slowed, check_sign_in
from smg.pages.shared.requests import posted
from smg.site.people.forms import SignInForm


@login_not_required
def sign_in(request: HttpRequest) -> HttpResponse:
    """The QR code on a student's card opens this page with their username as `?u=`."""
    form = SignInForm(posted(request), initial={"username": request.GET.get("u", "")})
    if not form.is_valid():
        return _sign_in_page(request, form)

    try:
        user = check_sign_in(form.cleaned_data["username"], form.cleaned_data["password"])
    except Slowed as slowed:
        form.add_error(None, str(slowed))
        return _sign_in_page(request, form, HTTPStatus.TOO_MANY_REQUESTS)
    if user is None:
        mismatch = _("That username and password do not match. Check them, or ask your teacher for a new card.")
        form.add_error(None, mismatch)
        return _sign_in_page(request, form)

    auth.login(request, user)
    return redirect(_first_page(request, user))


def check_session(request: HttpRequest) -> HttpResponse:
    """Does nothing itself. Middleware notes that the student is still there, or answers that they are signed out."""
    return HttpResponse(status=HTTPStatus.NO_CONTENT)


def _sign_in_page(request: HttpRequest, form: SignInForm, status: int = HTTPStatus.OK) -> HttpResponse:
    context = {
        "form": form,
        "first_run": adults.site_is_empty(),
        "options": SiteOptions.get(),
    }
    return render(request, "people/sign_in.html", context, status=status)


def _first_page(request: HttpRequest, user: User) -> str:
    if user.is_student:
        return reverse("home")  # On a shared computer, the page that was open belongs to the last student's team.
    wanted = request.GET.get("next", "")
    if wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None):
        return wanted
    return reverse("home")
