"""An adult's own name, email address and password."""

from django.contrib import auth, messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from smg.common.actions import action_of
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request, posted
from smg.site.people.forms import ChangePasswordForm, ProfileForm


@adults_only
def change_password(request: Request) -> HttpResponse:
    form = ChangePasswordForm(request.user, posted(request))
    if form.is_valid():
        auth.update_session_auth_hash(request, form.save())
        messages.success(request, _("Your password is changed, and you are signed out everywhere else."))
        return redirect("home")
    return _account_page(request, _profile_form(request.user, None), form)


@action_of("change_password")
@adults_only
def save_profile(request: Request) -> HttpResponse:
    form = _profile_form(request.user, request.POST)
    if form.is_valid():
        User.objects.filter(pk=request.user.pk).update(**form.changes())
        messages.success(request, _("Saved."))
        return redirect("change_password")
    return _account_page(request, form, ChangePasswordForm(request.user))


def _profile_form(user: User, sent: QueryDict | None) -> ProfileForm:
    return ProfileForm(sent, initial={"first": user.first, "email": user.email})


def _account_page(request: Request, profile_form: ProfileForm, password_form: ChangePasswordForm) -> HttpResponse:
    return render(request, "people/account.html", {"profile_form": profile_form, "password_form": password_form})
