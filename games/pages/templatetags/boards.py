"""What board templates draw with."""

from typing import Any
from urllib.parse import urlencode

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe

from games.engine.money import dollars
from games.pages import wording

register = template.Library()
register.filter("dollars", dollars)
register.filter("words", wording.words)
register.filter("named", wording.with_bold_names)
register.filter("query", urlencode)
LETTERS = "ABCDEF"
TOKENS = [f'<b class="token seat-{seat}" aria-hidden="true">{letter}</b>' for seat, letter in enumerate(LETTERS)]


@register.filter
def at(things: Any, key: Any) -> Any:
    return things[key]


@register.filter
def token(seat: int) -> SafeString:
    """A seat's pawn: its color, and a letter for those who cannot tell colors apart."""
    return mark_safe(TOKENS[seat])


@register.filter
def signed(amount: int) -> str:
    return f"{amount:+,}".replace("-", "−")


@register.filter
def figure(score: int, about: Any) -> str:
    return wording.words(about.figure(score))


@register.simple_tag
def does(name: str, **args: Any) -> SafeString:
    """A button's attributes. The fields of its form give the move's other arguments."""
    return format_html('form="{}" name="move" value="{}"', args.pop("form", "moves"), f"{name}?{urlencode(args)}")


@register.simple_tag(takes_context=True)
def picture(context: Any, name: str) -> SafeString:
    """From the game's own sheet of symbols."""
    sheet = static(f"games/{context['about'].slug}.svg")
    return format_html('<svg class="picture" aria-hidden="true"><use href="{}#{}"/></svg>', sheet, name)


@register.filter
def die(face: int) -> SafeString:
    spots = [(5, 5)] * (face % 2) + [(2.5, 2.5), (7.5, 7.5), (7.5, 2.5), (2.5, 7.5), (2.5, 5), (7.5, 5)][
        : face // 2 * 2
    ]
    drawn = mark_safe("".join(f'<circle cx="{x}" cy="{y}" r="1"/>' for x, y in spots))
    return format_html('<svg class="die" viewBox="0 0 10 10" role="img" aria-label="Die: {}">{}</svg>', face, drawn)
