"""Journals, goals, the gradebook and certificates."""

from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import reverse
from django.views.decorators.http import require_POST

from accounts.models import Classroom, User
from accounts.spreadsheets import csv_download, xlsx_download
from smg.coursework import journals
from smg.pages.common import Request, adults_only, competition_for, posted, show
from smg.reports import gradebook, rankings
from smg.trading.models import Competition, Plan
from smg.trading.plans import plan_for


class EntryForm(forms.Form):
    text = forms.CharField(max_length=journals.MAX_LENGTH + 500, required=False)  # line breaks count twice when sent


def _week(request: Request, competition: Competition) -> tuple[list[journals.Week], journals.Week]:
    weeks = journals.weeks_so_far(competition)
    # A student starts at the week to write about, and a teacher at the latest one to read.
    due = weeks if request.user.is_student else [week for week in weeks if week.over] or weeks
    return weeks, next((week for week in weeks if str(week.number) == request.GET.get("week")), due[-1])


def journal(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    if not request.user.is_student:
        return redirect("journals", pk)
    weeks, week = _week(request, competition)
    form = EntryForm(posted(request))
    if form.is_valid():
        text = form.cleaned_data["text"]
        if "hand_in" not in request.POST or not text:
            journals.save_draft(request.user, competition, week.number, text)
            if "autosave" in request.POST:
                return HttpResponse(status=204)
        else:
            journals.hand_in(request.user, competition, week.number, text)
            messages.success(request, f"Week {week.number} is handed in. You can still change it.")
        return redirect(f"{request.path}?week={week.number}")
    entries = {entry.week: entry for entry in request.user.journal.filter(competition=competition)}
    plan = plan_for(competition, request.user.classroom)
    return show(
        request,
        "coursework/journal.html",
        competition,
        status=400 if form.errors else 200,
        weeks=[(week, entries.get(week.number)) for week in weeks],
        week=week,
        entry=entries.get(week.number),
        prompt=journals.prompt_for(plan, week.number),
        plan=plan,
        form=form,
    )


def _classes(request: Request, competition: Competition) -> tuple[list[Classroom], Classroom | None]:
    classes = list(request.user.taught().filter(teams__competition=competition).distinct().select_related("teacher"))
    chosen = (room for room in classes if str(room.pk) == request.GET.get("class"))
    return classes, next(chosen, classes[0] if classes else None)


def _show(request: Request, template: str, competition: Competition, **context: Any) -> HttpResponse:
    classes, classroom = _classes(request, competition)
    return show(request, f"coursework/{template}.html", competition, classes=classes, classroom=classroom, **context)


@adults_only
def read_journals(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    _, classroom = _classes(request, competition)
    weeks, week = _week(request, competition)
    entries = {
        entry.student_id: entry for entry in competition.journals.filter(week=week.number, student__classroom=classroom)
    }
    students = classroom.students.filter(is_active=True).order_by("first", "pk") if classroom else ()
    rows = [(student, entries.get(student.pk)) for student in students]
    prompt = journals.prompt_for(plan_for(competition, classroom), week.number)
    return _show(request, "journals", competition, weeks=weeks, week=week, rows=rows, prompt=prompt)


class ResponseForm(forms.Form):
    week = forms.IntegerField(min_value=1, max_value=300)
    comment = forms.CharField(max_length=2000, required=False)
    excused = forms.BooleanField(required=False)


@require_POST
@adults_only
def respond(request: Request, pk: int, student_pk: int) -> HttpResponse:
    competition, form = competition_for(request, pk), ResponseForm(request.POST)
    student = get_object_or_404(User.objects.filter(classroom__in=request.user.taught()), pk=student_pk)
    if not form.is_valid():
        return HttpResponse("Not saved: a comment can have 2,000 characters.", status=200 if request.htmx else 400)
    journals.respond(student, competition, **form.cleaned_data)
    if request.htmx:
        return HttpResponse("Saved")
    return redirect(f"{reverse('journals', args=[pk])}?class={student.classroom_id}&week={form.cleaned_data['week']}")


class PlanForm(forms.ModelForm):
    prompts = forms.CharField(
        label="Journal prompts",
        max_length=20_000,
        required=False,
        widget=forms.Textarea({"rows": 10}),
        help_text="One line for each week.",
    )

    class Meta:
        model = Plan
        fields = ["require_reason", "journal", "reasons_goal", "journal_goal", "holdings_goal", "prompts"]
        labels = {
            "require_reason": "Require a reason with every order",
            "journal": "Students keep a weekly journal",
            "reasons_goal": "Trades with a reason, by each student",
            "journal_goal": "Journal weeks",
            "holdings_goal": "Different holdings at one time",
        }
        help_texts = {
            "reasons_goal": "0 leaves this out of the mark.",
            "journal_goal": "0 means every week.",
            "holdings_goal": "For the team. 0 leaves this out of the mark.",
        }

    def clean_prompts(self) -> list[str]:
        return [line.strip() for line in self.cleaned_data["prompts"].splitlines() if line.strip()]


@adults_only
def goals(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    _, classroom = _classes(request, competition)
    plan = plan_for(competition, classroom) if classroom else Plan(competition=competition, teacher=request.user)
    plan = competition.plans.filter(teacher=plan.teacher_id).first() or plan
    form = PlanForm(posted(request), instance=plan, initial={"prompts": "\n".join(plan.prompts or journals.PROMPTS)})
    if form.is_valid():
        form.save()
        messages.success(request, "Saved, for all your classes in this competition.")
        return redirect(request.get_full_path())
    return _show(request, "goals", competition, form=form)


@adults_only
def marks(request: Request, pk: int) -> HttpResponse:
    competition, form = competition_for(request, pk), request.GET.get("export")
    _, classroom = _classes(request, competition)
    found = gradebook.marks(competition, classroom, plan_for(competition, classroom)) if classroom else []
    if classroom and form in gradebook.FORMS:
        rows, name = gradebook.export_rows(form, competition, classroom, found), f"{classroom} {form}"
        return xlsx_download(name, rows) if form == "xlsx" else csv_download(name, rows, for_excel=form == "classroom")
    without_id = sum(not mark.student.sis_id for mark in found)
    return _show(request, "gradebook", competition, marks=found, forms=gradebook.FORMS, without_id=without_id)


@adults_only
def certificates(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    _, classroom = _classes(request, competition)
    members = (
        competition.memberships.filter(team__classroom=classroom, team__ranked=True)
        if classroom and competition.finished
        else ()
    )
    ranks = {rank.team_id: rank for rank in rankings.official_ranks(competition, classroom.pk if classroom else 0)}
    rows = [
        (member, ranks.get(member.team_id))
        for member in members and members.select_related("user", "team").order_by("team", "pk")
    ]
    return _show(request, "certificates", competition, rows=rows)
