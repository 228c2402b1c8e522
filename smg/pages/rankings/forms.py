from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import Division, Region, School
from smg.common.cache import RevisionCache
from smg.common.widgets import RememberedSelect
from smg.oversight.programs import placing
from smg.pages.programs.list_forms import division_field, offer, region_field
from smg.pages.shared.fields import Day
from smg.rules.settings import Ranking
from smg.trading.models import Competition

MEASURES = [
    (Ranking.EQUITY, _("By equity")),
    (Ranking.VS_BENCHMARK, _("Against the index")),
]

LISTS_REMEMBERED = 500

# With 50 regions, reading them for every request would add a quarter to the page's time.
_choices: RevisionCache[list[tuple[str, str]]] = RevisionCache(LISTS_REMEMBERED)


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
        widget=RememberedSelect({"aria-label": _("Measure")}),
    )
    school = forms.CharField(max_length=100, required=False)  # every school of this name
    school_id = forms.ModelChoiceField(School.objects.none(), required=False)
    region = region_field(_("Any region"))
    division = division_field(_("Any division"))

    def __init__(self, query: QueryDict, competition: Competition) -> None:
        query = query.copy()
        query.setdefault("measure", competition.rules.ranking)
        super().__init__(query)
        if "school_id" in query:
            offer(self.fields["school_id"], placing.schools_of(competition).select_related("region"))
        if competition.program_id:
            self._offer_places("region", Region.objects.filter(program=competition.program_id), competition)
            self._offer_places("division", Division.objects.filter(program=competition.program_id), competition)

    def _offer_places(self, name: str, places: QuerySet[Region] | QuerySet[Division], competition: Competition) -> None:
        """Any change to a program's regions or divisions gives its competitions a new `ranks_revision`."""
        field = self.fields[name]
        offer(field, places)
        field.widget.choices = _choices.get(
            key=(competition.program_id, name),
            revision=competition.ranks_revision,
            compute=lambda: [(str(value), label) for value, label in field.widget.choices],
        )
