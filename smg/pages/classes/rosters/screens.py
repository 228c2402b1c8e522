"""The four pages of a roster's import. On each, `classroom` is None for a class that is yet to be made."""

from typing import NamedTuple

from django.http import HttpResponse
from django.shortcuts import render
from django.urls import reverse

from accounts.models import Classroom
from accounts.rosters import school_ids
from accounts.rosters.students import Roster
from smg.coursework import roster_import
from smg.pages.classes.rosters.carried import Previewed, Upload
from smg.pages.classes.rosters.forms import ColumnsForm, RosterForm, SheetForm
from smg.pages.shared.requests import Request

LEFT_OUT_LISTED = 100


class Addresses(NamedTuple):
    """Of each step, for one class or for a new one."""

    start: str
    change_sheet: str
    use_sheet: str
    change_columns: str
    use_columns: str
    import_roster: str


def addresses(classroom: Classroom | None) -> Addresses:
    """Where each step of an import is sent: for this class, or with None for a new one."""
    subject = [classroom.pk] if classroom else []
    return Addresses(
        start=reverse("add_students" if classroom else "new_class", args=subject),
        change_sheet=reverse("roster_change_sheet", args=subject),
        use_sheet=reverse("roster_use_sheet", args=subject),
        change_columns=reverse("roster_change_columns", args=subject),
        use_columns=reverse("roster_use_columns", args=subject),
        import_roster=reverse("roster_import", args=subject),
    )


def ask_for_the_list(request: Request, classroom: Classroom | None, form: RosterForm) -> HttpResponse:
    return render(request, "classes/rosters/start.html", {"classroom": classroom, "form": form})


def ask_for_the_sheet(request: Request, classroom: Classroom | None, form: SheetForm, why: str = "") -> HttpResponse:
    context = _shared_context(classroom, form.upload.class_name, form.upload)
    return render(request, "classes/rosters/sheets.html", context | {"form": form, "why": why})


def ask_for_the_columns(
    request: Request, classroom: Classroom | None, form: ColumnsForm, why: str = ""
) -> HttpResponse:
    context = _shared_context(classroom, form.upload.class_name, form.upload)
    return render(request, "classes/rosters/columns.html", context | {"form": form, "why": why})


def preview(
    request: Request, classroom: Classroom | None, new_class_name: str, roster: Roster, upload: Upload | None = None
) -> HttpResponse:
    """Who would be added. With the `upload`, the teacher can still change its sheet or columns."""
    matches = roster_import.preview(request.user, classroom, roster.students)
    namesake = None if classroom else request.user.classrooms.filter(name__iexact=new_class_name).first()
    context = _shared_context(classroom, new_class_name, upload) | {
        "matches": matches,
        "left_out": roster.left_out,
        "left_out_listed": roster.left_out[:LEFT_OUT_LISTED],
        "left_out_unlisted": roster.left_out[LEFT_OUT_LISTED:],
        "may_have_lost_zeros": school_ids.may_have_lost_zeros(student.sis_id for student in roster.students),
        "any_elsewhere": any(match.elsewhere for match in matches),
        "namesake": namesake,
        "previewed": Previewed(new_class_name, roster.students, roster_import.basis_of(matches)).pack(),
    }
    return render(request, "classes/rosters/preview.html", context)


def _shared_context(classroom: Classroom | None, new_class_name: str, upload: Upload | None) -> dict[str, object]:
    return {
        "class_name": classroom.name if classroom else new_class_name,
        "upload": upload,
        "steps": addresses(classroom),
    }
