"""A drop-down list for pages that are redrawn at every move."""

from functools import lru_cache

from django import forms
from django.forms.renderers import BaseRenderer
from django.utils.safestring import SafeString

Pairs = tuple[tuple[str, str | bool], ...]


class RememberedSelect(forms.Select):
    """Django draws each option from a template of its own, which took a sixth of the console's time."""

    def render(
        self, name: str, value: object, attrs: dict[str, str | bool] | None = None, renderer: BaseRenderer | None = None
    ) -> SafeString:
        choices = tuple((str(choice), str(label)) for choice, label in self.choices)
        attributes = tuple(self.build_attrs(self.attrs, attrs).items())
        return _drawn(name, None if value is None else str(value), choices, attributes)


@lru_cache(500)
def _drawn(name: str, value: str | None, choices: Pairs, attributes: Pairs) -> SafeString:
    """Its arguments are all that the markup depends on, so what is remembered cannot go out of date."""
    return forms.Select(dict(attributes), choices).render(name, value)
