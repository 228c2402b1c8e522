"""A competition's announcements, information, registration, limits on teams, and conditions for awards."""

from django import forms
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect

from accounts.ids import as_id
from smg.once.edits import EditForm
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.fields import Day
from smg.pages.shared.frame import show
from smg.pages.shared.outcomes import showing_outcome
from smg.pages.shared.requests import Request
from smg.trading import terms
from smg.trading.models import Competition
from smg.trading.models.competitions import TERM_LIMITS

PROGRAMS_ONLY = ("registration_opens", "registration_closes", "rosters_locked", "max_team_size")


def _count(name: str, label: str, help_text: str = "") -> forms.IntegerField:
    least, most = TERM_LIMITS[name]
    span = f"Choose a number from {least} to {most:,}."
    return forms.IntegerField(
        label=label,
        help_text=help_text,
        min_value=least,
        max_value=most,
        error_messages={"min_value": span, "max_value": span},
    )


class TermsForm(EditForm):
    information = forms.CharField(
        max_length=20_000, required=False, widget=forms.Textarea({"rows": 6}), help_text="Shown with the rules."
    )
    public = forms.BooleanField(label="Show a public leaderboard, with team names only", required=False)
    registration_opens = Day(required=False)
    registration_closes = Day(required=False, help_text="Classes can be entered up to the end of this day.")
    rosters_locked = forms.BooleanField(
        label="Lock the teams",
        required=False,
        help_text="No class or team is added, and no student changes team. Students can still leave.",
    )
    max_team_size = _count("max_team_size", "Most students on a team", "0 means any number. Larger teams can stay.")
    first_trade_by_week = _count("first_trade_by_week", "First trade by week")
    min_trades = _count("min_trades", "Fewest trades")
    min_holdings = _count("min_holdings", "Different holdings at once")
    holdings_by_week = _count("holdings_by_week", "Those holdings by week")
    award_places = _count("award_places", "Places in each list")

    def __init__(self, data: QueryDict | None, competition: Competition) -> None:
        super().__init__(data, initial={name: getattr(competition, name) for name in self.base_fields})
        if competition.program_id is None:
            for name in PROGRAMS_ONLY:
                del self.fields[name]


class AnnouncementForm(forms.Form):
    text = forms.CharField(label="Announcement", max_length=1000)


@adults_only
def terms_page(request: Request, pk: int) -> HttpResponse:
    competition = owned_competition(request, pk)
    doing = request.POST.get("do")
    form = TermsForm(request.POST if doing == "save" else None, competition)
    announcement = AnnouncementForm(request.POST if doing == "announce" else None)
    if form.is_valid():
        with showing_outcome(request, "Saved.", form):
            terms.change(competition, request.user, form.changes())
            return redirect("terms", pk)
    if announcement.is_valid():
        competition.announcements.create(**announcement.cleaned_data)
        return redirect("terms", pk)
    if "remove" in request.POST:
        competition.announcements.filter(pk=as_id(request.POST["remove"])).delete()
        return redirect("terms", pk)
    return show(request, "oversight/terms.html", competition, form=form, announcement=announcement)
