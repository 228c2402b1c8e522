"""Starting a competition."""

from datetime import date, timedelta
from typing import Any, NamedTuple

from django import forms
from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.ids import as_id
from accounts.models import Program, User
from smg.market import wall_clock
from smg.market.models import Market
from smg.pages.competitions.rule_form import RulesForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.fields import Day
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.rules.schedule import day_of
from smg.rules.settings import Rules
from smg.trading import access, competitions, disguises
from smg.trading.models import Competition

TERM = timedelta(weeks=10, days=-3)
PRACTICE = "practice"
LIVE = "live"
EARLIER_OFFERED = 5
KEY_WARNING = (
    "Students of an earlier round were shown this market's key, so some may know the real companies and year. "
    "Make a new disguise under Replay markets, or tick this box."
)


class MarketOption(NamedTuple):
    key: str
    market: Market | None
    first_day: date
    last_day: date
    key_was_shown: bool = False


class CompetitionForm(forms.Form):
    name = forms.CharField(max_length=100, initial="Stock Market Challenge")
    market = forms.ChoiceField(widget=forms.RadioSelect)
    starts_on = Day(label="First day")
    ends_on = Day(label="Last day")
    despite_the_key = forms.BooleanField(label="Start on this market anyway", required=False)

    def __init__(self, data: Any, teacher: User, initial: dict[str, Any]) -> None:
        self.options = {option.key: option for option in _market_options(teacher)}
        chosen = self.options.get(initial["market"], self.options[PRACTICE])
        suggested = {"starts_on": chosen.first_day, "ends_on": chosen.last_day}
        super().__init__(data, initial=suggested | initial | {"market": chosen.key})
        self.fields["market"].choices = [(key, key) for key in self.options]  # type: ignore[attr-defined]
        self.fields["classrooms"] = forms.ModelMultipleChoiceField(
            teacher.taught(), required=False, widget=forms.CheckboxSelectMultiple, label="Classes"
        )
        self.fields["program"] = forms.ModelChoiceField(
            teacher.programs.order_by("pk"),
            required=False,
            empty_label="None: only for classes that I teach",
            help_text="A program's teachers enter their own classes.",
        )

    def clean(self) -> dict[str, Any]:
        sent = self.cleaned_data
        warned = sent.pop("despite_the_key", False)
        if option := self.options.get(sent.get("market", "")):
            sent["market"] = option.market or option.key
            if option.key_was_shown and not warned:
                self.add_error("despite_the_key", KEY_WARNING)
        return sent


def _market_options(teacher: User) -> list[MarketOption]:
    today = day_of(wall_clock.now())
    monday = today + timedelta(days=-today.weekday() % 7)
    options = [MarketOption(key, None, monday, monday + TERM) for key in (PRACTICE, LIVE)]
    markets = list(access.markets_for(teacher))
    keys_shown = disguises.keys_shown(markets)
    for market in markets:
        first = market.first_day + timedelta(days=1)
        last = min(first + TERM, market.last_day)
        options.append(MarketOption(str(market.pk), market, first, last, market.pk in keys_shown))
    return options


def _initial(request: Request, source: Competition | None) -> dict[str, Any]:
    """What the link that was followed asks for."""
    asked = request.GET
    program = _program(request, source)
    unplayed = [] if program else request.user.taught().filter(competitions=None).values_list("pk", flat=True)
    initial = {
        "classrooms": asked.getlist("class") or [str(pk) for pk in unplayed],
        "market": asked.get("market"),
        "program": program,
    }
    if source is None:
        return initial
    initial["name"] = source.name
    if source.market.source == Market.Source.REPLAY:
        return initial | {"market": str(source.market_id), "starts_on": source.starts_on, "ends_on": source.ends_on}
    return initial | {"market": source.market.source}


def _program(request: Request, source: Competition | None) -> Program | None:
    """A coordinator's competition is for their program, unless they started from a class of their own."""
    programs = request.user.programs.order_by("pk")
    if "program" in request.GET:
        return programs.filter(pk=as_id(request.GET["program"])).first()
    if source:
        return programs.filter(pk=source.program_id or 0).first()
    return None if "class" in request.GET else programs.last()


@adults_only
def new_competition(request: Request) -> HttpResponse:
    source = access.competitions_for(request.user).filter(pk=as_id(request.GET.get("copy"))).first()
    form = CompetitionForm(posted(request), request.user, _initial(request, source))
    rules_form = RulesForm(posted(request), source.rules if source else Rules())
    if all([form.is_valid(), rules_form.is_valid()]):
        with showing_outcome(request, form=form):
            competition = competitions.create_competition(
                request.user, rules=rules_form.rules, copy_of=source, **form.cleaned_data
            )
            return redirect("competition", competition.pk)
    context = {
        "form": form,
        "rules_form": rules_form,
        "earlier": request.user.competitions.all()[:EARLIER_OFFERED],
        "source": source,
    }
    return render(request, "competitions/new.html", context)
