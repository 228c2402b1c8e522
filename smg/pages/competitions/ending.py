"""Putting a competition away: archiving it, which can be undone, or deleting it."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from smg.common.actions import action_of
from smg.pages.competitions.forms import DeleteForm
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.trading import competitions, deletion


@action_of("settings")
@adults_only
def archive(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    competitions.set_archived(competition, True)
    messages.success(request, _("{competition} is archived.").format(competition=competition))
    return redirect("home")


@action_of("settings")
@adults_only
def unarchive(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    competitions.set_archived(competition, False)
    messages.success(request, _("{competition} is back on your list.").format(competition=competition))
    return redirect("home")


@adults_only
def delete(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    deletion.require_owner(competition, request.user)
    form = DeleteForm(posted(request), competition)
    if form.is_valid():
        with showing_outcome(request, _("{competition} is deleted.").format(competition=competition)):
            deletion.delete_competition(competition, request.user, form.cleaned_data["previewed"])
            return redirect("home")
    return show(
        request,
        "competitions/delete.html",
        competition,
        form=form,
        contents=deletion.contents_of(competition),
        why_it_stays=deletion.why_it_stays(competition),
    )
