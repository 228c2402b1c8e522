"""One security's past, as its page tells it."""

from datetime import date, timedelta
from typing import NamedTuple

from django.utils.translation import gettext as _

from smg.market.view.market_view import MarketView
from smg.rules.money import Price, price_text
from smg.rules.securities import Action, ActionKind

A_YEAR = timedelta(days=366)
MOST_ACTIONS = 8


class Close(NamedTuple):
    day: date
    price: Price


class PastAction(NamedTuple):
    day: date
    description: str


def adjusted_closes(view: MarketView, security: int) -> list[Close]:
    """A year of closes in today's shares, so that a split does not look like a crash."""
    splits = [action for action in view.actions(security) if action.kind is ActionKind.SPLIT]
    closes = []
    for bar in view.history(security, view.point.day - A_YEAR):
        price: Price = bar.close
        for split in splits:
            if split.ex_date > bar.day:
                price = split.price_after(price)
        closes.append(Close(bar.day, price))
    return closes


def past_actions(view: MarketView, security: int) -> list[PastAction]:
    """The latest dividends, splits and so on, newest first."""
    actions = view.actions(security)[-MOST_ACTIONS:]
    merged_on = {action.day for action in actions if action.kind is ActionKind.EXCHANGE}
    return [PastAction(action.day, _describe(action, action.day in merged_on)) for action in reversed(actions)]


def _describe(action: Action, in_a_merger: bool) -> str:
    match action.kind:
        case ActionKind.DIVIDEND:
            sentence = _("Dividend of {amount} a share")
        case ActionKind.SPLIT:
            sentence = _("{new}-for-{old} split")
        case ActionKind.SPINOFF:
            sentence = _("Spun off another company, {new}-for-{old}")
        case ActionKind.EXCHANGE:
            sentence = _("Merged into another company, {new}-for-{old}")
        case ActionKind.CASH_OUT if in_a_merger:
            sentence = _("In the merger, owners also got {amount} a share in cash")
        case ActionKind.CASH_OUT:
            sentence = _("Stopped trading. Owners got {amount} a share")
        case ActionKind.RENAME:
            sentence = _("Changed its symbol to {symbol}")
    return sentence.format(
        amount=price_text(action.amount),
        new=action.ratio.numerator,
        old=action.ratio.denominator,
        symbol=action.new_symbol,
    )
