"""The page that hands over an invitation's link."""

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.invitations import mail
from smg.pages.shared.requests import Request


def invitation_page(request: Request, token: str, purpose: str) -> HttpResponse:
    """The link to copy. It is mailed too, if the form gave an address and the site has mail."""
    link = request.build_absolute_uri(reverse("invited", args=[token]))
    to = request.POST.get("email", "").strip()
    body = f"{request.user} invites you to smg, a stock-market competition for classrooms:\n\n{link}"
    try:
        validate_email(to)
    except ValidationError:
        to = ""
    context = {
        "link": link,
        "purpose": purpose,
        "lasts": "two weeks",
        "mailed_to": mail(to, "An invitation to smg", body) and to,
    }
    return render(request, "shared/link.html", context)
