"""The commodities, the loop and the three decks, read from the TOML files beside this one."""

from typing import Literal, NamedTuple

from games.engine.about import content
from games.engine.words import Money, Words
from games.engine.words import gettext as _

SquareKind = Literal[
    "start", "commodity", "technical", "fundamental", "expiry", "commission", "collect", "pay", "advance", "miss_turn"
]


class AnalysisCard(NamedTuple):
    """A card that moves prices. Players know the technical deck as Chart, and the fundamental deck as News."""

    headline: str
    why: str
    points: Literal["up", "down"]  # the way that most of its rows go
    changes: dict[str, list[int]]  # by commodity: the change on each contract, for a die of 1 to 6


class Commodity(NamedTuple):
    name: str
    group: str
    size: str  # of one contract, in words. No rule uses it
    deposit: int  # for one contract
    rises: int  # the rows, on all the cards, that raise its price
    falls: int

    @property
    def lean(self) -> int:
        """Above 0 if it rises more often than it falls."""
        return self.rises - self.falls

    @property
    def percent_rises(self) -> int:
        return 100 * self.rises // (self.rises + self.falls)

    @property
    def percent_falls(self) -> int:
        return 100 - self.percent_rises

    @property
    def description(self) -> Words:
        return _(
            "A contract is {size}, for a deposit of {deposit}. "
            "It rises on {rises} rows of the cards, and falls on {falls}.",
            size=self.size,
            deposit=Money(self.deposit),
            rises=self.rises,
            falls=self.falls,
        )


class Square(NamedTuple):
    kind: SquareKind
    name: str = ""  # of its commodity
    amount: int = 0  # that it pays or charges


def _analysis_deck(kind: str) -> list[AnalysisCard]:
    return [AnalysisCard(**card) for card in content(__file__, kind)["cards"]]


ANALYSIS = {"technical": _analysis_deck("technical"), "fundamental": _analysis_deck("fundamental")}


def changes_of(name: str) -> list[int]:
    """Every change in a commodity's price that either deck can bring."""
    changes = []
    for deck in ANALYSIS.values():
        for card in deck:
            changes += card.changes.get(name, [])
    return changes


def _commodity(name: str, group: str, size: str, deposit: int) -> Commodity:
    changes = changes_of(name)
    rises = sum(1 for change in changes if change > 0)
    return Commodity(name, group, size, deposit, rises=rises, falls=len(changes) - rises)


_BOARD = content(__file__, "board")
COMMODITIES = {name: _commodity(name, **facts) for name, facts in _BOARD["commodities"].items()}  # in board order
LOOP = [Square(**square) for square in _BOARD["loop"]]
EXPIRY: list[list[str]] = _BOARD["expiry"]  # each card is the commodities that it names
