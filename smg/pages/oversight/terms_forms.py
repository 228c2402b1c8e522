"""The forms on the Notices and conditions page."""

from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from smg.once.edits import EditForm
from smg.oversight import announcements
from smg.pages.shared.fields import Day
from smg.trading.models import Competition
from smg.trading.models.competitions import TERM_LIMITS

ONLY_IN_A_PROGRAM = ("registration_opens", "registration_closes", "rosters_locked", "max_team_size")


def _number(name: str, **options: Any) -> forms.IntegerField:
    """A field with the limits that the model has for `name`."""
    limits = TERM_LIMITS[name]
    problem = format_lazy(_("Choose a number from {least} to {most:,}."), least=limits.least, most=limits.most)
    return forms.IntegerField(
        min_value=limits.least,
        max_value=limits.most,
        error_messages={"min_value": problem, "max_value": problem},
        **options,
    )


class TermsForm(EditForm):
    information = forms.CharField(
        label=_("Information"),
        help_text=_("Shown with the rules."),
        max_length=20_000,
        required=False,
        widget=forms.Textarea({"rows": 6}),
    )
    public = forms.BooleanField(label=_("Show a public leaderboard, with team names only"), required=False)

    registration_opens = Day(label=_("Registration opens"), required=False)
    registration_closes = Day(
        label=_("Registration closes"),
        help_text=_("Classes can be entered up to the end of this day."),
        required=False,
    )
    rosters_locked = forms.BooleanField(
        label=_("Lock the teams"),
        help_text=_("No class or team is added, and no student changes team. Students can still leave."),
        required=False,
    )
    max_team_size = _number(
        "max_team_size",
        label=_("Most students on a team"),
        help_text=_("0 means any number. Larger teams can stay."),
    )

    first_trade_by_week = _number("first_trade_by_week", label=_("First trade by week"))
    min_trades = _number("min_trades", label=_("Fewest trades"))
    min_holdings = _number("min_holdings", label=_("Different holdings at once"))
    holdings_by_week = _number("holdings_by_week", label=_("Those holdings by week"))
    award_places = _number("award_places", label=_("Places in each list"))

    def __init__(self, data: QueryDict | None, competition: Competition) -> None:
        super().__init__(data, initial={name: getattr(competition, name) for name in self.base_fields})
        if competition.program_id is None:
            for name in ONLY_IN_A_PROGRAM:
                del self.fields[name]


class AnnouncementForm(forms.Form):
    text = forms.CharField(label=_("Announcement"), max_length=announcements.MAX_TEXT)
