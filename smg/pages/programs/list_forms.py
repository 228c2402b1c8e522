"""The two forms around a list of teachers or teams: the search above it, and the change to the checked rows below."""

from functools import cached_property
from typing import TYPE_CHECKING

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.ids import as_id
from accounts.models import Division, Participant, Program, Region, School
from smg.common.widgets import RememberedSelect
from smg.once import previews
from smg.oversight.programs import places
from smg.oversight.programs.kinds import DIVISION, REGION
from smg.oversight.programs.placing import Place
from smg.oversight.programs.search import MAX_TEXT, Search, TeacherState, TeamState
from smg.trading.models import Team

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise

Listed = QuerySet[Participant] | QuerySet[Team]


def region_field(label: "StrOrPromise") -> forms.ModelChoiceField:
    """A select that shows its label as its blank choice. It is empty until it is given to `offer`."""
    return forms.ModelChoiceField(
        Region.objects.none(),
        empty_label=label,
        required=False,
        widget=RememberedSelect({"aria-label": label}),
        error_messages={"invalid_choice": _("That region has been merged or removed. Choose another.")},
    )


def division_field(label: "StrOrPromise") -> forms.ModelChoiceField:
    """Like `region_field`."""
    return forms.ModelChoiceField(
        Division.objects.none(),
        empty_label=label,
        required=False,
        widget=RememberedSelect({"aria-label": label}),
        error_messages={"invalid_choice": _("That division has been merged or removed. Choose another.")},
    )


def _name_field(label: "StrOrPromise") -> forms.CharField:
    widget = forms.TextInput({"placeholder": label, "aria-label": label})
    return forms.CharField(max_length=places.MAX_NAME, required=False, widget=widget)


def offer(field: forms.Field, choices: QuerySet) -> None:
    """Give a ModelChoiceField its choices, once the program is known."""
    assert isinstance(field, forms.ModelChoiceField)
    field.queryset = choices


class ListForm(forms.Form):
    """It has a `region` and a `division` to choose from the program's. Two share a page, so fields have no ids."""

    def __init__(self, data: QueryDict | None, program: Program | None) -> None:
        super().__init__(data, auto_id=False)
        offer(self.fields["region"], REGION.of(program))
        offer(self.fields["division"], DIVISION.of(program))


class SearchForm(ListForm):
    """Reads a list's search from its address."""

    q = forms.CharField(
        max_length=MAX_TEXT,
        required=False,
        widget=forms.SearchInput({"placeholder": _("Name or school"), "aria-label": _("Search")}),
    )
    school_id = forms.ModelChoiceField(School.objects.none(), required=False, widget=forms.HiddenInput)
    region = region_field(_("Any region"))
    division = division_field(_("Any division"))

    def __init__(
        self,
        data: QueryDict,
        program: Program | None,
        schools: QuerySet[School],
        states: type[TeacherState] | type[TeamState],
    ) -> None:
        super().__init__(data, program)
        offer(self.fields["school_id"], schools.select_related("region"))
        self.fields["state"] = forms.TypedChoiceField(
            choices=[("", _("Everyone")), *states.choices],
            coerce=states,
            empty_value=None,
            required=False,
            widget=RememberedSelect({"aria-label": _("Show")}),
        )

    @cached_property
    def search(self) -> Search:
        """A part that is not valid is left out, such as a region that has been merged since a link was made."""
        self.is_valid()
        return Search(
            text=self.cleaned_data.get("q", ""),
            state=self.cleaned_data.get("state"),
            school=self.cleaned_data.get("school_id"),
            region=self.cleaned_data.get("region"),
            division=self.cleaned_data.get("division"),
        )


class CheckedRowsForm(ListForm):
    """Changes the checked rows, or all of them. It refuses if they are no longer the rows that the list showed."""

    all = forms.BooleanField(required=False)
    basis = forms.CharField(max_length=64, required=False)
    school = _name_field(_("Set school"))
    town = _name_field(_("Its town, if needed"))
    region = region_field(_("Set region"))
    division = division_field(_("Set division"))

    nothing_checked: "StrOrPromise"
    needs_a_place = True

    def __init__(self, data: QueryDict | None, program: Program | None, listed: Listed) -> None:
        super().__init__(data, program)
        self.listed = listed
        self.checked = {as_id(pk) for pk in data.getlist("rows")} if data else set()
        self.ids: list[int] = []  # of the rows to change, once the form is valid

    def current_basis(self) -> str:
        """Stands for the whole list, on all of its pages."""
        return previews.basis(_ids_in(self.listed))

    def place(self) -> Place:
        """Where the rows are to go. What was left blank stays as it is."""
        return Place(
            school=self.cleaned_data["school"] or None,
            town=self.cleaned_data["town"],
            region=self.cleaned_data["region"],
            division=self.cleaned_data["division"],
        )

    def clean(self) -> None:
        """Work out `ids`, and check that there is something to do."""
        if self.cleaned_data.get("all"):
            self.ids = _ids_in(self.listed)
            is_as_shown = self.cleaned_data.get("basis") == previews.basis(self.ids)
        else:
            self.ids = _ids_in(self.listed.filter(pk__in=self.checked))
            is_as_shown = len(self.ids) == len(self.checked)

        if not is_as_shown:
            raise forms.ValidationError(
                _("This list has changed since you opened it, so nothing was done. Choose again.")
            )
        if not self.ids:
            raise forms.ValidationError(self.nothing_checked)
        if self.needs_a_place and not self.errors and self.place().is_blank:
            raise forms.ValidationError(_("Give a school, region or division to set."))


class PlaceTeachersForm(CheckedRowsForm):
    nothing_checked = _("Check the teachers to change.")


class ApproveTeachersForm(PlaceTeachersForm):
    needs_a_place = False


class PlaceTeamsForm(CheckedRowsForm):
    nothing_checked = _("Check the teams to change.")


def _ids_in(listed: Listed) -> list[int]:
    return list(listed.order_by("pk").values_list("pk", flat=True))
