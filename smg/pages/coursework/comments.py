"""A teacher reads a week's journals, comments on them, and excuses weeks."""

from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import Http404, HttpResponse, JsonResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.ids import as_id
from accounts.models import User
from smg.coursework import journals
from smg.coursework.models import JournalWeek
from smg.once.edits import EditForm
from smg.pages.coursework.choices import chosen_class, chosen_week, show_for_class
from smg.pages.shared.access import adults_only, competition_for
from smg.pages.shared.requests import Request
from smg.reports import gradebook
from smg.trading.plans import plan_for


class ResponseForm(EditForm):
    comment = forms.CharField(
        max_length=2000,
        required=False,
        error_messages={"max_length": "A comment can have 2,000 characters."},
        widget=forms.TextInput({"placeholder": "Your comment"}),
    )
    excused = forms.BooleanField(required=False)
    late_accepted = forms.BooleanField(required=False)

    def __init__(self, data: QueryDict | None, student: User, entry: JournalWeek | None) -> None:
        entry = entry or JournalWeek()
        super().__init__(data, auto_id=False, initial={name: getattr(entry, name) for name in self.base_fields})
        self.fields["comment"].widget.attrs["aria-label"] = f"Comment for {student.label}"
        if not entry.late:
            del self.fields["late_accepted"]


@adults_only
def read_journals(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    _, classroom = chosen_class(request, competition)
    weeks, week = chosen_week(request, competition)
    plan = plan_for(competition, classroom)
    marks = gradebook.marks(competition, classroom, plan) if classroom else []
    marks.sort(key=lambda mark: (mark.student.first, mark.student.pk))
    written = competition.journals.filter(week=week.number, student__in=[mark.student for mark in marks])
    entries = {entry.student_id: entry for entry in written}
    rows = []
    for mark in marks:
        entry = entries.get(mark.student.pk)
        rows.append((mark, entry, ResponseForm(None, mark.student, entry)))
    prompt = journals.prompt_for(plan, week.number)
    return show_for_class(request, "journals", competition, weeks=weeks, week=week, rows=rows, prompt=prompt)


@require_POST
@adults_only
def respond(request: Request, pk: int, student_pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    enrolled = competition.enrollments.filter(student=student_pk, classroom__in=request.user.taught())
    enrollment = get_object_or_404(enrolled.select_related("student").order_by("-pk")[:1])
    student = enrollment.student
    week = as_id(request.POST.get("week", 1))
    if not 1 <= week <= len(journals.weeks_so_far(competition)):
        raise Http404
    with transaction.atomic():
        form = ResponseForm(request.POST, student, journals.lock_week(student, competition, week))
        if form.is_valid():
            journals.respond(student, competition, week, **form.changes())
    problems = [str(problem) for errors in form.errors.values() for problem in errors]

    if "X-Part" in request.headers:
        stored = student.journal.values(*form.fields).get(competition=competition, week=week)
        return JsonResponse({"problem": " ".join(problems), "stored": stored})
    if problems:
        typed = request.POST.get("comment", "")[:2000]
        messages.error(request, f"Not saved for {student}. {' '.join(problems)} You wrote: “{typed}”")
    return redirect(f"{reverse('journals', args=[pk])}?class={enrollment.classroom_id}&week={week}")
