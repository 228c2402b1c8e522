"""The pages that belong to the whole site: home, signing in, and the first run."""

from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import PasswordChangeForm
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import url_has_allowed_host_and_scheme

from accounts import adults
from accounts.models import Role, SiteOptions, User
from accounts.signin import Slowed, check_sign_in
from games.lessons import running
from smg.pages.home import overview as home_pages
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request, posted
from smg.site.errors import error_page
from smg.site.operator import disk_space, feed_status
from smg.site.people.forms import ProfileForm, SetupForm, SignInForm
from tasks import nightly_audit


def home(request: Request) -> HttpResponse:
    if not request.user.is_student:
        if request.user.is_operator:
            _warn_the_operator(request)
        return home_pages.teacher_home(request)
    lesson = None if "competition" in request.GET else running.in_progress_for(request.user)
    return redirect("own_board", lesson.pk) if lesson else home_pages.student_home(request)


def _warn_the_operator(request: Request) -> None:
    if (audit := nightly_audit.last_finished()) and audit.difference_count:
        messages.error(request, "The nightly audit found balances that differ from the ledger. See Site status.")
    if warning := disk_space.measure().warning:
        messages.error(request, warning)
    if troubles := feed_status.troubles():
        messages.warning(request, " ".join([*troubles, "See Site status."]))


@login_not_required
def sign_in(request: HttpRequest) -> HttpResponse:
    form = SignInForm(posted(request), initial={"username": request.GET.get("u", "")})
    status = 200
    if form.is_valid():
        try:
            if user := check_sign_in(**form.cleaned_data):
                auth.login(request, user)
                wanted = request.GET.get("next", "")
                # On a shared computer, the page that was open belongs to the last student's team.
                follow = (
                    not user.is_student and wanted.startswith("/") and url_has_allowed_host_and_scheme(wanted, None)
                )
                return redirect(wanted if follow else "home")
            form.add_error(
                None, "That username and password do not match. Check them, or ask your teacher for a new card."
            )
        except Slowed as slowed:
            form.add_error(None, str(slowed))
            status = 429
    return render(
        request,
        "people/sign_in.html",
        {"form": form, "first_run": adults.site_is_empty(), "options": SiteOptions.get()},
        status=status,
    )


@login_not_required
def setup(request: HttpRequest, token: str) -> HttpResponse:
    form = SetupForm(posted(request))
    with transaction.atomic():
        if not adults.setup_token_is_valid(token):
            message = "It works once, within a day. Sign in, or restart smg serve if no account was made with it."
            return error_page(request, 404, "This link no longer works", message)
        if form.is_valid():
            sent = form.cleaned_data
            try:
                user = adults.create_adult(
                    sent["username"], sent["password"], Role.TEACHER, sent["name"], is_operator=True
                )
            except ValidationError as error:
                form.add_error(None, error)
            else:
                auth.login(request, user)
                return redirect("home")
    return render(request, "people/first_account.html", {"form": form})


@adults_only
def change_password(request: Request) -> HttpResponse:
    current = {"first": request.user.first, "email": request.user.email}
    profile = ProfileForm(request.POST if "profile" in request.POST else None, initial=current)
    if profile.is_valid():
        User.objects.filter(pk=request.user.pk).update(**profile.changes())
        messages.success(request, "Saved.")
        return redirect("change_password")
    form = PasswordChangeForm(request.user, None if profile.is_bound else posted(request))
    form.fields["new_password1"].help_text = "At least 8 characters."
    form.fields["new_password2"].help_text = ""
    if form.is_valid():
        auth.update_session_auth_hash(request, form.save())
        messages.success(request, "Your password is changed, and you are signed out everywhere else.")
        return redirect("home")
    return render(request, "people/account.html", {"form": form, "profile": profile})


@login_not_required
def privacy(request: HttpRequest) -> HttpResponse:
    return render(request, "privacy.html")
