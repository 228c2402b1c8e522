"""The operator's list of adults: inviting one, opening sign-up, and resetting a password."""

from django import forms
from django.conf import settings
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from accounts import invitations
from accounts.models import Role, SiteOptions
from smg.common.actions import action_of
from smg.coursework import privacy
from smg.pages.shared.access import operator_only
from smg.pages.shared.invitations import invitation_page
from smg.pages.shared.requests import Request, page_of
from smg.site.people import services

MOST_QUIET_CLASSES_NAMED = 50


class InviteForm(forms.Form):
    role = forms.ChoiceField(choices=[(role.value, role.label) for role in (Role.TEACHER, Role.COORDINATOR)])


@operator_only
def people(request: Request) -> HttpResponse:
    """The operator's searchable list of adults' accounts."""
    query = request.GET.get("q", "")
    without_notice = privacy.quiet_classes().filter(told_at=None).select_related("teacher")
    context = {
        "page": page_of(request, services.search_adults(query)),
        "query": query,
        "options": SiteOptions.get(),
        "can_mail": settings.MAIL_IS_SET_UP,
        "classes_without_notice": ", ".join(
            f"{classroom} ({classroom.teacher})" for classroom in without_notice[:MOST_QUIET_CLASSES_NAMED]
        ),
    }
    return render(request, "operator/people.html", context)


@action_of("people")
@operator_only
def invite(request: Request) -> HttpResponse:
    """Make a link with which a teacher or a coordinator can join."""
    form = InviteForm(request.POST)
    if not form.is_valid():
        return redirect("people")

    role = form.cleaned_data["role"]
    if role == Role.COORDINATOR:
        purpose = _("Whoever opens it can join as a coordinator.")
    else:
        purpose = _("Whoever opens it can join as a teacher.")
    return invitation_page(request, invitations.invite(request.user, role), purpose)


@action_of("people")
@operator_only
def open_sign_up(request: Request) -> HttpResponse:
    services.set_open_sign_up(True)
    return redirect("people")


@action_of("people")
@operator_only
def close_sign_up(request: Request) -> HttpResponse:
    services.set_open_sign_up(False)
    return redirect("people")


@operator_only
def reset_link(request: Request, pk: int) -> HttpResponse:
    """For a site that sends no mail: the operator passes the link on."""
    user = get_object_or_404(services.all_adults(), pk=pk)
    context = {
        "link": services.reset_link(user, request.build_absolute_uri("/")),
        "purpose": _("Whoever opens it can choose a new password for {username}.").format(username=user.username),
        "lifetime": _("It works once, within a day."),
    }
    return render(request, "shared/link.html", context)
