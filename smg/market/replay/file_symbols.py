"""Which security a symbol in a market's files means. Renames and mergers make that depend on the day."""

from bisect import bisect_right
from collections.abc import Iterable, Mapping, Sequence
from datetime import date, timedelta
from itertools import groupby
from typing import NamedTuple

from django.utils.translation import gettext as _

from smg.common.tables.reading import Row
from smg.market.view.market_view import clean_symbol
from smg.rules.securities import Action, ActionKind, Bar, Listing


class Change(NamedTuple):
    """A row that frees its symbol: a rename, or with no new symbol a cash-out or an exchange."""

    day: date
    row: Row
    new_symbol: str = ""


class Holder(NamedTuple):
    """A security that took a symbol, and when."""

    since: date
    security: int


class FileSymbols:
    """A symbol means the last security to have taken it, so an old one serves until another security takes it."""

    def __init__(self, listings: Sequence[Listing]) -> None:
        self.listings = {listing.id: listing for listing in listings}
        self._holders = {listing.symbol: [Holder(date.min, listing.id)] for listing in listings}
        self._symbols_in_use = {listing.id: listing.symbol for listing in listings}
        self._renamed: set[int] = set()
        self._taken_from: list[tuple[int, Change]] = []

    def before_the_open(self, row: Row, day: date, column: str = "symbol") -> Listing:
        """The security that a row of actions means. Renames come last in a day, so yesterday's symbols hold."""
        return self.listings[self._holder(row, column, day - timedelta(days=1)).security]

    def delivered(self, row: Row, day: date, giver: Listing) -> Listing:
        """The security that holders receive. A company cannot deliver itself, so its own symbol means its taker."""
        other = self.before_the_open(row, day, "other_symbol")
        if other is giver:
            return self.listings[self._holder(row, "other_symbol", day).security]
        return other

    def priced(self, row: Row, day: date) -> Listing:
        """The security that a row of prices means."""
        holder = self._holder(row, "symbol", day)
        listing = self.listings[holder.security]
        if day < holder.since:
            sentence = _("{symbol} has a price from before {old_symbol} was renamed to it.")
            row.refuse(sentence.format(symbol=row["symbol"], old_symbol=listing.symbol))
        return listing

    def _holder(self, row: Row, column: str, day: date) -> Holder:
        """Who had the cell's symbol on that day, or if nobody had it yet, who took it first."""
        holders = self._holders.get(clean_symbol(row.text(column)))
        if holders is None:
            sentence = _("The {column} “{value}” is not in the securities file. Add it there, or remove this row.")
            row.refuse_cell(column, sentence)
        later = bisect_right(holders, day, key=lambda holder: holder.since)
        return holders[max(later - 1, 0)]

    def follow(self, changes: Iterable[Change]) -> list[Action]:
        """Takes them in date order, and returns the renames. A day frees all of its symbols before any is taken."""
        renames = []
        for _day, of_one_day in groupby(changes, key=lambda change: change.day):
            for listing, change in self._free(of_one_day).items():
                renames.append(self._take(listing, change))
        return renames

    def _free(self, changes: Iterable[Change]) -> dict[Listing, Change]:
        """Returns the securities that now need their new symbols."""
        renaming = {}
        for change in changes:
            listing = self.before_the_open(change.row, change.day)
            self._symbols_in_use.pop(listing.id, None)
            if change.new_symbol:
                if listing in renaming:
                    sentence = _("{symbol} is renamed twice on {day}. Remove one of the rows.")
                    change.row.refuse(sentence.format(symbol=listing.symbol, day=change.day))
                renaming[listing] = change
        return renaming

    def _take(self, listing: Listing, change: Change) -> Action:
        """Give a security its new symbol, and return that as an action."""
        symbol = change.new_symbol
        holders = self._holders.setdefault(symbol, [])
        name = ""
        if holders and holders[-1].security != listing.id:
            last = self.listings[holders[-1].security]
            if self._symbols_in_use.get(last.id) != symbol:
                self._taken_from.append((last.id, change))
            elif last.kind is listing.kind and last.id not in self._renamed:
                # The new symbol has a row of its own in the securities file, which gives the new name.
                name = self.listings.pop(last.id).name
                holders.clear()
            else:
                change.row.refuse(_("{symbol} is already another security's symbol.").format(symbol=symbol))
        holders.append(Holder(change.day, listing.id))
        self._symbols_in_use[listing.id] = symbol
        self._renamed.add(listing.id)
        return Action(change.day, listing.id, ActionKind.RENAME, new_symbol=symbol, new_name=name)

    def check_freed(self, bars: Mapping[int, Sequence[Bar]], actions: Iterable[Action]) -> None:
        """Refuse a security that gives up its symbol before it has traded: it is likelier the taker, listed twice."""
        spun_off = {action.other for action in actions if action.kind is ActionKind.SPINOFF}
        for security, change in self._taken_from:
            prices = bars.get(security)
            if security not in spun_off and not (prices and prices[0].day < change.day):
                sentence = _(
                    "{symbol} is merged or renamed before it has any price. If it is the same company as "
                    "{old_symbol}, write that day's actions under the old symbol, with one rename."
                )
                change.row.refuse(sentence.format(symbol=change.new_symbol, old_symbol=change.row["symbol"]))
