"""The form that starts a competition, and the markets that it offers."""

from datetime import date, timedelta
from typing import NamedTuple

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import Classroom, Program, User
from smg.market import wall_clock
from smg.market.models import Market
from smg.pages.shared.fields import Day
from smg.rules.schedule import day_of
from smg.trading import access, disguises

TERM = timedelta(weeks=10, days=-3)  # from a Monday to the tenth Friday
KEY_WARNING = _(
    "Students of an earlier round were shown this market's key, so some may know the real companies and year. "
    "Make a new disguise under Replay markets, or check this box."
)


class MarketOption(NamedTuple):
    """A market to play on, with the dates to suggest for it."""

    key: str  # "practice", "live", or a replay's id
    replay: Market | None
    first_day: date
    last_day: date
    key_was_shown: bool = False  # It is disguised, but students have seen through the disguise.


class Suggestions(NamedTuple):
    """What the form opens with. Where one is None, the form has a default of its own."""

    market: str | None
    classrooms: list[str]
    program: Program | None
    name: str | None = None
    starts_on: date | None = None
    ends_on: date | None = None


class CompetitionForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=100)
    program = forms.ModelChoiceField(
        Program.objects.none(),
        label=_("Program"),
        required=False,
        empty_label=_("None: only for classes that I teach"),
        help_text=_("A program's teachers enter their own classes."),
    )
    classrooms = forms.ModelMultipleChoiceField(
        Classroom.objects.none(),
        label=_("Classes"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )
    starts_on = Day(label=_("First day"))
    ends_on = Day(label=_("Last day"))
    market = forms.ChoiceField(widget=forms.RadioSelect)
    despite_the_key = forms.BooleanField(label=_("Start on this market anyway"), required=False)

    def __init__(self, data: QueryDict | None, teacher: User, suggested: Suggestions) -> None:
        self.options = {option.key: option for option in _market_options(teacher)}
        chosen = self.options.get(suggested.market or "", self.options[Market.Source.PRACTICE])
        initial = {
            "name": suggested.name or _("Stock Market Challenge"),
            "program": suggested.program,
            "classrooms": suggested.classrooms,
            "starts_on": suggested.starts_on or chosen.first_day,
            "ends_on": suggested.ends_on or chosen.last_day,
            "market": chosen.key,
        }
        super().__init__(data, initial=initial)
        self.fields["program"].queryset = teacher.programs.order_by("pk")  # type: ignore[attr-defined]
        self.fields["classrooms"].queryset = teacher.taught()  # type: ignore[attr-defined]
        self.fields["market"].choices = [(key, key) for key in self.options]  # type: ignore[attr-defined]

    def clean(self) -> None:
        option = self.options.get(self.cleaned_data.get("market", ""))
        if option and option.key_was_shown and not self.cleaned_data["despite_the_key"]:
            self.add_error("despite_the_key", KEY_WARNING)

    def chosen_market(self) -> Market | str:
        """A replay, or else "practice" or "live"."""
        option = self.options[self.cleaned_data["market"]]
        return option.replay or option.key


def _market_options(teacher: User) -> list[MarketOption]:
    today = day_of(wall_clock.now())
    monday = today + timedelta(days=(7 - today.weekday()) % 7)
    options = [
        MarketOption(Market.Source.PRACTICE.value, None, monday, monday + TERM),
        MarketOption(Market.Source.LIVE.value, None, monday, monday + TERM),
    ]

    replays = list(access.markets_for(teacher))
    keys_shown = disguises.keys_shown(replays)
    for replay in replays:
        first_day = replay.first_day + timedelta(days=1)  # so that there is a close before it
        last_day = min(first_day + TERM, replay.last_day)
        options.append(MarketOption(str(replay.pk), replay, first_day, last_day, replay.pk in keys_shown))
    return options
