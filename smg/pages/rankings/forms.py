from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from smg.oversight.programs import placing
from smg.pages.programs.lists import PlaceFilter
from smg.pages.shared.fields import Day
from smg.rules.settings import Ranking
from smg.trading.models import Competition

MEASURES = [
    (Ranking.EQUITY, _("By equity")),
    (Ranking.VS_BENCHMARK, _("Against the index")),
]


class RankingFilter(PlaceFilter):
    """Reads which ranking is wanted from the page's address."""

    q = forms.CharField(
        max_length=100,
        required=False,
        widget=forms.SearchInput({"placeholder": _("Team or school"), "aria-label": _("Team or school")}),
    )
    day = Day(required=False, widget=forms.DateInput({"type": "date", "aria-label": _("Day")}))
    measure = forms.TypedChoiceField(
        choices=MEASURES,
        coerce=Ranking,
        required=False,
        widget=forms.Select({"aria-label": _("Measure")}),
    )
    school = forms.CharField(max_length=100, required=False)  # every school of this name

    def __init__(self, query: QueryDict, competition: Competition) -> None:
        query = query.copy()
        query.setdefault("measure", competition.rules.ranking)
        super().__init__(query, competition.program_id, placing.schools_of(competition))
