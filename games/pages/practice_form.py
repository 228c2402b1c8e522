"""What can be chosen for a game that is practiced alone."""

from django import forms
from django.http import QueryDict

from games.engine.about import About, Options
from games.pages.wording import words


class PracticeForm(forms.Form):
    """A list for each option of a whole-class game that has choices. One that is not sent keeps its preset."""

    def __init__(self, about: About, data: QueryDict | None = None) -> None:
        super().__init__(data, initial=about.settle(about.practice), auto_id=f"{about.slug}-%s")
        for name, option in about.options.items():
            if about.whole_class and option.choices and not option.secret:
                choices = [(value, words(label)) for value, label in option.choices.items()]
                self.fields[name] = forms.ChoiceField(label=words(option.label), choices=choices, required=False)

    def options(self) -> Options:
        return {name: value for name, value in self.cleaned_data.items() if value}
