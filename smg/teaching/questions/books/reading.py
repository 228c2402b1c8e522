"""A team's books and its market, each part read at most once however many questions are asked."""

from collections.abc import Sequence
from datetime import date
from functools import cached_property
from random import Random
from typing import TypeVar

from smg.reports import history, market
from smg.reports.account import Account, CurvePoint, Holding, account_of
from smg.reports.history import Line
from smg.reports.market import Mover
from smg.rules.orders import Side
from smg.rules.portfolio import EntryKind
from smg.rules.securities import ActionKind, Kind
from smg.trading.models import Team

Choice = TypeVar("Choice")


class Books:
    def __init__(self, team: Team, dice: Random) -> None:
        self.team = team
        self.dice = dice
        self.rules = team.competition.rules

    @cached_property
    def account(self) -> Account:
        return account_of(self.team)

    @cached_property
    def curve(self) -> list[CurvePoint]:
        return self.account.curve()

    @cached_property
    def kinds_on_order(self) -> set[str]:
        """The kinds of security that the team is about to buy. A standing order's price may never come."""
        waiting = self.team.orders.pending().ordinary().filter(side=Side.BUY)
        return set(waiting.values_list("security__kind", flat=True))

    @property
    def today(self) -> date:
        return self.account.view.point.day

    @cached_property
    def lines(self) -> list[Line]:
        """Every standing entry, oldest first. A trade that was voided is not among them."""
        return history.as_lines(self.team, self.team.entries.order_by("at", "pk"))

    @property
    def has_traded(self) -> bool:
        return any(line.is_trade for line in self.lines)

    def share_lines(self, *kinds: EntryKind) -> list[Line]:
        """Those about a stock or fund. A bond's quantity is its face value, so it needs other words."""
        return [line for line in self.lines if line.entry.kind in kinds and line.listing and not line.listing.is_bond]

    @property
    def shares_owned(self) -> list[Holding]:
        """Stocks and funds, largest first, without shorts."""
        return [holding for holding in self.account.longs.holdings if not holding.listing.is_bond]

    @cached_property
    def offered(self) -> list[Mover]:
        """What the team's market page lists."""
        movers = market.overview(self.account.view, self.rules).offered
        return [
            mover for mover in movers if self.team.competition.offers(mover.quote.listing) and not mover.quote.suspended
        ]

    @property
    def stocks(self) -> list[Mover]:
        return [mover for mover in self.offered if mover.quote.listing.kind is Kind.STOCK]

    def shares_changed_after(self, security: int, day: date) -> bool:
        """Whether a split, merger or spin-off means that a share now is not what a share was on that day."""
        actions = self.account.view.actions(security)
        return any(each.day > day and each.kind not in (ActionKind.DIVIDEND, ActionKind.RENAME) for each in actions)

    def pick(self, choices: Sequence[Choice]) -> Choice | None:
        return self.dice.choice(choices) if choices else None

    def some(self, choices: Sequence[Choice], most: int = 12) -> list[Choice]:
        """A few in a random order, for when it takes a query to see whether each will do."""
        return self.dice.sample(choices, min(most, len(choices)))


def symbol_of(line: Line) -> str:
    """Today's symbol, which is the one that History shows."""
    assert line.listing is not None
    return line.listing.symbol
