"""One student, as their teacher manages them, and exporting or erasing students."""

import json

from django import forms
from django.contrib import messages
from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import signin
from accounts.models import User
from accounts.sessions import start_viewing_as
from accounts.spreadsheets import download
from smg.coursework import privacy
from smg.pages.common import Request, adults_only, posted
from smg.trading.teams import follow_class


class StudentForm(forms.ModelForm):
    first = forms.CharField(label="First name", max_length=100)

    class Meta:
        model = User
        fields = ["first", "last", "sis_id", "classroom"]
        labels = {"last": "Last name or initial", "sis_id": "School ID", "classroom": "Class"}
        help_texts = {"classroom": "The journal moves with the student. The portfolio stays with the team."}


def _student(request: Request, pk: int) -> User:
    return get_object_or_404(User.objects.filter(classroom__in=request.user.taught()), pk=pk)


@adults_only
def student_page(request: Request, pk: int) -> HttpResponse:
    student = _student(request, pk)
    classroom, form = student.classroom, StudentForm(posted(request), instance=student)
    assert classroom is not None
    form.fields["classroom"] = forms.ModelChoiceField(
        request.user.taught(), empty_label=None, label="Class", help_text=StudentForm.Meta.help_texts["classroom"]
    )
    if form.is_valid():
        with transaction.atomic():
            if student.classroom != classroom:
                student.group = None
            student.save(update_fields=[*StudentForm.Meta.fields, "group"])
            follow_class(classroom)
        return redirect("class", student.classroom_id)
    context = {"student": student, "classroom": classroom, "form": form, "slowed": signin.is_slowed(student)}
    return render(request, "classes/student.html", context)


@require_POST
@adults_only
def act(request: Request, pk: int) -> HttpResponse:
    student, doing = _student(request, pk), request.POST.get("do")
    classroom = student.classroom
    assert classroom is not None
    if doing == "view":
        start_viewing_as(request, student)
        return redirect("home")
    if doing == "erase":
        privacy.erase_student(student)
        messages.success(request, "The student is erased. Their team keeps its portfolio.")
        return redirect("class", classroom.pk)
    if doing == "unlock":
        signin.unlock(student)
        messages.success(request, f"{student} can try to sign in again.")
    elif doing in ("withdraw", "restore"):
        with transaction.atomic():
            User.objects.filter(pk=pk).update(is_active=doing == "restore")
            follow_class(classroom)
    return redirect("student", pk)


def _exported(name: str, students: QuerySet[User]) -> HttpResponse:
    content = json.dumps(privacy.export(students), cls=DjangoJSONEncoder, indent=2, ensure_ascii=False)
    return download(name, "json", content, "application/json")


@adults_only
def export_student(request: Request, pk: int) -> HttpResponse:
    return _exported(f"student {pk}", User.objects.filter(pk=_student(request, pk).pk))


@adults_only
def export_class(request: Request, pk: int) -> HttpResponse:
    classroom = get_object_or_404(request.user.taught(), pk=pk)
    return _exported(classroom.name, classroom.students.order_by("pk"))
