"""The page where a student agrees to the code of conduct."""

from django.http import HttpResponse
from django.shortcuts import redirect
from django.urls import reverse

from smg.pages.shared.access import team_for
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request
from smg.ticket import conduct
from smg.trading import access


def agree(request: Request, pk: int) -> HttpResponse:
    """Its query is the ticket's, so that the student goes on to the order that they wanted."""
    team = team_for(request, pk)
    access.require_trader(request.user, team.pk)
    if request.method != "POST":
        return show(request, "orders/conduct.html", team)

    conduct.accept(request.user)
    return redirect(reverse("trade", args=[team.pk], query=request.GET))
