"""The page that hands over an invitation's link."""

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _

from accounts.invitations import mail
from smg.pages.shared.requests import Request


def invitation_page(request: Request, token: str, purpose: str) -> HttpResponse:
    """Show the link to copy, with a sentence on what it is for. It is mailed too, if the form gave an `email`."""
    link = request.build_absolute_uri(reverse("invited", args=[token]))
    address = request.POST.get("email", "").strip()
    context = {
        "link": link,
        "purpose": purpose,
        "lifetime": _("It works once, within two weeks."),
        "address": address,
        "was_mailed": _mail_invitation(request, address, link),
    }
    return render(request, "shared/link.html", context)


def _mail_invitation(request: Request, address: str, link: str) -> bool:
    try:
        validate_email(address)
    except ValidationError:
        return False
    greeting = _("{name} invites you to smg, a stock-market competition for classrooms:").format(name=request.user)
    return mail(address, _("An invitation to smg"), f"{greeting}\n\n{link}")
