"""Sharing a class with a co-teacher, keeping it, and erasing it."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import invitations
from smg.coursework import privacy
from smg.pages.common import Request, adults_only, invitation_page


@adults_only
def options(request: Request, pk: int) -> HttpResponse:
    classroom, doing = get_object_or_404(request.user.taught(), pk=pk), request.POST.get("do")
    if doing and classroom.teacher_id != request.user.pk:
        raise PermissionDenied("Only the teacher who made this class can share or erase it.")
    if doing == "share":
        return invitation_page(
            request, invitations.invite(request.user, classroom=classroom), f"teach {classroom} with you"
        )
    if doing == "unshare":
        classroom.co_teachers.clear()
        classroom.invitations.all().delete()
        messages.success(request, "The class is yours alone again.")
    elif doing == "erase":
        if request.POST.get("name", "").strip().casefold() == classroom.name.casefold():
            privacy.erase_class(classroom)
            messages.success(request, "The class is erased. Its teams' portfolios stay, without names.")
            return redirect("home")
        messages.error(request, "Nothing was erased. Type the class's name exactly.")
    return render(request, "classes/options.html", {"classroom": classroom})


@require_POST
@adults_only
def keep(request: Request, pk: int) -> HttpResponse:
    privacy.keep(get_object_or_404(request.user.taught(), pk=pk))
    return redirect("home")
