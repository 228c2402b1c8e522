"""Everything on the table."""

from collections.abc import Iterable
from typing import NamedTuple

from games.engine.hidden import Deck, Sealed
from games.engine.loans import LendingGame
from games.engine.money import Cash
from games.rules.holding.cards import COMPANIES, CRIMES, EVENTS, Company, Crime
from games.rules.holding.editions import house_rules
from games.rules.holding.firm import Firm


class Lot(NamedTuple):
    """A company or a crime that is waiting to be auctioned."""

    key: str
    presenter: int | None  # who played it, while they may still have the first chance at it
    barred: int | None = None  # who may not bid
    was_seized: bool = False  # from that seat, which otherwise passed on it

    @property
    def card(self) -> Company | Crime:
        return CRIMES[self.key] if self.key in CRIMES else COMPANIES[self.key]


class Throw(NamedTuple):
    stick: int
    risk: int


class Result(NamedTuple):
    """How one stake turned out."""

    stake: int
    back: int | None  # what returned to capital: 0 if it was lost, and None if it is stuck
    crowding: int = 0  # the points of profit that rivals cost it, if it paid


class State(LendingGame):
    """The state that the rules work on. Every seat plays each phase at once, and answers are sealed until all are in.

    Its phases are `invest`, `cards`, then `privilege` and `lot` for each auction, then `deals` and `pay`.
    """

    def set_up(self) -> None:
        self.rules = house_rules(self.options)
        self.cash = Cash.dealt(len(self.seats), self.rules.start_capital)
        self.firms = [Firm() for _seat in self.seats]
        self.loans = []

        self.deck = Deck(self.dice.shuffled(self._cards_in_play()))
        self.discards: list[str] = []
        self.first = self.dice.below(len(self.seats))
        self.priority: list[int] = []  # the seats, in the order that breaks this round's ties

        self.sealed = Sealed()
        self.events: list[str] = []
        self.lots: list[Lot] = []
        self.thrown: dict[str, Throw] = {}  # by speculation or sector. Shared dice are under ""
        self.results: list[dict[str, Result]] = [{} for _seat in self.seats]  # of that throw, by seat and investment

    def _cards_in_play(self) -> list[str]:
        cards = list(COMPANIES)
        if self.options["events"]:
            cards += EVENTS
        if self.rules.crimes:
            cards += CRIMES
        return cards

    def ask(self, phase: str, seats: Iterable[int]) -> None:
        """Begin a phase, which is over as soon as these seats have answered."""
        self.sealed = Sealed(seats)
        self.begin(phase)

    @property
    def dice_have_fallen(self) -> bool:
        """In this round."""
        return self.phase not in ("invest", "cards")

    @property
    def is_last_round(self) -> bool:
        return self.time_called or self.round == self.rules.max_rounds

    def waiting(self) -> list[int]:
        return self.sealed.waiting()

    def wealth(self, seat: int) -> int:
        return self.firms[seat].wealth
