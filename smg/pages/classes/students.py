"""One student, as their teacher manages them."""

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts import signin
from accounts.sessions import start_viewing_as
from smg.common.actions import action_of
from smg.coursework import moves
from smg.pages.classes.access import student_for
from smg.pages.classes.forms import StudentForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted


@adults_only
def student_page(request: Request, pk: int) -> HttpResponse:
    """Show a student, and save their name, school ID and class."""
    student = student_for(request, pk)
    form = StudentForm(posted(request), student, request.user)
    if form.is_valid():
        classroom = form.cleaned_data["classroom"]
        if classroom == student.classroom:
            success = _("Saved.")
        else:
            success = _("Moved to {classroom}. Choose their team below.").format(classroom=classroom)
        with showing_outcome(request, success, form):
            moves.change_details(student, request.user, **form.changes())
            return redirect("class", classroom.pk)

    context = {
        "student": student,
        "classroom": student.classroom,
        "form": form,
        "is_slowed": signin.is_slowed(student),
    }
    return render(request, "classes/student.html", context)


@action_of("student")
@adults_only
def unlock(request: Request, pk: int) -> HttpResponse:
    """End the wait that follows too many wrong passwords."""
    student = student_for(request, pk)
    signin.unlock(student)
    messages.success(request, _("{student} can try to sign in again.").format(student=student))
    return redirect("student", pk)


@action_of("student")
@adults_only
def view_as(request: Request, pk: int) -> HttpResponse:
    """Show the teacher the site as this student sees it, until they stop."""
    start_viewing_as(request, student_for(request, pk))
    return redirect("home")


@action_of("student")
@adults_only
def withdraw(request: Request, pk: int) -> HttpResponse:
    moves.withdraw(student_for(request, pk), by=request.user)
    return redirect("student", pk)


@action_of("student")
@adults_only
def restore(request: Request, pk: int) -> HttpResponse:
    moves.restore(student_for(request, pk), by=request.user)
    return redirect("student", pk)
