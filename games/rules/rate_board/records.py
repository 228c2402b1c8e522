"""The companies of Rate Board, and the records that its rules, its bot and its board share."""

from typing import NamedTuple

from games.engine.about import content
from games.engine.words import Words
from games.rules.rate_board import track


class Company(NamedTuple):
    name: str
    sector: str
    icon: str  # a symbol in rate-board.svg


# A share is known by its company's number, from 1 to 10.
COMPANIES = {
    number: Company(**company) for number, company in enumerate(content(__file__, "companies")["companies"], start=1)
}
SHARES = list(COMPANIES)


class Hand(NamedTuple):
    fingers: int
    palm: str  # "up" or "down"


class Deal(NamedTuple):
    """The terms of an offer between two seats."""

    buyer: int
    seller: int
    share: int
    units: int
    price: int  # of each unit

    @property
    def cost(self) -> int:
        return self.units * self.price


class ShareView(NamedTuple):
    """One share, as one seat sees it."""

    number: int
    company: Company
    space: int
    came_from: int  # its space before this turn
    price: int
    mishap: str  # "collapse" or "bust", if it had one this turn
    is_traded: bool  # this turn
    holders: dict[int, int]  # the units of each seat that has any
    held: int
    average_paid: int
    can_buy: int  # the most units, or 0 if the seat cannot trade this share now
    can_sell: int

    @property
    def trend(self) -> str:
        """Either "rose" or "fell", if it has moved this turn."""
        if self.space == self.came_from or self.mishap == "bust":
            return ""
        return "rose" if self.space > self.came_from else "fell"

    @property
    def cost(self) -> int:
        """Of buying one unit from the Bank."""
        return self.price + track.COMMISSION

    @property
    def most_to_trade(self) -> int:
        return max(self.can_buy, self.can_sell)

    @property
    def is_at_top(self) -> bool:
        return self.space == track.TOP

    @property
    def is_at_bottom(self) -> bool:
        return self.space == track.BOTTOM

    @property
    def price_above(self) -> int:
        """One step up, which is often the same price."""
        return track.quote(self.space + track.UP)

    @property
    def price_below(self) -> int:
        return track.quote(self.space + track.DOWN)


class Suggestion(NamedTuple):
    """What the form for a deal starts with: one unit, at the price on the board."""

    side: str
    to: int
    share: int
    price: int
    is_possible: bool = True


class DealChoices(NamedTuple):
    """What the form for a deal offers."""

    sides: dict[str, Words]
    shares: dict[int, Words]
    partners: list[int]
    suggested: Suggestion
