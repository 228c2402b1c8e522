"""Asking for a link to reset a forgotten password, and using it."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.views import PasswordResetConfirmView
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse_lazy
from django.utils.translation import gettext as _

from smg.pages.shared.requests import posted
from smg.site.people import services
from smg.site.people.forms import ForgotPasswordForm, NewPasswordForm


@login_not_required
def forgot_password(request: HttpRequest) -> HttpResponse:
    """The answer is the same whether or not the account exists."""
    form = ForgotPasswordForm(posted(request))
    if form.is_valid():
        services.mail_reset_links(form.cleaned_data["who"], request.build_absolute_uri("/"))
        messages.success(request, _("If that account has an email address, a link is on its way."))
        return redirect("sign_in")
    return render(request, "people/forgot_password.html", {"form": form, "can_mail": settings.MAIL_IS_SET_UP})


reset_password = PasswordResetConfirmView.as_view(
    form_class=NewPasswordForm,
    template_name="people/reset_password.html",
    post_reset_login=True,
    success_url=reverse_lazy("home"),
)
