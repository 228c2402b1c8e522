"""What board templates draw with: `{% load boards %}`."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from string import ascii_uppercase
from typing import Any
from urllib.parse import urlencode

from django import template
from django.templatetags.static import static
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from games.engine.about import About
from games.engine.moves import Argument
from games.engine.words import Figure, Money, series
from games.pages import wording
from smg.common.widgets import RememberedSelect

register = template.Library()

SEAT_LETTERS = [*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase)]
SEAT_COLORS = 6
TOKENS = [
    format_html('<b class="token seat-{}" aria-hidden="true">{}</b>', seat % SEAT_COLORS, letter)
    for seat, letter in enumerate(SEAT_LETTERS)
]

# Where a die's spots are, in a square of side 10.
CENTER_SPOT = (5, 5)
PAIRED_SPOTS = [(2.5, 2.5), (7.5, 7.5), (7.5, 2.5), (2.5, 7.5), (2.5, 5), (7.5, 5)]

# Words and figures


@register.filter
def words(said: Figure) -> str:
    """Something that a game says, or a line of its TOML files, in the reader's language."""
    return wording.words(said)


@register.filter
def named(said: Figure, names: Sequence[str]) -> SafeString:
    """Like `words`, for something that may name a seat."""
    return wording.with_bold_names(said, names)


@register.filter
def listed(things: Iterable[Figure], separator: str = ", ") -> str:
    """Like `words`, for several things in a row."""
    return wording.words(series(things, separator))


@register.filter
def dollars(amount: int) -> str:
    return wording.words(Money(amount))


@register.filter
def figure(amount: int, about: About) -> str:
    """An amount in the game's own unit."""
    return wording.words(about.figure(amount))


@register.filter
def signed(amount: int) -> str:
    """Such as +1,200 or −40."""
    return f"{amount:+,}".replace("-", "−")


@register.filter
def at(things: Any, key: Argument) -> Any:
    """An item of a list or dictionary, where the key is a variable: `names|at:seat`."""
    return things[key]


# Controls


@register.simple_tag
def does(name: str, form: str = "moves", **args: Argument) -> SafeString:
    """The attributes that make a button play a move. The fields of its form give the move's other arguments."""
    return format_html('form="{}" name="move" value="{}?{}"', form, name, urlencode(args))


@register.filter
def query(args: Mapping[str, Argument]) -> str:
    """A move's arguments as they follow its name in a button's value."""
    return urlencode(args)


@register.simple_tag(takes_context=True)
def select(
    context: template.Context, name: str, choices: Mapping[Argument, Figure] | Iterable[Argument], **attributes: str
) -> SafeString:
    """A drop-down list for one of a move's arguments: `{% select "side" v.sides id="side" aria_label=_("Side") %}`.

    Give it a label for each value, or values that are their own labels.
    """
    labels = choices if isinstance(choices, Mapping) else {value: value for value in choices}
    widget = RememberedSelect(
        attrs={attribute.replace("_", "-"): value for attribute, value in attributes.items()},
        choices=[(value, wording.with_names(label, context["names"])) for value, label in labels.items()],
    )
    return widget.render(name, None)


# Pictures


@register.filter
def token(seat: int) -> SafeString:
    """A seat's pawn: its color, and a letter for those who cannot tell colors apart."""
    return TOKENS[seat]


@register.simple_tag(takes_context=True)
def picture(context: template.Context, name: str) -> SafeString:
    """A symbol from the game's own SLUG.svg."""
    return _picture(context["about"].slug, name)


@cache
def _picture(slug: str, name: str) -> SafeString:
    """A board can have fifty of them."""
    sheet = static(f"games/{slug}.svg")
    return format_html('<svg class="picture" aria-hidden="true"><use href="{}#{}"/></svg>', sheet, name)


@register.filter
def die(face: int) -> SafeString:
    """A picture of a die that shows this face."""
    pairs, is_odd = divmod(face, 2)
    spots: list[tuple[float, float]] = PAIRED_SPOTS[: 2 * pairs]
    if is_odd:
        spots.append(CENTER_SPOT)
    circles = format_html_join("", '<circle cx="{}" cy="{}" r="1"/>', spots)
    label = _("Die: {face}").format(face=face)
    return format_html('<svg class="die" viewBox="0 0 10 10" role="img" aria-label="{}">{}</svg>', label, circles)
