from typing import Any

from django import template
from django.utils.html import format_html
from django.utils.safestring import SafeString

from smg.once.forms import KEY_FIELD, new_key

register = template.Library()


@register.simple_tag(takes_context=True)
def form_key(context: Any) -> SafeString:
    """Goes in every form that is posted: the token against forgery, and this form's one-use key."""
    return format_html(
        '<input type="hidden" name="csrfmiddlewaretoken" value="{}"><input type="hidden" name="{}" value="{}">',
        context.get("csrf_token", ""),
        KEY_FIELD,
        new_key(),
    )
