"""Erasing a student or a class, after showing where they are named."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from smg.coursework import erasure
from smg.coursework.mentions import Mention
from smg.pages.classes.access import class_for, student_for
from smg.pages.classes.forms import EraseClassForm, EraseForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted


@adults_only
def erase_student(request: Request, pk: int) -> HttpResponse:
    """Show where the student is named, and erase them when that page is confirmed."""
    student = student_for(request, pk)
    form = EraseForm(posted(request))
    if form.is_valid():
        with showing_outcome(request, _("The student is erased. Their team keeps its portfolio.")):
            erasure.erase(student, request.user, form.cleaned_data["redact"], form.cleaned_data["previewed"])
            return redirect("class", student.classroom_id)
    return _show(request, "classes/erase_student.html", student, form)


@adults_only
def erase_class(request: Request, pk: int) -> HttpResponse:
    """Show where its students are named, and erase the class when its teacher has typed its name."""
    classroom = class_for(request, pk)
    form = EraseClassForm(posted(request), classroom)
    if form.is_valid():
        with showing_outcome(request, _("The class is erased. Its teams' portfolios stay, without names.")):
            erasure.erase(classroom, request.user, form.cleaned_data["redact"], form.cleaned_data["previewed"])
            return redirect("home")
    return _show(request, "classes/erase_class.html", classroom, form)


def _show(request: Request, template: str, subject: erasure.Subject, form: EraseForm) -> HttpResponse:
    found = erasure.preview(subject, request.user)
    likely = [mention for mention in found if not mention.is_doubtful]
    context = {
        "subject": subject,
        "form": form,
        "likely": likely,
        "doubtful": [mention for mention in found if mention.is_doubtful],
        "checked": _checked(form, likely),
        "previewed": erasure.basis_of(subject, found),
    }
    return render(request, template, context)


def _checked(form: EraseForm, likely: list[Mention]) -> set[str]:
    """A likely mention starts out checked. When the page comes back, the teacher's choices stay."""
    seen_before = form["listed"].value() or []
    chosen = form["redact"].value() or []
    new = [mention.key for mention in likely if mention.key not in seen_before]
    return {*chosen, *new}
