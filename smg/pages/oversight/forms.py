"""The form that most of oversight builds on."""

from django import forms
from django.utils.translation import gettext_lazy as _


class ReasonForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        help_text=_("It goes in the log, and the teams concerned can read it."),
        max_length=500,
    )


class ConfirmationForm(ReasonForm):
    """`basis` stands for what the page showed. The service does nothing if that has changed."""

    basis = forms.CharField(max_length=64, required=False)
