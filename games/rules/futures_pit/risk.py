"""How near a seat is to a margin call: the worst that one card can do to it, against the cash that it has."""

from typing import Literal, NamedTuple

from games.engine.words import Words
from games.engine.words import gettext as _
from games.rules.futures_pit.content import ANALYSIS, COMMODITIES, changes_of
from games.rules.futures_pit.state import State, deposits_on

Level = Literal["safe", "near", "call", "ruin"]
LABELS: dict[Level, Words] = {
    "safe": _("Safe for now"),
    "near": _("Getting risky"),
    "call": _("Margin call risk"),
    "ruin": _("Bankruptcy risk"),
}

CARDS = [*ANALYSIS["technical"], *ANALYSIS["fundamental"]]
BIGGEST_RISE = {name: max(changes_of(name)) for name in COMMODITIES}
BIGGEST_FALL = {name: -min(changes_of(name)) for name in COMMODITIES}


class Risk(NamedTuple):
    """A loss that one card could bring, and what there is to pay it with."""

    loss: int
    cash: int
    deposits: int

    @property
    def level(self) -> Level:
        if self.loss > self.cash + self.deposits:
            return "ruin"
        if self.loss > self.cash:
            return "call"
        if self.loss > self.cash / 2:
            return "near"
        return "safe"

    @property
    def label(self) -> Words:
        return LABELS[self.level]

    @property
    def percent(self) -> int:
        """How much of the cash the loss would take."""
        if self.loss > self.cash:
            return 100
        return 100 * self.loss // max(self.cash, 1)


class Account(NamedTuple):
    """A seat's contracts and cash. Its risk is worked out only when asked for, as that means reading every card."""

    contracts: dict[str, int]
    cash: int
    volatility: int

    @classmethod
    def of(cls, game: State, seat: int) -> "Account":
        """Cash that is already owed cannot meet another loss."""
        cash = game.cash[seat] - game.debts.get(seat, 0)
        return cls(dict(game.traders[seat].contracts), cash, game.options["volatility"])

    @property
    def risk(self) -> Risk:
        """From the worst row of any card, with its gains and losses added together."""
        worst = 0
        for card in CARDS:
            held = card.changes.keys() & self.contracts.keys()
            if held:
                gains = [[change * self.contracts[name] for change in card.changes[name]] for name in held]
                worst = min(worst, *map(sum, zip(*gains, strict=True)))
        return self._risk_of_losing(-worst)

    def risk_in(self, name: str) -> Risk:
        """From the worst move in that one commodity's price."""
        position = self.contracts[name]
        worst_move = BIGGEST_FALL[name] if position > 0 else BIGGEST_RISE[name]
        return self._risk_of_losing(worst_move * abs(position))

    def after_opening(self, name: str, position: int) -> "Account":
        """As it would be with these contracts too. Short ones are negative."""
        contracts = self.contracts | {name: self.contracts.get(name, 0) + position}
        return self._replace(contracts=contracts, cash=self.cash - deposits_on({name: position}))

    def _risk_of_losing(self, printed_loss: int) -> Risk:
        return Risk(printed_loss * self.volatility, self.cash, deposits_on(self.contracts))
