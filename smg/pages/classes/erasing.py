"""Erasing a student or a class, after showing where they are named."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from accounts.models import Classroom
from smg.coursework import erasure
from smg.once.previews import PreviewChanged
from smg.pages.classes.students import student_for
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request


@adults_only
def erase_student(request: Request, pk: int) -> HttpResponse:
    student = student_for(request, pk)
    if request.method == "POST" and _erased(request, student):
        messages.success(request, "The student is erased. Their team keeps its portfolio.")
        return redirect("class", student.classroom_id)
    return _show(request, student)


@adults_only
def erase_class(request: Request, pk: int) -> HttpResponse:
    classroom = get_object_or_404(request.user.taught(), pk=pk)
    if request.method == "POST":
        if request.POST.get("name", "").strip().casefold() != classroom.name.casefold():
            messages.error(request, "Nothing was erased. Type the class's name exactly.")
        elif _erased(request, classroom):
            messages.success(request, "The class is erased. Its teams' portfolios stay, without names.")
            return redirect("home")
    return _show(request, classroom)


def _erased(request: Request, subject: erasure.Subject) -> bool:
    try:
        erasure.erase(subject, request.user, request.POST.getlist("redact"), request.POST.get("previewed", ""))
    except PreviewChanged:
        messages.warning(request, "Things have changed since you opened this page, so nothing was erased.")
        return False
    return True


def _show(request: Request, subject: erasure.Subject) -> HttpResponse:
    found = erasure.preview(subject, request.user)
    ticked = set(request.POST.getlist("redact"))  # When the page comes back, the teacher's choices stay.
    seen_before = set(request.POST.getlist("listed"))
    ticked |= {mention.key for mention in found if not mention.is_doubtful} - seen_before
    context = {
        "subject": subject,
        "is_a_class": isinstance(subject, Classroom),
        "mentions": [mention for mention in found if not mention.is_doubtful],
        "doubtful": [mention for mention in found if mention.is_doubtful],
        "ticked": ticked,
        "previewed": erasure.basis_of(subject, found),
    }
    return render(request, "classes/erase.html", context)
