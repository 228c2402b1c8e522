"""Changing a competition: its details, rules and classes. Archiving or deleting it."""

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from accounts.models import Classroom
from smg.once.edits import EditForm
from smg.pages.competitions.rule_form import RulesForm
from smg.pages.shared.access import adults_only, competition_for, owned_competition
from smg.pages.shared.fields import Day
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.trading import access, competitions, deletion, entries, teams, terms
from smg.trading.models import Competition

MOST_TAKEN_OUT = 200


class DetailsForm(EditForm):
    name = forms.CharField(max_length=100)
    ends_on = Day(label="Last day", help_text="Move it for snow days, or to finish early. Every team is told.")
    blocked = forms.CharField(
        label="Blocked symbols",
        max_length=5000,
        required=False,
        help_text="Nobody can buy these or sell them short. Separate them with spaces or commas.",
    )
    allow_barred = forms.BooleanField(
        label="Allow leveraged ETFs and rarely traded stocks",
        required=False,
        help_text="They are barred by default, because they reward luck and stale prices.",
    )
    merged_fields = ("blocked",)

    def __init__(self, data: QueryDict | None, competition: Competition) -> None:
        current = {
            "name": competition.name,
            "ends_on": competition.ends_on,
            "blocked": " ".join(competitions.blocked_symbols(competition)),
            "allow_barred": competition.allow_barred,
        }
        super().__init__(data, initial=current)
        if not competition.market.live:
            del self.fields["allow_barred"]
        if competition.has_ended and "ends_on" not in self.data:
            del self.fields["ends_on"]


class RulesEditForm(EditForm, RulesForm):
    pass


def _symbols(text: str) -> set[str]:
    return set(text.upper().replace(",", " ").split())


def _save_details(request: Request, competition: Competition, form: DetailsForm) -> None:
    changes = form.changes()
    shown = _symbols(form.shown("blocked"))
    typed = _symbols(changes.pop("blocked")) if "blocked" in changes else shown
    block = terms.securities_named(competition, sorted(typed - shown))
    unblock = terms.blocked_as(competition, shown - typed)
    terms.change(competition, request.user, changes, block, unblock)


@adults_only
def settings(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    saving = request.POST.get("save")
    details = DetailsForm(request.POST if saving == "details" else None, competition)
    rules_form = RulesEditForm(request.POST if saving == "rules" else None, competition.rules)
    if details.is_valid():
        with showing_outcome(request, "Saved.", details):
            _save_details(request, competition, details)
            return redirect("settings", pk)
    if rules_form.is_valid():
        with showing_outcome(request, "Saved."):
            competitions.change_rules(competition, rules_form.rules)
            return redirect("settings", pk)

    taught = request.user.taught()
    playing = _playing(competition, None if competition.program_id is None else taught)
    return show(
        request,
        "competitions/settings.html",
        competition,
        details=details,
        rules_form=rules_form,
        fixed=competitions.rules_are_fixed(competition),
        playing=[(classroom, classroom in taught) for classroom in playing],
        others=[classroom for classroom in taught if classroom not in playing],
        taken_out=_taken_out(competition).exclude(pk__in=taught).select_related("teacher")[:MOST_TAKEN_OUT],
    )


def _taken_out(competition: Competition) -> QuerySet[Classroom]:
    """Only in a program. Elsewhere a class comes back by a teacher who still teaches it."""
    if competition.program_id is None:
        return Classroom.objects.none()
    with_teams = Classroom.objects.filter(pk__in=competition.teams.filter(withdrawn=True).values("classroom"))
    return with_teams.exclude(competitions=competition).order_by("name", "pk")


def _playing(competition: Competition, among: QuerySet[Classroom] | None) -> list[Classroom]:
    """A program has too many classes to list, so there only the user's own are."""
    classes = Classroom.objects.all() if among is None else among
    with_teams = classes.filter(teams__competition=competition, teams__withdrawn=False)
    return sorted({*classes.filter(competitions=competition), *with_teams}, key=lambda room: (room.name, room.pk))


@require_POST
@adults_only
def add_class(request: Request, pk: int, classroom_pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    classroom = _taken_out(competition).filter(pk=classroom_pk).first()
    classroom = classroom or get_object_or_404(request.user.taught(), pk=classroom_pk)
    with showing_outcome(request, f"{classroom} has joined the competition."):
        teams.enter_class(competition, classroom, request.user)
    return redirect("competition", pk)


class TakeOutForm(forms.Form):
    reason = forms.CharField(max_length=500, help_text="It goes in the competition's log.")


@adults_only
def take_class_out(request: Request, pk: int, classroom_pk: int) -> HttpResponse:
    competition = competition_for(request, pk)
    classroom = get_object_or_404(access.classes_to_take_out(request.user, competition), pk=classroom_pk)
    form = TakeOutForm(posted(request))
    if form.is_valid():
        with showing_outcome(
            request, f"{classroom} is out of {competition}. Entering it again brings its teams back.", form
        ):
            entries.take_class_out(competition, classroom, request.user, form.cleaned_data["reason"])
            if access.runs(request.user, competition):
                return redirect("settings", pk)
            return redirect("programs" if competition.program_id else "home")
    return show(request, "competitions/take_out.html", competition, classroom=classroom, form=form)


@require_POST
@adults_only
def archive(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    archived = request.POST.get("archived") == "yes"
    competitions.set_archived(competition, archived)
    messages.success(request, f"{competition} is {'archived' if archived else 'back on your list'}.")
    return redirect("home")


@adults_only
def delete(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    if competition.owner_id != request.user.pk:
        raise PermissionDenied("Only whoever started a competition can delete it.")
    if request.method == "POST":
        with showing_outcome(request, f"{competition} is deleted."):
            if request.POST.get("name", "").strip().casefold() != competition.name.casefold():
                raise forms.ValidationError("Nothing was deleted. Type the competition's name exactly.")
            deletion.delete_competition(competition, request.user, request.POST.get("previewed", ""))
            return redirect("home")
    return show(
        request,
        "competitions/delete.html",
        competition,
        contents=deletion.contents_of(competition),
        why_it_stays=deletion.why_it_stays(competition),
    )
