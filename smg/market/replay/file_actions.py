"""The actions file, which has a row for each dividend, split, merger, spin-off and change of symbol."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace
from datetime import date
from decimal import Decimal
from fractions import Fraction
from typing import NamedTuple

from django.utils.translation import gettext as _

from smg.common.tables.reading import Row, column_name
from smg.market.replay.file_cells import read_ratio, read_symbol, trading_day
from smg.market.replay.file_symbols import Change, FileSymbols
from smg.rules.money import MAX_PRICE_DOLLARS, TICKS_PER_DOLLAR, price_text
from smg.rules.prices import Tape
from smg.rules.schedule import Phase
from smg.rules.securities import ENDINGS, Action, ActionKind, Bar, Kind, Listing

DEEPEST_SPINOFFS = 6
SMALLEST_DIVIDEND = Decimal("0.00000001")
# A fund can pay income and capital gains on one day, and a company can spin off two others.
REPEATABLE = (ActionKind.DIVIDEND, ActionKind.SPINOFF)

Listings = Mapping[int, Listing]
Bars = Mapping[int, Sequence[Bar]]


class ActionRow(NamedTuple):
    """An action, with the row to blame if it turns out to be impossible."""

    action: Action
    row: Row


def read_renames(rows: Sequence[Row], symbols: FileSymbols) -> list[Action]:
    """Follow every symbol through the rows, which are in date order. A merger frees a symbol as a rename does."""
    changes = []
    for row in rows:
        kind = _read_kind(row)
        if kind is ActionKind.RENAME:
            changes.append(Change(trading_day(row), row, read_symbol(row, "other_symbol")))
        elif kind in ENDINGS:
            changes.append(Change(trading_day(row), row))
    return symbols.follow(changes)


def read_other_actions(rows: Sequence[Row], symbols: FileSymbols, bars: Bars) -> list[Action]:
    """Every action but the renames, in the order in which they take effect."""
    listings = symbols.listings
    read = [ActionRow(_read_action(row, symbols), row) for row in rows if _read_kind(row) is not ActionKind.RENAME]
    read.sort(key=lambda entry: entry.action.sequence)

    actions = _with_delivered_prices([entry.action for entry in read], listings, bars)
    valued = [ActionRow(action, entry.row) for action, entry in zip(actions, read, strict=True)]
    _check_conflicts(valued, listings)
    _check_prices(valued, listings, Tape(listings.values(), bars, actions))
    return actions


def _read_kind(row: Row) -> ActionKind:
    kind = column_name(row.text("kind")).replace("spin_off", "spinoff")
    if kind not in list(ActionKind):
        row.refuse_cell("kind", _("The {column} “{value}” is not one of {kinds}."), kinds=", ".join(ActionKind))
    return ActionKind(kind)


def _has_shares(listing: Listing) -> bool:
    return not listing.is_bond and listing.kind is not Kind.INDEX


def _read_action(row: Row, symbols: FileSymbols) -> Action:
    day = trading_day(row)
    kind = _read_kind(row)
    listing = symbols.before_the_open(row, day)
    if not _has_shares(listing):
        sentence = _("{symbol} is not a stock, ETF or fund, so it cannot have a {kind}.")
        row.refuse(sentence.format(symbol=listing.symbol, kind=kind))

    if kind in (ActionKind.DIVIDEND, ActionKind.CASH_OUT):
        least = SMALLEST_DIVIDEND if kind is ActionKind.DIVIDEND else 0
        dollars = row.number("value", least, MAX_PRICE_DOLLARS, places=8)
        return Action(day, listing.id, kind, amount=Fraction(dollars) * TICKS_PER_DOLLAR)

    ratio = read_ratio(row.text("value"))
    if ratio is None:
        row.refuse_cell("value", _("The {column} “{value}” is not a ratio of new shares to old, such as 2:1."))
    if kind is ActionKind.SPLIT:
        if ratio == 1:
            sentence = _("The {column} “{value}” changes nothing. A split gives new:old shares, such as 2:1.")
            row.refuse_cell("value", sentence)
        return Action(day, listing.id, kind, ratio=ratio)

    other = symbols.delivered(row, day, listing)
    if other is listing or not _has_shares(other):
        row.refuse_cell("other_symbol", _("The {column} “{value}” must be another stock, ETF or fund."))
    return Action(day, listing.id, kind, ratio=ratio, other=other.id)


def _with_delivered_prices(actions: list[Action], listings: Listings, bars: Bars) -> list[Action]:
    """Value the shares that mergers and spin-offs deliver: at their open, or else at their last price (V1).

    One that did not open is worth less by any spin-off of its own, so this is repeated until nothing changes.
    """
    for _attempt in range(DEEPEST_SPINOFFS):
        tape = Tape(listings.values(), bars, actions)
        valued = [_with_delivered_price(action, tape) for action in actions]
        if valued == actions:
            break
        actions = valued
    return actions


def _with_delivered_price(action: Action, tape: Tape) -> Action:
    if action.other is None:
        return action
    return replace(action, amount=tape.quote(action.other, action.day, Phase.OPEN).price)


def _check_conflicts(entries: Sequence[ActionRow], listings: Listings) -> None:
    """Refuse an action that is repeated, one for a company that has gone, and mergers that go round in a circle."""
    seen: set[Hashable] = set()
    ended_on: dict[int, date] = {}
    buyers: dict[int, int] = {}
    for action, row in entries:
        symbol = listings[action.security].symbol
        identity = action if action.kind in REPEATABLE else (action.day, action.security, action.kind)
        if identity in seen:
            sentence = _("{symbol} already has this {kind} on {day}. Remove one of the rows.")
            row.refuse(sentence.format(symbol=symbol, kind=action.kind, day=action.day))
        seen.add(identity)

        for security in (action.security, action.other):
            if security is not None and ended_on.get(security, action.day) < action.day:
                sentence = _("{symbol} has already been cashed out or merged by {day}.")
                row.refuse(sentence.format(symbol=listings[security].symbol, day=action.day))
        if action.kind in ENDINGS:
            ended_on[action.security] = action.day

        if action.kind is ActionKind.EXCHANGE and action.other is not None:
            if _last_buyer(buyers, action.other) == action.security:
                sentence = _("{symbol} merges into a company that merges into it. Remove one of the rows.")
                row.refuse(sentence.format(symbol=symbol))
            buyers[action.security] = action.other


def _last_buyer(buyers: Mapping[int, int], security: int) -> int:
    while security in buyers:
        security = buyers[security]
    return security


def _check_prices(entries: Sequence[ActionRow], listings: Listings, tape: Tape) -> None:
    """Refuse delivered shares that have no price, and a dividend that is worth the whole share."""
    for action, row in entries:
        if action.other is not None and not 0 < action.amount <= MAX_PRICE_DOLLARS * TICKS_PER_DOLLAR:
            sentence = _("{symbol} has no price by the open of {day}, so its shares cannot be valued.")
            row.refuse(sentence.format(symbol=listings[action.other].symbol, day=action.day))

        if action.kind is ActionKind.DIVIDEND:
            price = tape.quote(action.security, action.day, Phase.NIGHT).price
            if 0 < price <= action.amount:
                sentence = _("This dividend is not below {symbol}'s price of {price}. Give dollars a share.")
                row.refuse(sentence.format(symbol=listings[action.security].symbol, price=price_text(price)))
