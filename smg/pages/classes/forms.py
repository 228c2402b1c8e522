"""The forms for a student's details, and for sharing and erasing. Those for teams are in `team_forms`."""

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from accounts.models import MAX_NAME, Classroom, User
from smg.coursework import moves
from smg.once.edits import EditForm
from smg.pages.shared.fields import Keys


class StudentForm(EditForm):
    first = forms.CharField(label=_("First name"), max_length=MAX_NAME)
    last = forms.CharField(label=_("Last name or initial"), max_length=MAX_NAME, required=False)
    sis_id = forms.CharField(label=_("School ID"), max_length=MAX_NAME, required=False)

    def __init__(self, data: QueryDict | None, student: User, teacher: User) -> None:
        assert student.classroom is not None
        current = {name: getattr(student, name) for name in ("first", "last", "sis_id", "classroom")}
        super().__init__(data, initial=current)
        self.fields["classroom"] = forms.ModelChoiceField(
            moves.destinations(teacher, student.classroom),
            empty_label=None,
            label=_("Class"),
            help_text=_("Their journal and credit go with them. The portfolio stays with the team."),
        )


class StopSharingForm(forms.Form):
    """Carries the basis of the page's warning about which competitions the class would leave."""

    previewed = forms.CharField(max_length=100, widget=forms.HiddenInput)


class HandOverForm(forms.Form):
    stay_on = forms.BooleanField(label=_("Stay on as a co-teacher"), required=False, initial=True)

    def __init__(self, data: QueryDict | None, classroom: Classroom) -> None:
        super().__init__(data)
        self.fields["to"] = forms.ModelChoiceField(classroom.co_teachers.all(), label=_("Its new teacher"))
        self.order_fields(["to", "stay_on"])


class EraseForm(forms.Form):
    """The keys of the mentions that the page listed, and of those that were checked."""

    previewed = forms.CharField(max_length=100, required=False)
    listed = Keys()
    redact = Keys()


class EraseClassForm(EraseForm):
    name = forms.CharField(
        label=_("Type the class's name to confirm"),
        max_length=MAX_NAME,
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def __init__(self, data: QueryDict | None, classroom: Classroom) -> None:
        super().__init__(data)
        self.classroom = classroom

    def clean_name(self) -> str:
        typed = str(self.cleaned_data["name"])
        if typed.casefold() != self.classroom.name.casefold():
            raise forms.ValidationError(_("Nothing was erased. Type the class's name exactly."))
        return typed
