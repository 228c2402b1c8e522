"""Starting a competition, and changing it afterwards."""

from datetime import timedelta
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.models import User
from smg.market import wall_clock
from smg.market.models import Market
from smg.pages.common import Request, adults_only, owned_competition, posted, show, telling
from smg.pages.fields import Day
from smg.pages.rule_form import RulesForm
from smg.rules.schedule import day_of
from smg.rules.settings import Rules
from smg.trading import access, competitions, teams
from smg.trading.errors import Conflict

TERM = timedelta(weeks=10, days=-3)
PRACTICE, LIVE = "practice", "live"


class CompetitionForm(forms.Form):
    name = forms.CharField(max_length=100, initial="Stock Market Challenge")
    classrooms: forms.Field = forms.ModelMultipleChoiceField(
        None, required=False, widget=forms.CheckboxSelectMultiple, label="Classes"
    )
    market = forms.ChoiceField(widget=forms.RadioSelect)
    starts_on = Day(label="First day")
    ends_on = Day(label="Last day")

    def __init__(self, data: Any, teacher: User, initial: dict[str, Any]) -> None:
        today = day_of(wall_clock.now())
        monday = today + timedelta(days=-today.weekday() % 7)
        self.markets = {str(market.pk): market for market in access.markets_for(teacher)}
        self.suggested = {PRACTICE: (monday, monday + TERM), LIVE: (monday, monday + TERM)}
        for key, market in self.markets.items():
            first = market.first_day + timedelta(days=1)
            self.suggested[key] = (first, min(first + TERM, market.last_day))
        chosen = initial["market"] if initial["market"] in self.suggested else PRACTICE
        first, last = self.suggested[chosen]
        super().__init__(data, initial=initial | {"market": chosen, "starts_on": first, "ends_on": last})
        self.fields["classrooms"].queryset = teacher.taught()  # type: ignore[attr-defined]
        self.fields["market"].choices = [(key, key) for key in self.suggested]  # type: ignore[attr-defined]

    def market_options(self) -> list[tuple[str, Any, Any, Any]]:
        return [(key, self.markets.get(key), *dates) for key, dates in self.suggested.items()]

    def clean_market(self) -> Any:
        return self.markets.get(self.cleaned_data["market"], self.cleaned_data["market"])


@adults_only
def new_competition(request: Request) -> HttpResponse:
    classrooms = request.GET.getlist("class") or [
        str(room.pk) for room in request.user.taught().filter(competitions=None)
    ]
    program = next((ours for ours in request.user.programs.all() if str(ours.pk) == request.GET.get("program")), None)
    earlier = list(request.user.competitions.select_related("market")[:20])
    source = next((old for old in earlier if str(old.pk) == request.GET.get("copy")), None)
    initial: dict[str, Any] = {"classrooms": classrooms, "market": request.GET.get("market")}
    if source:
        replayed = source.market.source == Market.Source.REPLAY
        initial |= {"name": source.name, "market": str(source.market_id) if replayed else source.market.source}
    form = CompetitionForm(posted(request), request.user, initial)
    if source and source.market.source == Market.Source.REPLAY:
        form.initial.update(starts_on=source.starts_on, ends_on=source.ends_on)
    rules_form = RulesForm(posted(request), source.rules if source else Rules())
    if all([form.is_valid(), rules_form.is_valid()]):
        try:
            competition = competitions.create_competition(
                request.user, rules=rules_form.rules, program=program, **form.cleaned_data
            )
            if source:
                competitions.copy_set_up(source, competition, request.user)
            return redirect("competition", competition.pk)
        except ValidationError as error:
            form.add_error(None, error)
    return render(
        request,
        "competition/new.html",
        {"form": form, "rules_form": rules_form, "earlier": earlier, "source": source, "program": program},
    )


class DetailsForm(forms.Form):
    name = forms.CharField(max_length=100)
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


@adults_only
def settings(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    saving = request.POST.get("save")
    initial = {"name": competition.name, "blocked": " ".join(competitions.blocked_symbols(competition))}
    details = DetailsForm(
        request.POST if saving == "details" else None, initial=initial | {"allow_barred": competition.allow_barred}
    )
    if not competition.market.live:
        del details.fields["allow_barred"]
    rules_form = RulesForm(request.POST if saving == "rules" else None, competition.rules)
    try:
        if details.is_valid():
            symbols = details.cleaned_data["blocked"].replace(",", " ").split()
            competitions.change_details(
                competition, details.cleaned_data["name"], symbols, bool(details.cleaned_data.get("allow_barred"))
            )
        elif rules_form.is_valid():
            competitions.change_rules(competition, rules_form.rules)
    except ValidationError as error:
        details.add_error(None, error)
    except Conflict as conflict:
        messages.error(request, str(conflict))
    else:
        if details.is_valid() or rules_form.is_valid():
            messages.success(request, "Saved.")
            return redirect("settings", pk)
    return show(
        request,
        "competition/settings.html",
        competition,
        details=details,
        rules_form=rules_form,
        fixed=competitions.rules_are_fixed(competition),
        entered=request.user.taught().filter(competitions=competition),
        others=request.user.taught().exclude(competitions=competition),
    )


@require_POST
@adults_only
def add_class(request: Request, pk: int, classroom_pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    classroom = get_object_or_404(request.user.taught(), pk=classroom_pk)
    with telling(request, f"{classroom} has joined the competition."):
        teams.enter_class(competition, classroom)
    return redirect("competition", pk)


@require_POST
@adults_only
def archive(request: Request, pk: int) -> HttpResponse:
    competition, archived = owned_competition(request, pk), request.POST.get("archived") == "yes"
    competitions.set_archived(competition, archived)
    messages.success(request, f"{competition} is {'archived' if archived else 'back on your list'}.")
    return redirect("home")
