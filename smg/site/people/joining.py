"""The three ways that an adult gets an account: the first-run link, open sign-up, and an invitation."""

from http import HTTPStatus

from django.contrib import auth
from django.contrib.auth.decorators import login_not_required
from django.core.exceptions import ValidationError
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts import adults, invitations
from accounts.models import Invitation, Role, SiteOptions, User
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import posted
from smg.site.errors import error_page
from smg.site.people import services
from smg.site.people.forms import FirstAccountForm, SignUpForm


@login_not_required
@transaction.atomic
def create_first_account(request: HttpRequest, token: str) -> HttpResponse:
    """The link that `smg serve` prints. It makes the operator's account, and then stops working."""
    if not adults.setup_token_is_valid(token):
        advice = _("It works once, within a day. Sign in, or restart smg serve if no account was made with it.")
        return _spent_link(request, advice)

    form = FirstAccountForm(posted(request))
    if form.is_valid():
        sent = form.cleaned_data
        with showing_outcome(request, form=form):
            user = adults.create_adult(sent["username"], sent["password"], Role.TEACHER, sent["name"], is_operator=True)
            auth.login(request, user)
            return redirect("home")
    return render(request, "people/first_account.html", {"form": form})


@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    if not SiteOptions.get().open_sign_up:
        advice = _("Ask whoever runs this site, or your coordinator, for a link.")
        return error_page(request, HTTPStatus.NOT_FOUND, _("Sign-up is by invitation"), advice)
    return _sign_up(request, None)


@login_not_required
def invited(request: HttpRequest, token: str) -> HttpResponse:
    """An adult who is signed in accepts with that account. Anyone else makes one, or is sent to sign in."""
    invitation = invitations.find(token)
    if invitation is None:
        return _spent_invitation(request)
    if isinstance(request.user, User) and not request.user.is_student:
        return _accept(request, invitation, request.user)
    if services.admits_a_newcomer(invitation):
        return _sign_up(request, invitation)
    return redirect(f"{reverse('sign_in')}?next={request.path}")


def _sign_up(request: HttpRequest, invitation: Invitation | None) -> HttpResponse:
    form = SignUpForm(posted(request))
    if form.is_valid():
        sent = form.cleaned_data
        with showing_outcome(request, form=form):
            user = services.sign_up(sent["username"], sent["password"], sent["name"], sent["email"], invitation)
            auth.login(request, user)
            return redirect("home")
    return render(request, "people/sign_up.html", {"form": form, "invitation": invitation})


def _accept(request: HttpRequest, invitation: Invitation, user: User) -> HttpResponse:
    if request.method != "POST":
        return render(request, "people/accept_invitation.html", {"invitation": invitation})
    try:
        invitations.accept(invitation, user)
    except ValidationError:
        return _spent_invitation(request)
    return redirect("home")


def _spent_invitation(request: HttpRequest) -> HttpResponse:
    return _spent_link(request, _("An invitation works once, within two weeks. Ask for another."))


def _spent_link(request: HttpRequest, advice: str) -> HttpResponse:
    return error_page(request, HTTPStatus.NOT_FOUND, _("This link no longer works"), advice)
