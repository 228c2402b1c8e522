"""A form field for the rows of a list that were shown or checked."""

from django import forms


class Keys(forms.MultipleChoiceField):
    """Any number of values under one name. The service decides which of them still mean something."""

    widget = forms.MultipleHiddenInput

    def __init__(self) -> None:
        super().__init__(required=False)

    def valid_value(self, value: object) -> bool:
        return True
