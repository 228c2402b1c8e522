"""The part of the ticket that says what price an order waits for, and for how long."""

from collections.abc import Mapping
from datetime import date
from decimal import Decimal
from typing import Any, NamedTuple

from django import forms
from django.db.models import TextChoices
from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from smg.pages.shared.fields import Day, Number
from smg.pages.shared.formats import day
from smg.rules.money import MAX_PRICE_DOLLARS, price_decimal, rate_text, to_price
from smg.rules.orders import NO_CONDITIONS, Conditions
from smg.rules.standing import to_trail
from smg.trading.models import Order

# An order never outlasts its competition. With this as its last day, it follows the end if the end is moved.
NO_LAST_DAY = date.max


class OrderKind(TextChoices):
    ORDINARY = "ordinary", _("Market or limit (one try)")
    WAITING_LIMIT = "waiting_limit", _("Limit that waits")
    STOP = "stop", _("Stop")
    STOP_LIMIT = "stop_limit", _("Stop-limit")
    TRAILING = "trailing", _("Trailing stop")


class Lasts(TextChoices):
    TO_THE_END = "end", _("Until the competition ends")
    TO_A_DAY = "day", _("Until a day that I choose")
    ONE_DAY = "one_day", _("For one trading day only")


class FieldsOfKind(NamedTuple):
    required: tuple[str, ...] = ()
    optional: tuple[str, ...] = ()


FIELDS_OF: dict[str, FieldsOfKind] = {
    OrderKind.ORDINARY: FieldsOfKind(optional=("limit",)),
    OrderKind.WAITING_LIMIT: FieldsOfKind(required=("limit",)),
    OrderKind.STOP: FieldsOfKind(required=("stop",)),
    OrderKind.STOP_LIMIT: FieldsOfKind(required=("stop", "limit")),
    OrderKind.TRAILING: FieldsOfKind(required=("trail",), optional=("limit",)),
}
PROMPTS = {
    "stop": _("Now type the stop price."),
    "trail": _("Now type the trail, such as 5%."),
    "limit": _("Now type the limit price."),
    "until": _("Now choose the last day."),
}


class Price(Number):
    def __init__(self, *, label: Promise, too_low: Promise, help_text: Promise | str = "") -> None:
        super().__init__(
            label=label,
            help_text=help_text,
            required=False,
            min_value=Decimal("0.0001"),
            max_value=MAX_PRICE_DOLLARS,
            decimal_places=4,
            error_messages={"min_value": too_low},
        )

    def to_python(self, value: Any) -> Any:
        if "%" in str(value):
            raise forms.ValidationError(_("Type a price in dollars, such as $90, and not a percent."))
        return super().to_python(value)


