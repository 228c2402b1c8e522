"""The three ways to give a replay market its prices, and the answers to its preview."""

import re

from django import forms
from django.http import QueryDict
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from smg.market.models import Build, Market
from smg.market.replay.proposals import Choices
from smg.pages.shared.fields import Day

CSV_PICKER = forms.FileInput({"accept": ".csv,.txt,.tsv"})
ANSWER_FIELD = re.compile(r"answer\.(?P<place>[0-9]{1,4})\.(?P<key>[^.]+)")
ANSWERS = ("0", "1", "2", "3")  # no question has more than four choices


class ManyFiles(forms.FileInput):
    allow_multiple_selected = True


class UploadForm(forms.Form):
    name = forms.CharField(
        label=_("Name"),
        max_length=Market.LONGEST_NAME,
        help_text=_("Only you see this, so it can give the year away."),
    )
    securities = forms.FileField(label=_("Securities file"), widget=CSV_PICKER)
    prices = forms.FileField(label=_("Prices file"), widget=CSV_PICKER)
    actions = forms.FileField(
        label=_("Actions file"),
        widget=CSV_PICKER,
        required=False,
        allow_empty_file=True,
        help_text=_("Leave it out only if there were no dividends or splits."),
    )


class FetchForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=Market.LONGEST_NAME)
    symbols = forms.CharField(
        label=_("Symbols"),
        max_length=4000,
        widget=forms.Textarea({"rows": 4}),
        help_text=format_lazy(_("Up to {most}, separated by spaces or commas."), most=Build.MAX_SYMBOLS),
    )
    first_day = Day(label=_("First day"))
    last_day = Day(label=_("Last day"))

    def clean_symbols(self) -> list[str]:
        typed: str = self.cleaned_data["symbols"]
        return typed.replace(",", " ").split()


class DownloadsForm(forms.Form):
    name = forms.CharField(label=_("Name"), max_length=Market.LONGEST_NAME)
    benchmark = forms.FileField(
        label=_("Benchmark"),
        widget=CSV_PICKER,
        help_text=_("An index such as the S&P 500, or a fund that follows one."),
    )
    prices = forms.Field(
        label=_("Price files"),
        widget=ManyFiles(CSV_PICKER.attrs),
        help_text=_("Choose them all at once. You can check each one's symbol on the next page."),
    )


def read_choices(sent: QueryDict, securities: int) -> dict[int, Choices]:
    """What a preview sent, by each security's place in its list.

    This is no Django form, since which questions there are depends on the answers. Each security has the fields
    `symbol.PLACE` and `keep.PLACE`, and `answer.PLACE.KEY` for each question.
    """
    choices = {
        place: Choices(symbol=sent.get(f"symbol.{place}"), left_out=f"keep.{place}" not in sent)
        for place in range(securities)
    }
    for name in sent:
        field = ANSWER_FIELD.fullmatch(name)
        answer = sent.get(name, "")
        if field and answer in ANSWERS and int(field["place"]) in choices:
            choices[int(field["place"])].answers[field["key"]] = int(answer)
    return choices
