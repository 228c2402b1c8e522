"""How figures look on every page. These filters and tags need no {% load %}."""

import secrets
from datetime import date, datetime, timedelta
from fractions import Fraction
from functools import cache
from typing import Any

from django import template
from django.templatetags.static import static
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import capfirst

from accounts.models import Division, Program, Region
from smg.common import bulk
from smg.market import wall_clock
from smg.market.live import naming
from smg.pages.shared.glossary import TERMS
from smg.rules.bonds import yield_to_maturity
from smg.rules.money import TICKS_PER_DOLLAR, Cents, money_text, percent_decimal, price_text, rate_text, to_cents
from smg.rules.prices import Quote

register = template.Library()
register.filter("money", money_text)
register.filter("price", price_text)
register.filter("rate", rate_text)
register.filter("dollars", lambda amount: money_text(to_cents(amount)).removesuffix(".00"))
register.filter("plain", lambda number: f"{number.normalize():,f}")
register.filter("abs", lambda number: abs(number))
register.simple_tag(naming.source_name, name="price_source")
register.simple_tag(naming.benchmark_name, name="feed_benchmark")


def _signed(sign: Any, text: str) -> SafeString:
    """Gain and loss differ by sign and arrow as well as by color."""
    if not sign:
        return format_html('<span class="flat">{}</span>', text)
    return format_html('<span class="{}">{}{}</span>', *(("up", "+") if sign > 0 else ("down", "−")), text)


@register.filter
def gain(cents: Cents) -> SafeString:
    return _signed(cents, money_text(abs(cents)))


@register.filter
def change(ratio: Fraction | None) -> SafeString:
    if ratio is None:
        return _signed(0, "–")
    percent = percent_decimal(ratio, 2)
    return _signed(percent, f"{abs(percent):,}%")


@register.filter
def cash_flow(cents: Cents) -> str:
    return f"+{money_text(cents)}" if cents > 0 else money_text(cents)


@register.filter
def day(value: date) -> str:
    return dateformat.format(timezone.localtime(value) if isinstance(value, datetime) else value, "D, M j, Y")


@register.filter
def month_and_day(value: date) -> str:
    return f"{value:%b} {value.day}"


@register.filter
def moment(instant: datetime) -> str:
    return dateformat.format(timezone.localtime(instant), "D, M j, g:i a") + " ET"


@register.filter
def age(instant: datetime) -> str:
    minutes = (wall_clock.now() - instant) // timedelta(minutes=1)
    return "Just now" if minutes < 1 else f"{minutes} min ago" if minutes < 90 else moment(instant)


@register.filter
def yearly_yield(quote: Quote) -> str:
    """What a bond earns a year if it is bought at this price and kept."""
    if quote.priced_on is None or quote.ended:
        return "–"
    return f"{yield_to_maturity(quote.listing, quote.priced_on, float(quote.price) / TICKS_PER_DOLLAR):.2%}"


@register.filter
def amount(listing: Any, quantity: int) -> str:
    return str(listing.amount_text(abs(quantity)))


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    return format_html('<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', static("smg/icons.svg"), name)


@register.simple_tag(takes_context=True)
def menu_link(context: Any, label: str, picture: str, route: str, *arguments: Any) -> SafeString:
    url = reverse(route, args=arguments)
    current = "page" if context["request"].path == url else "false"
    return format_html('<a href="{}" aria-current="{}">{}<span>{}</span></a>', url, current, icon(picture), label)


@register.simple_tag
def term(name: str, shown: str = "") -> SafeString:
    """A word that opens its meaning where it stands."""
    return format_html(
        '<button type="button" class="term" popovertarget="{0}">{1}</button><span class="meaning" id="{0}" popover>'
        "<strong>{2}</strong> {3}</span>",
        f"term-{secrets.token_hex(4)}",
        shown or capfirst(name),
        capfirst(name),
        TERMS[name],
    )


@register.simple_tag(takes_context=True)
def explained(context: Any, figure: str, text: str) -> SafeString:
    """A figure that opens into its arithmetic."""
    url = reverse("explain", args=[context["team"].pk, figure])
    return format_html('<a class="explained" href="{}" title="Explain this number">{}</a>', url, text)


@register.filter
def places(moved: int | None) -> SafeString:
    return _signed(moved, "New" if moved is None else f"{abs(moved):,}")


@register.simple_tag(takes_context=True)
def tab(context: Any, label: str, route: str) -> SafeString:
    url = reverse(route, args=[context["competition"].pk])
    return format_html(
        '<a href="{}" aria-current="{}">{}</a>', url, str(context["request"].path.startswith(url)).lower(), label
    )


@register.simple_tag
def label_options(kind: str, program: Program | int | None, chosen: str) -> SafeString:
    """A program's regions or divisions, for a select."""
    key = program.pk if isinstance(program, Program) else program or 0
    labels = sorted(bulk.select(Region if kind == "region" else Division, ("id", "name"), program=key))
    options = (
        f'<option value="{pk}"{" selected" * (str(pk) == chosen)}>{escape(name)}</option>' for pk, name in labels
    )
    return mark_safe("".join(options))
