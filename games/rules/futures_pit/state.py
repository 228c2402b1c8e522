"""Everything on the table."""

from dataclasses import dataclass, field
from typing import NamedTuple

from games.engine.game import Game
from games.engine.hidden import Deck
from games.engine.money import Cash
from games.engine.words import Words
from games.rules.futures_pit.content import ANALYSIS, COMMODITIES, EXPIRY, LOOP, Square

SIDES = {"long": 1, "short": -1}  # the sign of a number of contracts


def deposits_on(contracts: dict[str, int]) -> int:
    """What the Broker holds for these contracts."""
    return sum(abs(count) * COMMODITIES[name].deposit for name, count in contracts.items())


class Bankruptcy(NamedTuple):
    step: int
    round: int
    owed: int
    had: int  # in cash and deposits


@dataclass
class Trader:
    """One seat's pawn and contracts."""

    place: int = 0
    contracts: dict[str, int] = field(default_factory=dict)  # by commodity. Short ones are negative
    misses_a_turn: bool = False
    margin_calls: int = 0
    forced_sales: int = 0  # the contracts that it has handed back to meet them
    bankruptcy: Bankruptcy | None = None

    @property
    def solvent(self) -> bool:
        return self.bankruptcy is None

    @property
    def deposits(self) -> int:
        return deposits_on(self.contracts)

    def position(self, name: str) -> int:
        """Its contracts in one commodity: above 0 if long, and below if short."""
        return self.contracts.get(name, 0)


class DrawnCard(NamedTuple):
    """The card that lies face up."""

    number: int  # It tells one card from the next.
    kind: str
    headline: Words
    why: Words
    die: int | None  # An Expiry card has none.
    changes: dict[str, int]  # by commodity. They are 0 on an Expiry card
    contracts: list[dict[str, int]]  # what each seat held when it was drawn


class State(Game):
    """The state that the rules work on. The Broker is the engine's Bank.

    Its phases are `turn` (roll, close or reverse), `open` (on a commodity), `again` (after a double) and `margin`.
    """

    def set_up(self) -> None:
        self.cash = Cash.dealt(len(self.seats), self.options["starting_cash"])
        self.traders = [Trader() for _seat in self.seats]
        self.pot = 0  # the jackpot

        self.decks = {kind: self._shuffled_deck(len(cards)) for kind, cards in ANALYSIS.items()}
        self.decks["expiry"] = self._shuffled_deck(len(EXPIRY))
        self.card: DrawnCard | None = None
        self.history: dict[str, list[int]] = {name: [] for name in COMMODITIES}  # of changes in price

        self.debts: dict[int, int] = {}  # by seat, in the order that they are to be paid
        self.owed_to_pot = False
        self.votes: dict[int, bool] = {}  # to end the game

        self.throws = 0  # in this turn
        self.throws_again = False
        self.first = self._highest_thrower()
        self.active = self.first
        self.begin("turn")

    def _shuffled_deck(self, size: int) -> Deck[int]:
        """A deck holds each card's place in its file."""
        return Deck(self.dice.shuffled(range(size)))

    def _highest_thrower(self) -> int:
        """Leaders who tie throw again."""
        leaders = list(self.seats)
        while len(leaders) > 1:
            totals = {seat: self.dice.roll() + self.dice.roll() for seat in leaders}
            leaders = [seat for seat in leaders if totals[seat] == max(totals.values())]
        return leaders[0]

    def solvent_seats(self) -> list[int]:
        """In turn order, from the active seat."""
        order = [*self.seats[self.active :], *self.seats[: self.active]]
        return [seat for seat in order if self.traders[seat].solvent]

    def square_under(self, seat: int) -> Square:
        return LOOP[self.traders[seat].place]
