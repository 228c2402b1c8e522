"""The steps from a class list to a class. Nothing is stored before the last: the list travels in the page."""

from collections.abc import Callable
from dataclasses import replace
from functools import wraps

from django.contrib import messages
from django.core import signing
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from accounts.ids import as_id
from accounts.models import Classroom
from accounts.rosters import reading
from accounts.rosters.students import Roster
from smg.coursework import roster_import
from smg.pages.classes.access import class_for
from smg.pages.classes.rosters import screens
from smg.pages.classes.rosters.carried import Previewed, Upload
from smg.pages.classes.rosters.forms import ColumnsForm, ImportForm, RosterForm, SheetForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted

Step = Callable[[Request, Classroom | None], HttpResponse]


@adults_only
def start(request: Request, pk: int | None = None) -> HttpResponse:
    """Take a pasted or uploaded list, for a class or, with no id, for a new one."""
    classroom = None if pk is None else class_for(request, pk)
    form = RosterForm(posted(request), request.FILES or None, classroom)
    if form.is_valid():
        try:
            return _read(request, classroom, form.upload())
        except ValidationError as problem:
            form.add_error(form.field_used(), problem)
    return screens.ask_for_the_list(request, classroom, form)


def later_step(step: Step) -> Callable[..., HttpResponse]:
    """Give a step its class. Without a list that this site signed, go back to the start instead."""

    @adults_only
    @wraps(step)
    def view(request: Request, pk: int | None = None) -> HttpResponse:
        classroom = None if pk is None else class_for(request, pk)
        try:
            return step(request, classroom)
        except signing.BadSignature:
            messages.error(request, _("That preview is out of date. Paste or upload the list again."))
            return redirect(screens.addresses(classroom).start)

    return view


@later_step
def change_sheet(request: Request, classroom: Classroom | None) -> HttpResponse:
    return screens.ask_for_the_sheet(request, classroom, SheetForm(None, _carried(request)))


@later_step
def use_sheet(request: Request, classroom: Classroom | None) -> HttpResponse:
    """Read the chosen sheet afresh, forgetting any columns that were chosen for another."""
    upload = _carried(request)
    form = SheetForm(request.POST, upload)
    if not form.is_valid():
        return screens.ask_for_the_sheet(request, classroom, form)
    return _read(request, classroom, replace(upload, chosen=form.chosen(), columns=None))


@later_step
def change_columns(request: Request, classroom: Classroom | None) -> HttpResponse:
    return screens.ask_for_the_columns(request, classroom, ColumnsForm(None, _carried(request)))


@later_step
def use_columns(request: Request, classroom: Classroom | None) -> HttpResponse:
    """Preview the list as the chosen columns read it."""
    upload = _carried(request)
    form = ColumnsForm(request.POST, upload)
    if not form.is_valid():
        return screens.ask_for_the_columns(request, classroom, form)
    return screens.preview(request, classroom, upload.class_name, form.roster, replace(upload, columns=form.columns))


@later_step
def import_roster(request: Request, classroom: Classroom | None) -> HttpResponse:
    """Import the students that the preview showed. If the class has changed since, preview them again."""
    previewed = Previewed.unpack(request.POST.get("previewed", ""))
    form = ImportForm(request.POST)
    if form.is_valid():
        with showing_outcome(request):
            imported = roster_import.import_roster(
                request.user,
                classroom,
                previewed.students,
                new_class_name=previewed.class_name,
                to_move={as_id(student) for student in form.cleaned_data["move"]},
                previewed=previewed.basis,
            )
            messages.success(request, _summary(imported))
            return redirect("class", imported.classroom.pk)
    return screens.preview(request, classroom, previewed.class_name, Roster(previewed.students, left_out=[]))


def _summary(imported: roster_import.Imported) -> str:
    if imported.moved:
        message = _("Students added: {added}. Moved here from other classes: {moved}.")
    else:
        message = _("Students added: {added}.")
    return message.format(added=len(imported.added), moved=len(imported.moved))


def _carried(request: Request) -> Upload:
    return Upload.unpack(request.POST.get("upload", ""))


def _read(request: Request, classroom: Classroom | None, upload: Upload) -> HttpResponse:
    """The preview, or else a question. It raises a problem that no choice of sheet or columns would solve."""
    try:
        if upload.chosen is None:
            upload.chosen = upload.sheets.index(reading.find_sheet(upload.sheets))
        roster = reading.read_sheet(upload.sheet)
    except ValidationError as problem:
        upload = upload.for_a_page()
        if not upload.offers_a_choice:
            raise
        if upload.chosen is None:
            return screens.ask_for_the_sheet(request, classroom, SheetForm(None, upload), problem.messages[0])
        return screens.ask_for_the_columns(request, classroom, ColumnsForm(None, upload), problem.messages[0])
    return screens.preview(request, classroom, upload.class_name, roster, upload.for_a_page())
