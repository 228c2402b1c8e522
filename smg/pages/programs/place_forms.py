"""The forms on the page of a region, division or school."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import Division, Program, Region, School
from smg.once.edits import EditForm
from smg.oversight.programs import places
from smg.oversight.programs.kinds import Record, kind_of
from smg.oversight.programs.search import MAX_TEXT

CHOOSE_ONE = {
    Region: _("Choose the region that stays"),
    Division: _("Choose the division that stays"),
    School: _("Choose the school that stays"),
}
OTHER_IS_GONE = {
    Region: _("The other region has been merged or removed. Choose another."),
    Division: _("The other division has been merged or removed. Choose another."),
    School: _("The other school has been merged or removed. Choose another."),
}


class SchoolSearchForm(forms.Form):
    q = forms.CharField(max_length=MAX_TEXT, required=False)


class RenameForm(EditForm):
    name = forms.CharField(
        label=_("Name"),
        help_text=_("Its teachers and teams stay with it."),
        max_length=places.MAX_NAME,
    )


class SchoolForm(RenameForm):
    town = forms.CharField(
        label=_("Town"),
        help_text=_("To tell it from a namesake."),
        max_length=places.MAX_NAME,
        required=False,
    )

    def __init__(self, data: QueryDict | None, program: Program, school: School) -> None:
        super().__init__(data, initial={"name": school.name, "town": school.town, "region": school.region_id})
        self.fields["region"] = forms.ModelChoiceField(
            program.regions.all(),
            label=_("Region"),
            empty_label=_("Not set"),
            required=False,
        )


def edit_form(data: QueryDict | None, program: Program, record: Record) -> RenameForm:
    if isinstance(record, School):
        return SchoolForm(data, program, record)
    return RenameForm(data, initial={"name": record.name})


class PlaceChoice(forms.ModelChoiceField):
    def label_from_instance(self, obj: Record) -> str:
        return places.full_name(obj)


class MergeChoiceForm(forms.Form):
    """Chooses the place that stays, from the program's others of the same kind."""

    def __init__(self, data: QueryDict | None, program: Program, record: Record) -> None:
        super().__init__(data)
        same_kind = places.find_schools(program) if isinstance(record, School) else kind_of(record).of(program)
        self.others = same_kind.exclude(pk=record.pk)
        self.fields["into"] = PlaceChoice(
            self.others,
            label=_("Merge it into"),
            empty_label=CHOOSE_ONE[type(record)],
            error_messages={"invalid_choice": OTHER_IS_GONE[type(record)]},
        )


class MergeForm(forms.Form):
    """Confirms the preview of a merge."""

    basis = forms.CharField(max_length=64, required=False)
