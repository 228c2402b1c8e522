"""A security's stored text in the reader's language. This filter needs no {% load %}."""

from django import template
from django.utils.translation import gettext

register = template.Library()


@register.filter
def translated(text: str) -> str:
    """A description or an exchange's name. Only the site's own have translations, so any other is shown as it is.

    Unlike {% translate variable %}, this does not read a percent sign as a placeholder.
    """
    return gettext(text)
