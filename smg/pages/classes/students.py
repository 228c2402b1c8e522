"""One student, as their teacher manages them, and exporting students' data."""

import json

from django import forms
from django.contrib import messages
from django.core.serializers.json import DjangoJSONEncoder
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts import signin
from accounts.models import User
from accounts.sessions import start_viewing_as
from accounts.spreadsheets import download
from smg.coursework import moves, privacy
from smg.once.edits import EditForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.requests import Request, posted


class StudentForm(EditForm):
    first = forms.CharField(label="First name", max_length=100)
    last = forms.CharField(label="Last name or initial", max_length=100, required=False)
    sis_id = forms.CharField(label="School ID", max_length=100, required=False)

    def __init__(self, data: QueryDict | None, student: User, teacher: User) -> None:
        assert student.classroom is not None
        current = {name: getattr(student, name) for name in ("first", "last", "sis_id", "classroom")}
        super().__init__(data, initial=current)
        self.fields["classroom"] = forms.ModelChoiceField(
            moves.destinations(teacher, student.classroom),
            empty_label=None,
            label="Class",
            help_text="Their journal and credit go with them. The portfolio stays with the team.",
        )
        self.classmates = student.classroom.students.exclude(pk=student.pk)

    def clean_sis_id(self) -> str:
        school_id = str(self.cleaned_data["sis_id"])
        is_new = school_id and school_id != self.initial["sis_id"]
        if is_new and (holder := self.classmates.filter(sis_id=school_id).first()):
            raise forms.ValidationError(f"{holder} has that ID, and gradebooks would mix the two up.")
        return school_id


def student_for(request: Request, pk: int) -> User:
    return get_object_or_404(User.objects.filter(classroom__in=request.user.taught()), pk=pk)


@adults_only
def student_page(request: Request, pk: int) -> HttpResponse:
    student = student_for(request, pk)
    form = StudentForm(posted(request), student, request.user)
    if form.is_valid():
        changes = form.changes()
        with transaction.atomic():
            if new_class := changes.pop("classroom", None):
                moves.move_students([student], new_class, request.user)
            User.objects.filter(pk=pk).update(**changes)
        messages.success(request, f"Moved to {new_class}. Choose their team below." if new_class else "Saved.")
        return redirect("class", new_class.pk if new_class else student.classroom_id)
    context = {"student": student, "classroom": student.classroom, "form": form, "slowed": signin.is_slowed(student)}
    return render(request, "classes/student.html", context)


@require_POST
@adults_only
def act(request: Request, pk: int) -> HttpResponse:
    student = student_for(request, pk)
    doing = request.POST.get("do")
    if doing == "view":
        start_viewing_as(request, student)
        return redirect("home")
    if doing == "unlock":
        signin.unlock(student)
        messages.success(request, f"{student} can try to sign in again.")
    elif doing in ("withdraw", "restore"):
        moves.set_withdrawn(student, doing == "withdraw", request.user)
    return redirect("student", pk)


def _exported(name: str, students: QuerySet[User]) -> HttpResponse:
    content = json.dumps(privacy.export(students), cls=DjangoJSONEncoder, indent=2, ensure_ascii=False)
    return download(name, "json", content, "application/json")


@adults_only
def export_student(request: Request, pk: int) -> HttpResponse:
    return _exported(f"student {pk}", User.objects.filter(pk=student_for(request, pk).pk))


@adults_only
def export_class(request: Request, pk: int) -> HttpResponse:
    classroom = get_object_or_404(request.user.taught(), pk=pk)
    return _exported(classroom.name, classroom.students.order_by("pk"))
