from django import forms
from django.http import QueryDict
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

# Rendering 50 regions takes a third as long as the rest of the page.
_rendered_selects: RevisionCache[SafeString] = RevisionCache(2000)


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
        offer(self.fields["school_id"], placing.schools_of(competition).select_related("region"))
        if competition.program_id:
            offer(self.fields["region"], Region.objects.filter(program=competition.program_id))
            offer(self.fields["division"], Division.objects.filter(program=competition.program_id))

    def region_select(self) -> SafeString:
        return self._select("region")

    def division_select(self) -> SafeString:
        return self._select("division")

    def _select(self, name: str) -> SafeString:
        """Any change to a program's regions or divisions gives its competitions a new `ranks_revision`."""
        is_invalid = name in self.errors
        key = (self.competition.pk, name, self.cleaned_data.get(name), is_invalid, get_language())
        return _rendered_selects.get(key, self.competition.ranks_revision, self[name].as_widget)