class ConditionsForm(forms.Form):
    """The page shows only the fields of the chosen kind, so whatever was left in the others is ignored."""

    kind = forms.ChoiceField(label=_("Kind of order"), choices=OrderKind)
    stop = Price(label=_("Stop price"), too_low=_("A stop price must be above $0."))
    trail = Number(label=_("Trail (%)"), required=False, decimal_places=4)
    limit = Price(
        label=_("Limit price"),
        help_text=_("The most you will pay, or the least you will take."),
        too_low=_("A limit must be above $0. Leave it empty to take any price."),
    )
    lasts = forms.ChoiceField(label=_("How long does it wait?"), choices=Lasts)
    until = Day(
        label=_("Last day"),
        required=False,
        error_messages={"invalid": _("Choose a day, or type one such as 10/30/2026.")},
    )

    def __init__(self, sent: Mapping[str, str], *, today: date) -> None:
        self.today = today
        self.asks_for_stop_and_trail = "kind" not in sent and bool(sent.get("stop") and sent.get("trail"))

        values = {"kind": _kind_implied_by(sent), "lasts": Lasts.TO_A_DAY if sent.get("until") else Lasts.TO_THE_END}
        values.update(sent)
        self.is_standing = values["kind"] != OrderKind.ORDINARY
        self.required_fields, optional_fields = FIELDS_OF.get(values["kind"], FieldsOfKind())
        if self.is_standing and values["lasts"] == Lasts.TO_A_DAY:
            self.required_fields += ("until",)

        unused = PROMPTS.keys() - {*self.required_fields, *optional_fields}
        super().__init__({name: value for name, value in values.items() if name not in unused})

    def clean_trail(self) -> Decimal | None:
        percent: Decimal | None = self.cleaned_data["trail"]
        if percent is None:
            return None
        typed = self.data["trail"]

        if self.asks_for_stop_and_trail:
            raise forms.ValidationError(_("An order has a stop price or a trail, not both. Choose its kind."))
        if "$" in typed:
            raise forms.ValidationError(_("A trail is a percent, such as 5%. For a price in dollars, choose Stop."))
        if not 0 < percent < 100:
            raise forms.ValidationError(_("A trail must be above 0% and below 100%. Try 5%."))
        if percent < 1 and "%" not in typed:
            unclear = _("Do you mean {large} or {small}? Type it with the % sign.")
            raise forms.ValidationError(unclear.format(large=rate_text(percent), small=rate_text(percent / 100)))
        return percent

    def clean_until(self) -> date | None:
        last_day: date | None = self.cleaned_data["until"]
        if last_day and last_day < self.today:
            too_early = _("That day has passed. In this competition, today is {today}.")
            raise forms.ValidationError(too_early.format(today=day(self.today)))
        return last_day

    @property
    def prompt(self) -> str:
        """Asks for the next thing that this kind of order needs. Empty if it has them all."""
        if not self.is_valid():
            return ""
        missing = [name for name in self.required_fields if self.cleaned_data[name] is None]
        return str(PROMPTS[missing[0]]) if missing else ""

    def limit_price(self) -> int | None:
        limit = self.cleaned_data.get("limit")
        return to_price(limit) if limit else None

    def conditions(self) -> Conditions:
        """As far as they have been typed, and without any that has an error."""
        if not self.is_standing:
            return NO_CONDITIONS
        stop = self.cleaned_data.get("stop")
        percent = self.cleaned_data.get("trail")
        return Conditions(
            stop=to_price(stop) if stop else None,
            trail=to_trail(percent / 100) if percent else None,
            good_until=self._last_day(),
        )

    def _last_day(self) -> date | None:
        match self.cleaned_data.get("lasts"):
            case Lasts.TO_THE_END:
                return NO_LAST_DAY
            case Lasts.ONE_DAY:
                return self.today
            case _:
                return self.cleaned_data.get("until")


def _kind_implied_by(values: Mapping[str, object]) -> str:
    """For a link that gives an order's terms without naming its kind."""
    if values.get("trail"):
        return OrderKind.TRAILING
    if values.get("stop"):
        return OrderKind.STOP_LIMIT if values.get("limit") else OrderKind.STOP
    if values.get("until"):
        return OrderKind.WAITING_LIMIT
    return OrderKind.ORDINARY


def conditions_as_typed(order: Order, today: date) -> dict[str, str]:
    """An order's kind, prices and last day, as they would be typed on the ticket today."""
    terms = {
        "stop": order.stop,
        "trail": order.trail,
        "limit": order.limit,
        "until": order.limit and order.good_until,  # With no price to wait for, a last day changes nothing.
    }
    values = {"kind": _kind_implied_by(terms)}
    if order.current_limit:
        values["limit"] = _price_as_typed(order.current_limit)
    if order.trail_share:
        values["trail"] = rate_text(order.trail_share)
    elif order.current_stop:
        values["stop"] = _price_as_typed(order.current_stop)

    if order.good_until == NO_LAST_DAY:
        values["lasts"] = Lasts.TO_THE_END
    elif order.good_until:
        values["lasts"] = Lasts.TO_A_DAY
        values["until"] = order.good_until.isoformat() if order.good_until >= today else ""
    elif order.is_standing:
        values["lasts"] = Lasts.ONE_DAY
    return values


def _price_as_typed(price: int) -> str:
    return f"{price_decimal(price).normalize():,f}"
