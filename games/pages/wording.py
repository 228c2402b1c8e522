"""The one place where what a game says is put into the reader's language."""

import re
from collections.abc import Sequence

from django.utils import translation
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe

from games.engine.words import Figure, in_words

SEAT = re.compile(r"@(\d)")


def words(said: Figure) -> str:
    """Plain text, for something that names no seat."""
    return in_words(said, translation)


def with_names(said: Figure, names: Sequence[str]) -> str:
    """Plain text, with each seat's name."""

    def name(found: re.Match[str]) -> str:
        seat = int(found[1])
        return names[seat] if seat < len(names) else found[0]

    return SEAT.sub(name, words(said))


def with_bold_names(said: Figure, names: Sequence[str]) -> SafeString:
    """HTML, with each seat's name in bold."""

    def bold_name(found: re.Match[str]) -> str:
        return format_html("<b>{}</b>", with_names(found[0], names))

    return mark_safe(SEAT.sub(bold_name, escape(words(said))))
