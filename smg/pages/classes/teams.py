"""A class's page, on which its teacher forms, renames and rearranges its teams."""

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts import classes
from accounts.models import Classroom
from smg.common.actions import action_of
from smg.coursework import grouping
from smg.pages.classes.access import class_for
from smg.pages.classes.team_forms import TeamsForm, TeamSizeForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request


@adults_only
def class_page(request: Request, pk: int) -> HttpResponse:
    classroom = class_for(request, pk)
    return _show(request, classroom, TeamSizeForm(), TeamsForm(None, classroom))


@action_of("class")
@adults_only
def form_teams(request: Request, pk: int) -> HttpResponse:
    """Deal the students who have no team into new ones at random."""
    classroom = class_for(request, pk)
    form = TeamSizeForm(request.POST)
    if form.is_valid():
        with showing_outcome(request, form=form):
            grouping.form_teams(classroom, form.cleaned_data["size"], request.user)
            return redirect("class", pk)
    return _show(request, classroom, form, TeamsForm(None, classroom))


@action_of("class")
@adults_only
def save_teams(request: Request, pk: int) -> HttpResponse:
    """Save the names and the moves that this teacher changed, all or none."""
    classroom = class_for(request, pk)
    with transaction.atomic():
        classes.lock(classroom)  # so that the form is checked against the teams that it will change
        form = TeamsForm(request.POST, classroom)
        if form.is_valid():
            with showing_outcome(request, _("Saved."), form):
                grouping.rearrange(classroom, form.cleaned_data["name"], form.new_names(), form.moves(), request.user)
                return redirect("class", pk)
    return _show(request, classroom, TeamSizeForm(), form)


def _show(request: Request, classroom: Classroom, size_form: TeamSizeForm, teams_form: TeamsForm) -> HttpResponse:
    students = teams_form.students
    withdrawn = list(classroom.students.filter(is_active=False))
    classes.tell_apart(withdrawn)
    competitions = list(classroom.competitions.filter(archived=False).select_related("market"))
    context = {
        "classroom": classroom,
        "size_form": size_form,
        "teams_form": teams_form,
        "students": students,
        "withdrawn": withdrawn,
        "without_a_team": [student for student in students if student.group_id is None],
        "without_a_card": [student for student in students if not student.has_a_card],
        "competitions": competitions,
        "locked_in": [one for one in competitions if one.rosters_locked and not one.has_ended],
        "kept_out": grouping.kept_out(classroom, competitions),
    }
    return render(request, "classes/class.html", context)
