"""Making a unit, from a ready plan or as a copy of another."""

from typing import Any

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _

from accounts.models import User
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.pages.teaching.access import unit_for
from smg.pages.teaching.frame import show
from smg.pages.teaching.units.unit_forms import CopyForm, NewUnitForm
from smg.teaching.planning import units
from smg.trading.models import Competition


@adults_only
def new_unit(request: Request) -> HttpResponse:
    """`?competition=` and `?band=` choose those to begin with."""
    teacher = request.user
    initial = _suggested(teacher, request.GET.get("competition", "")) | {"band": request.GET.get("band")}
    form = NewUnitForm(posted(request), teacher, initial)
    if form.is_valid():
        with showing_outcome(request, _("Your unit is ready. Students see each assignment when it opens."), form):
            unit = units.create_unit(teacher, **form.cleaned_data)
            if unit.assignments.filter(skipped=True).exists():
                note = _("This competition grades a weekly journal already, so the plan's journal prompts are skipped.")
                messages.info(request, note)
            return redirect("unit", unit.pk)
    context = {"form": form, "has_classes": teacher.taught().exists(), "menu_section": "units"}
    return render(request, "teaching/units/new.html", context)


def _suggested(teacher: User, asked_for: str) -> dict[str, Any]:
    """A competition, and those of its classes that have no unit yet."""
    competition = _likely_competition(teacher, asked_for)
    classes = teacher.taught().filter(competitions=competition) if competition else teacher.taught()
    without_a_unit = list(classes.exclude(units__archived=False))
    is_clear = competition is not None or len(without_a_unit) == 1
    return {"competition": competition, "classrooms": without_a_unit if is_clear else []}


def _likely_competition(teacher: User, asked_for: str) -> Competition | None:
    competitions = list(units.competitions_to_choose(teacher).filter(archived=False))
    named = [competition for competition in competitions if str(competition.pk) == asked_for]
    running = [competition for competition in competitions if not competition.finished]
    return next(iter(named + running), None)


@adults_only
def copy_unit(request: Request, pk: int) -> HttpResponse:
    original = unit_for(request, pk)
    initial = _suggested(request.user, "") | {"name": original.name, "calendar": original.calendar}
    form = CopyForm(posted(request), request.user, initial)
    if form.is_valid():
        with showing_outcome(request, _("This is the copy. Check its dates."), form):
            return redirect("unit", units.copy_unit(original, request.user, **form.cleaned_data).pk)
    return show(request, "teaching/units/copy.html", original, form=form)
