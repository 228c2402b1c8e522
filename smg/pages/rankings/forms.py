from django import forms
from django.http import QueryDict
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.utils.translation import gettext_lazy as _

from accounts.models import Division, Region, School
from smg.common.cache import RevisionCache
from smg.oversight.programs import placing
from smg.pages.programs.list_forms import division_field, offer, region_field
from smg.pages.shared.fields import Day
from smg.rules.settings import Ranking
from smg.trading.models import Competition

MEASURES = [
    (Ranking.EQUITY, _("By equity")),
    (Ranking.VS_BENCHMARK, _("Against the index")),
]

VISIBLE = ("q", "day", "measure", "region", "division")
FORMS_REMEMBERED = 500

# Nearly everyone gets the same controls, and with 50 regions they take half as long to draw as the rest of the page.
_drawn: RevisionCache[SafeString] = RevisionCache(FORMS_REMEMBERED)


class RankingFilter(forms.Form):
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
    school_id = forms.ModelChoiceField(School.objects.none(), required=False)
    region = region_field(_("Any region"))
    division = division_field(_("Any division"))

    def __init__(self, query: QueryDict, competition: Competition) -> None:
        query = query.copy()
        query.setdefault("measure", competition.rules.ranking)
        super().__init__(query)
        self.competition = competition
        if "school_id" in query:
            offer(self.fields["school_id"], placing.schools_of(competition).select_related("region"))
        if competition.program_id:
            offer(self.fields["region"], Region.objects.filter(program=competition.program_id))
            offer(self.fields["division"], Division.objects.filter(program=competition.program_id))

    def visible_controls(self) -> SafeString:
        """Any change to a program's regions or divisions gives its competitions a new `ranks_revision`."""
        values = tuple(self.data.get(name) for name in VISIBLE)
        key = (self.competition.pk, values, get_language())
        revision = (self.competition.program_id, self.competition.ranks_revision)
        return _drawn.get(key, revision, lambda: render_to_string("rankings/filter_controls.html", {"form": self}))
