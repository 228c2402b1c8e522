"""Starting and joining a program, and the forms on its own page."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from smg.oversight.programs import membership, places

MAX_PASTED = 20_000


class NewProgramForm(forms.Form):
    name = forms.CharField(label=_("Name of the program"), max_length=places.MAX_NAME)


class JoinForm(forms.Form):
    code = forms.CharField(label=_("Code from your coordinator"), max_length=20)
    school = forms.CharField(label=_("Your school"), max_length=places.MAX_NAME)
    town = forms.CharField(
        label=_("Its town"),
        help_text=_("Only if another school has the same name."),
        max_length=places.MAX_NAME,
        required=False,
    )


class InvitationForm(forms.Form):
    role = forms.ChoiceField(choices=[(role.value, role.label) for role in membership.ROLES_TO_INVITE])


class Lines(forms.CharField):
    """Names typed one to a line. Its cleaned value is the list of lines."""

    def __init__(self, **options: Any) -> None:
        super().__init__(
            help_text=_("One to a line."),
            max_length=MAX_PASTED,
            required=False,
            widget=forms.Textarea({"rows": 2}),
            **options,
        )

    def clean(self, value: str | None) -> list[str]:
        text: str = super().clean(value)
        return text.splitlines()


class NewLabelsForm(forms.Form):
    """It only adds, so that an old page can undo nothing."""

    regions = Lines(label=_("Add regions"))
    divisions = Lines(label=_("Add divisions"))


class RemovalForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("It goes in each competition's log."),
        max_length=500,
        required=False,
    )
    basis = forms.CharField(max_length=64, required=False)
