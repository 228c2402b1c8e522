"""The small forms on a team's pages."""

from collections.abc import Sequence

from django import forms
from django.http import QueryDict
from django.utils import dateformat
from django.utils.translation import gettext as _

from smg.rules.schedule import Session


class SeenForm(forms.Form):
    """Its button carries the time of the newest notice that the page showed."""

    through = forms.DateTimeField()


class PeriodForm(forms.Form):
    """Chooses two closes. With no `first` the period runs from the start, and with no `last` until now."""

    def __init__(self, query: QueryDict, closes: Sequence[Session]) -> None:
        by_day = {close.day.isoformat(): close for close in closes}
        self.first = by_day.get(query.get("from", ""))
        self.last = by_day.get(query.get("to", ""))
        if self.first and self.last and self.first.day > self.last.day:
            self.first, self.last = sorted([self.first, self.last])
        super().__init__({"from": _value(self.first), "to": _value(self.last)})

        # They are not declared on the class, since `from` is a keyword in Python.
        choices = [(_value(close), _label(close)) for close in closes]
        self.fields["from"] = forms.ChoiceField(
            label=_("From"), choices=[("", _("The start")), *choices], required=False
        )
        self.fields["to"] = forms.ChoiceField(label=_("To"), choices=[("", _("Now")), *choices], required=False)


def _value(close: Session | None) -> str:
    return close.day.isoformat() if close else ""


def _label(close: Session) -> str:
    return _("The close on {day}").format(day=dateformat.format(close.day, "D, M j"))
