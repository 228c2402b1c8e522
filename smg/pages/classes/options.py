"""Sharing a class with a co-teacher, handing it over, and keeping it."""

from django import forms
from django.core.exceptions import PermissionDenied
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from accounts import invitations
from accounts.models import Classroom
from smg.coursework import privacy, sharing
from smg.pages.shared.access import adults_only
from smg.pages.shared.invitations import invitation_page
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request


class HandOverForm(forms.Form):
    stay_on = forms.BooleanField(label="Stay on as a co-teacher", required=False, initial=True)
    field_order = ["to"]

    def __init__(self, data: QueryDict | None, classroom: Classroom) -> None:
        super().__init__(data)
        self.fields["to"] = forms.ModelChoiceField(classroom.co_teachers.all(), label="Its new teacher")
        self.order_fields(self.field_order)


@adults_only
def options(request: Request, pk: int) -> HttpResponse:
    classroom = get_object_or_404(request.user.taught(), pk=pk)
    doing = request.POST.get("do")
    if doing and classroom.teacher_id != request.user.pk:
        raise PermissionDenied("Only this class's own teacher can share it or hand it over.")
    if doing == "share":
        token = invitations.invite(request.user, classroom=classroom)
        purpose = _("Whoever opens it can teach {classroom} with you.").format(classroom=classroom)
        return invitation_page(request, token, purpose)
    if doing == "unshare":
        with showing_outcome(request, "The class is yours alone again."):
            sharing.stop_sharing(classroom, request.user, request.POST.get("previewed"))
        return redirect("class_options", pk)

    hand_over = HandOverForm(request.POST if doing == "hand_over" else None, classroom)
    if hand_over.is_valid():
        with showing_outcome(request, f"{classroom} is now {hand_over.cleaned_data['to']}'s class.", hand_over):
            sharing.hand_over(classroom, by=request.user, **hand_over.cleaned_data)
            return redirect("home")
    leaving = sharing.would_leave(classroom)
    context = {
        "classroom": classroom,
        "co_teachers": classroom.co_teachers.all(),
        "hand_over": hand_over,
        "leaving": leaving,
        "previewed": sharing.basis_of(leaving),
    }
    return render(request, "classes/options.html", context)


@require_POST
@adults_only
def keep(request: Request, pk: int) -> HttpResponse:
    privacy.keep(get_object_or_404(request.user.taught(), pk=pk))
    return redirect("home")
