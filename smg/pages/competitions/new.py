"""Starting a competition."""

from django.http import HttpResponse
from django.shortcuts import redirect, render

from accounts.ids import as_id
from accounts.models import Program
from smg.market.models import Market
from smg.pages.competitions.new_form import CompetitionForm, Suggestions
from smg.pages.competitions.rule_form import RulesForm
from smg.pages.shared.access import adults_only
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request, posted
from smg.rules.settings import Rules
from smg.trading import access, competitions
from smg.trading.models import Competition

OFFERED_TO_COPY = 5


@adults_only
def new_competition(request: Request) -> HttpResponse:
    """A link here can suggest a `class`, a `market` or a `program`, or a competition to `copy`."""
    source = access.competitions_for(request.user).filter(pk=as_id(request.GET.get("copy"))).first()
    form = CompetitionForm(posted(request), request.user, _suggestions(request, source))
    rules_form = RulesForm(posted(request), source.rules if source else Rules())

    if form.is_valid() and rules_form.is_valid():
        with showing_outcome(request, form=form):
            competition = competitions.create_competition(
                owner=request.user,
                name=form.cleaned_data["name"],
                market=form.chosen_market(),
                starts_on=form.cleaned_data["starts_on"],
                ends_on=form.cleaned_data["ends_on"],
                rules=rules_form.rules,
                classrooms=form.cleaned_data["classrooms"],
                program=form.cleaned_data["program"],
                copy_of=source,
            )
            return redirect("competition", competition.pk)

    context = {
        "form": form,
        "rules_form": rules_form,
        "earlier": request.user.competitions.all()[:OFFERED_TO_COPY],
        "source": source,
    }
    return render(request, "competitions/new.html", context)


def _suggestions(request: Request, source: Competition | None) -> Suggestions:
    program = _suggested_program(request, source)
    classrooms = _suggested_classes(request, program)
    if source is None:
        return Suggestions(request.GET.get("market"), classrooms, program)
    if source.market.source == Market.Source.REPLAY:
        return Suggestions(str(source.market_id), classrooms, program, source.name, source.starts_on, source.ends_on)
    return Suggestions(source.market.source, classrooms, program, source.name)


def _suggested_program(request: Request, source: Competition | None) -> Program | None:
    """A coordinator's competition is for their program, unless they started from a class of their own."""
    programs = request.user.programs.order_by("pk")
    if "program" in request.GET:
        return programs.filter(pk=as_id(request.GET["program"])).first()
    if source:
        return programs.filter(competitions=source).first()
    if "class" in request.GET:
        return None
    return programs.last()


def _suggested_classes(request: Request, program: Program | None) -> list[str]:
    """Those in the link, or else those that have never played. In a program, teachers enter their own."""
    if "class" in request.GET:
        return request.GET.getlist("class")
    if program:
        return []
    return [str(classroom.pk) for classroom in request.user.taught().filter(competitions=None)]
