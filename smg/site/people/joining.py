"""Adults' accounts: signing up, invitations, forgotten passwords, and the operator's list of people."""

from django import forms
from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.tokens import default_token_generator
from django.contrib.auth.views import PasswordResetConfirmView
from django.core.cache import cache
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse, reverse_lazy
from django.utils.http import urlsafe_base64_encode

from accounts import adults, invitations
from accounts.models import Invitation, Role, SiteOptions, User
from smg.coursework import privacy
from smg.once.receipts import digest
from smg.pages.shared.invitations import invitation_page
from smg.pages.shared.requests import Request, page_of, posted
from smg.site.errors import error_page
from smg.site.operator.status import operator_only
from smg.site.people.forms import SignUpForm

ADULTS = User.objects.exclude(role=Role.STUDENT)
SECONDS_BETWEEN_RESET_MAILS = 120


def _sign_up(request: HttpRequest, invitation: Invitation | None) -> HttpResponse:
    form = SignUpForm(posted(request))
    if form.is_valid():
        sent = form.cleaned_data
        try:
            with transaction.atomic():
                user = adults.create_adult(
                    sent["username"], sent["password"], Role.TEACHER, sent["name"], email=sent["email"]
                )
                if invitation:
                    invitations.accept(invitation, user)
        except ValidationError as error:
            form.add_error(None, error)
        else:
            auth.login(request, user)
            return redirect("home")
    return render(request, "people/sign_up.html", {"form": form, "invitation": invitation})


@login_not_required
def sign_up(request: HttpRequest) -> HttpResponse:
    if not SiteOptions.get().open_sign_up:
        return error_page(
            request, 404, "Sign-up is by invitation", "Ask whoever runs this site, or your coordinator, for a link."
        )
    return _sign_up(request, None)


@login_not_required
def invited(request: HttpRequest, token: str) -> HttpResponse:
    if (invitation := invitations.find(token)) is None:
        return _spent_invitation(request)
    user = request.user
    if isinstance(user, User) and not user.is_student:
        if request.method != "POST":
            return render(request, "people/sign_up.html", {"invitation": invitation})
        try:
            invitations.accept(invitation, user)
        except ValidationError:
            return _spent_invitation(request)
        return redirect("home")
    # A teacher may share a class, but only with a colleague whom the site has let in.
    if not (invitation.by.may_invite or SiteOptions.get().open_sign_up):
        return redirect(f"{reverse('sign_in')}?next={request.path}")
    return _sign_up(request, invitation)


def _spent_invitation(request: HttpRequest) -> HttpResponse:
    message = "An invitation works once, within two weeks. Ask for another."
    return error_page(request, 404, "This link no longer works", message)


def _reset_link(request: HttpRequest, user: User) -> str:
    arguments = [urlsafe_base64_encode(str(user.pk).encode()), default_token_generator.make_token(user)]
    return request.build_absolute_uri(reverse("reset_password", args=arguments))


def _mail_reset_link(request: HttpRequest, user: User) -> None:
    # With the password and the address in the key, a change to either allows another mail at once.
    recently_mailed = f"reset-mail:{digest(user.username, user.email, user.password)}"
    if not cache.add(recently_mailed, True, SECONDS_BETWEEN_RESET_MAILS):
        return
    link = _reset_link(request, user)
    body = f"To choose a new password for {user.username}, open this link within a day:\n\n{link}"
    if not invitations.mail(user.email, "Your smg password", body):
        cache.delete(recently_mailed)


class ForgotForm(forms.Form):
    who = forms.CharField(label="Your username or email", max_length=254)


@login_not_required
def forgot_password(request: HttpRequest) -> HttpResponse:
    form = ForgotForm(posted(request))
    if form.is_valid():
        who = form.cleaned_data["who"]
        named = Q(username=User.normalize_username(who)) | Q(email__iexact=who)
        for user in ADULTS.filter(named, is_active=True)[:3]:
            _mail_reset_link(request, user)
        messages.success(request, "If that account has an email address, a link is on its way.")
        return redirect("sign_in")
    return render(request, "people/forgot_password.html", {"form": form, "can_mail": settings.MAIL_IS_SET_UP})


reset_password = PasswordResetConfirmView.as_view(
    template_name="people/reset_password.html", post_reset_login=True, success_url=reverse_lazy("home")
)


@operator_only
def people(request: Request) -> HttpResponse:
    doing = request.POST.get("do", "")
    if doing in (Role.TEACHER, Role.COORDINATOR):
        return invitation_page(request, invitations.invite(request.user, doing), f"join as a {doing}")
    if doing in ("open", "close"):
        SiteOptions(pk=1, open_sign_up=doing == "open").save()
        return redirect("people")
    query = request.GET.get("q", "")
    found = ADULTS.filter(Q(username__icontains=query) | Q(first__icontains=query) | Q(email__icontains=query))
    context = {
        "page": page_of(request, found.order_by("first", "pk")),
        "query": query,
        "options": SiteOptions.get(),
        "can_mail": settings.MAIL_IS_SET_UP,
        "untold": privacy.quiet_classes().filter(told_at=None).select_related("teacher")[:50],
    }
    return render(request, "operator/people.html", context)


@operator_only
def reset_link(request: Request, pk: int) -> HttpResponse:
    user = get_object_or_404(ADULTS, pk=pk)
    context = {
        "link": _reset_link(request, user),
        "purpose": f"choose a new password for {user.username}",
        "lasts": "a day",
    }
    return render(request, "shared/link.html", context)
