"""Sharing a class with a co-teacher, handing it over, and keeping it from being purged."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import Classroom
from smg.common.actions import action_of
from smg.coursework import privacy, sharing
from smg.pages.classes.access import class_for
from smg.pages.classes.forms import HandOverForm, StopSharingForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.invitations import invitation_page
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request


@adults_only
def options_page(request: Request, pk: int) -> HttpResponse:
    classroom = class_for(request, pk)
    return _show(request, classroom, HandOverForm(None, classroom))


@action_of("class_options")
@adults_only
def share(request: Request, pk: int) -> HttpResponse:
    """Make a link by which another teacher becomes a co-teacher."""
    classroom = class_for(request, pk)
    token = sharing.invite_co_teacher(classroom, request.user)
    purpose = _("Whoever opens it can teach {classroom} with you.").format(classroom=classroom)
    return invitation_page(request, token, purpose)


@action_of("class_options")
@adults_only
def stop_sharing(request: Request, pk: int) -> HttpResponse:
    """Remove every co-teacher, unless the class would leave a competition that the page did not name."""
    classroom = class_for(request, pk)
    form = StopSharingForm(request.POST)
    if form.is_valid():
        with showing_outcome(request, _("The class is yours alone again.")):
            sharing.stop_sharing(classroom, request.user, form.cleaned_data["previewed"])
    return redirect("class_options", pk)


@action_of("class_options")
@adults_only
def hand_over(request: Request, pk: int) -> HttpResponse:
    """Make a co-teacher the class's own teacher."""
    classroom = class_for(request, pk)
    sharing.require_owner(classroom, request.user)
    form = HandOverForm(request.POST, classroom)
    if form.is_valid():
        teacher = form.cleaned_data["to"]
        success = _("{classroom} is now {teacher}'s class.").format(classroom=classroom, teacher=teacher)
        with showing_outcome(request, success, form):
            sharing.hand_over(classroom, teacher, by=request.user, stay_on=form.cleaned_data["stay_on"])
            return redirect("home")
    return _show(request, classroom, form)


@action_of("class_options")
@adults_only
def keep(request: Request, pk: int) -> HttpResponse:
    """Answer the home page's notice that a class which has gone quiet will be erased."""
    privacy.keep(class_for(request, pk))
    return redirect("home")


def _show(request: Request, classroom: Classroom, hand_over_form: HandOverForm) -> HttpResponse:
    leaving = sharing.would_leave(classroom)
    co_teachers = list(classroom.co_teachers.all())
    context = {
        "classroom": classroom,
        "is_own": classroom.teacher_id == request.user.pk,
        "teachers": [classroom.teacher, *co_teachers],
        "co_teachers": co_teachers,
        "leaving": leaving,
        "stop_form": StopSharingForm(initial={"previewed": sharing.basis_of(leaving)}),
        "hand_over_form": hand_over_form,
    }
    return render(request, "classes/options.html", context)
