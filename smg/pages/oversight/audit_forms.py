"""The forms for what can be done to a team. They share their fields, since the audit page has one set of boxes."""

from django import forms
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from smg.oversight import audits
from smg.pages.oversight.forms import ConfirmationForm
from smg.trading import interventions
from smg.trading.models import Team


class TeamActionForm(ConfirmationForm):
    name = forms.CharField(label=_("New name, to rename it"), max_length=100, required=False)

    uses_the_name = False

    def clean_name(self) -> str:
        """A name that was typed before another button was pressed is not silently dropped."""
        name: str = self.cleaned_data["name"]
        if name and not self.uses_the_name:
            raise forms.ValidationError(_("Press Rename to use this name, or clear it first."))
        return name

    def carry_out(self, team: Team, by: User) -> None:
        raise NotImplementedError


class RenameForm(TeamActionForm):
    uses_the_name = True

    def carry_out(self, team: Team, by: User) -> None:
        interventions.rename(team, by, self.cleaned_data["reason"], self.cleaned_data["name"])


class MarkAuditedForm(TeamActionForm):
    def carry_out(self, team: Team, by: User) -> None:
        audits.mark_audited_as_shown(team, by, self.cleaned_data["reason"], self.cleaned_data["basis"])


class WarnForm(TeamActionForm):
    def carry_out(self, team: Team, by: User) -> None:
        interventions.warn(team, by, self.cleaned_data["reason"])


class DisqualifyForm(TeamActionForm):
    def carry_out(self, team: Team, by: User) -> None:
        interventions.disqualify(team, by, self.cleaned_data["reason"])


class ReinstateForm(TeamActionForm):
    def carry_out(self, team: Team, by: User) -> None:
        interventions.reinstate(team, by, self.cleaned_data["reason"])
