"""A class's goals, its gradebook and its certificates."""

from django import forms
from django.contrib import messages
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from accounts.ids import as_id
from accounts.spreadsheets import csv_download, xlsx_download
from smg.coursework import journals
from smg.once.edits import EditForm
from smg.pages.coursework.choices import chosen_class, show_for_class
from smg.pages.shared.access import adults_only, competition_for
from smg.pages.shared.requests import Request, posted
from smg.reports import grade_files, gradebook
from smg.reports.certificates import certificates
from smg.trading import plans
from smg.trading.models import Plan

LARGEST_GOAL = 1000


def _goal(label: str, help_text: str) -> forms.IntegerField:
    return forms.IntegerField(label=label, help_text=help_text, min_value=0, max_value=LARGEST_GOAL)


class PlanForm(EditForm):
    require_reason = forms.BooleanField(label="Require a reason with every order", required=False)
    journal = forms.BooleanField(label="Students keep a weekly journal", required=False)
    prompts = forms.CharField(
        label="Journal prompts",
        max_length=20_000,
        required=False,
        widget=forms.Textarea({"rows": 10}),
        help_text="One line for each week.",
    )
    reasons_goal = _goal("Trades with a reason, by each student", "0 leaves this out of the mark.")
    journal_goal = _goal("Journal weeks", "0 means every week.")
    holdings_goal = _goal("Different holdings at one time", "For the team. 0 leaves this out of the mark.")

    def __init__(self, data: QueryDict | None, plan: Plan) -> None:
        current = {name: getattr(plan, name) for name in self.base_fields}
        super().__init__(data, initial=current | {"prompts": "\n".join(plan.prompts or journals.PROMPTS)})

    def clean_prompts(self) -> list[str]:
        return [line.strip() for line in self.cleaned_data["prompts"].splitlines() if line.strip()]


@adults_only
def goals(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    teacher = request.user
    classes, classroom = chosen_class(request, competition)
    plan = plans.plan_for(competition, classroom) if classroom else plans.teachers_plan(competition, teacher)
    is_own = classroom is None or classroom.teacher_id == teacher.pk
    form = PlanForm(posted(request), plan)
    if form.is_valid():
        if not form.changes():
            messages.info(request, "Nothing was changed.")
        elif classroom and (not is_own or "only_this_class" in request.POST):
            plans.change_for_one_class(competition, classroom, form.changes())
            messages.success(request, f"Saved, for {classroom}.")
        else:
            plans.change_for_every_class(competition, teacher, form.changes())
            messages.success(request, "Saved, for all your classes in this competition.")
        return redirect(request.get_full_path())
    has_several = is_own and sum(other.teacher_id == teacher.pk for other in classes) > 1
    return show_for_class(request, "goals", competition, form=form, has_several=has_several)


@adults_only
def gradebook_page(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    _, classroom = chosen_class(request, competition)
    if classroom is None:
        return show_for_class(request, "gradebook", competition)
    marks = gradebook.marks(competition, classroom, plans.plan_for(competition, classroom))
    waiting = []
    for mark in marks:
        waiting += [entry.pk for entry in mark.late_entries if entry.waits_to_be_accepted]

    if request.method == "POST":
        shown = {as_id(entry) for entry in request.POST.getlist("late")}
        accepted = competition.journals.filter(pk__in=shown.intersection(waiting)).update(late_accepted=True)
        messages.success(request, f"Late entries that now count: {accepted}.")
        return redirect(request.get_full_path())
    if (form := request.GET.get("export")) in grade_files.FORMS:
        rows = grade_files.export_rows(form, competition, classroom, marks)
        name = f"{classroom} {form}"
        return xlsx_download(name, rows) if form == "xlsx" else csv_download(name, rows, for_excel=form == "classroom")
    return show_for_class(
        request,
        "gradebook",
        competition,
        marks=marks,
        waiting=waiting,
        forms=grade_files.FORMS,
        without_id=sum(not mark.student.sis_id for mark in marks),
    )


@adults_only
def certificates_page(request: Request, pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    _, classroom = chosen_class(request, competition)
    earned = certificates(competition, classroom) if classroom else []
    return show_for_class(request, "certificates", competition, certificates=earned)
