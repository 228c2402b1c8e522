"""What the lists of teachers and of teams share: filtering one, and changing the rows that are ticked."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from accounts.ids import as_id
from accounts.models import Division, Region, School
from smg.once import previews
from smg.oversight import programs


class PlaceForm(forms.Form):
    """A form with a program's regions and divisions to choose from."""

    def __init__(self, data: QueryDict | None, program: int | None) -> None:
        super().__init__(data)
        for name, labels in (("region", Region), ("division", Division)):
            self.fields[name] = forms.ModelChoiceField(
                labels.objects.filter(program=program or 0),
                required=False,
                error_messages={"invalid_choice": f"That {name} has been merged or removed. Choose another."},
            )

    def filled_in(self, *names: str) -> dict[str, Any]:
        """The values of those fields that are valid and not blank."""
        self.is_valid()
        return {name: self.cleaned_data[name] for name in names if self.cleaned_data.get(name)}


class PlaceFilter(PlaceForm):
    """Reads a list's filters from its address."""

    q = forms.CharField(max_length=100, required=False)

    def __init__(self, data: QueryDict, program: int | None, schools: QuerySet[School]) -> None:
        super().__init__(data, program)
        self.fields["school_id"] = forms.ModelChoiceField(schools.select_related("region"), required=False)

    def places(self) -> dict[str, Any]:
        found = self.filled_in("region", "division")
        if school := self.cleaned_data.get("school_id"):
            found["school"] = school
        return found


class ListFilter(PlaceFilter):
    state = forms.CharField(max_length=20, required=False)

    def __init__(
        self, data: QueryDict, program: int | None, schools: QuerySet[School], states: programs.States
    ) -> None:
        super().__init__(data, program, schools)
        self.states = states

    def given(self) -> dict[str, Any]:
        return self.places() | self.filled_in("q", "state")

    def in_words(self) -> dict[str, str]:
        return programs.list_filters_in_words(self.given(), self.states)


def _ids_in(listed: QuerySet[Any]) -> list[int]:
    return list(listed.order_by("pk").values_list("pk", flat=True))


def basis_of_list(listed: QuerySet[Any]) -> str:
    return previews.basis(_ids_in(listed))


class BulkForm(PlaceForm):
    """Once it is valid, `ids` has the rows to change: only ones that the list both showed and still holds."""

    all = forms.BooleanField(required=False)
    basis = forms.CharField(max_length=64, required=False)
    school = forms.CharField(max_length=100, required=False)
    town = forms.CharField(max_length=100, required=False)
    approved = forms.BooleanField(required=False)

    def __init__(self, data: QueryDict | None, program: int | None, listed: QuerySet[Any], noun: str) -> None:
        super().__init__(data, program)
        self.listed = listed
        self.noun = noun
        self.ticked = {as_id(pk) for pk in data.getlist("rows")} if data else set()
        self.ids: list[int] = []

    def place(self) -> dict[str, Any]:
        return self.filled_in("school", "town", "region", "division")

    def clean(self) -> None:
        if self.cleaned_data.get("all"):
            self.ids = _ids_in(self.listed)
            as_shown = self.cleaned_data.get("basis") == previews.basis(self.ids)
        else:
            self.ids = _ids_in(self.listed.filter(pk__in=self.ticked))
            as_shown = len(self.ids) == len(self.ticked)
        if not as_shown:
            raise forms.ValidationError("This list has changed since you opened it, so nothing was done. Choose again.")
        if not self.ids:
            raise forms.ValidationError(f"Tick the {self.noun} to change.")
        if not self.errors and not self.place() and not self.cleaned_data.get("approved"):
            raise forms.ValidationError("Give a school, region or division to set.")
