"""A drop-down list that is drawn once, and then remembered."""

from django import forms
from django.forms.renderers import BaseRenderer
from django.utils.safestring import SafeString

from smg.common.cache import RevisionCache

LISTS_REMEMBERED = 1000

_drawn: RevisionCache[SafeString] = RevisionCache(LISTS_REMEMBERED)


class RememberedSelect(forms.Select):
    """Django draws each option from a template of its own, which is slow for a long list or on a busy page.

    The choices are a flat list, with no groups.
    """

    def render(
        self, name: str, value: object, attrs: dict[str, str | bool] | None = None, renderer: BaseRenderer | None = None
    ) -> SafeString:
        """It is filed under all that its markup depends on, in the reader's language, so it cannot go out of date."""
        chosen = None if value is None else str(value)
        choices = tuple((str(choice), str(label)) for choice, label in self.choices)
        attributes = {
            attribute: setting if isinstance(setting, bool) else str(setting)
            for attribute, setting in self.build_attrs(self.attrs, attrs).items()
        }
        key = (name, chosen, tuple(attributes.items()))
        return _drawn.get(key, choices, lambda: forms.Select(attributes, choices).render(name, chosen))
