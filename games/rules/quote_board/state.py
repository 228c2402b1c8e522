"""Everything on the table."""

from collections import Counter
from dataclasses import dataclass, field

from games.engine.game import Game
from games.engine.money import Cash
from games.engine.words import Money, Seat
from games.engine.words import gettext as _
from games.rules.quote_board.content import CLOCKWISE, LOOP, STOCKS, Square
from games.rules.quote_board.events import Event
from games.rules.quote_board.needle import MIDDLE_ROW

QUICK_START_CASH = 1200


@dataclass
class Player:
    """One seat's job, pawn and shares."""

    job: int = 0  # its pay, or 0 if it has never had one
    place: int | None = None  # on the loop, or None while it is outside the market
    meeting: str = ""  # the stock whose meeting it is in, or must go into next
    meeting_step: int = 0  # how many squares into that meeting it is
    shares: Counter[str] = field(default_factory=Counter)
    needle_gain: int = 0  # what the needle has added to its shares since it last rolled

    @property
    def in_market(self) -> bool:
        return self.place is not None

    @property
    def is_working(self) -> bool:
        return self.job > 0 and not self.in_market

    @property
    def holdings(self) -> dict[str, int]:
        """Its shares, without the stocks that it has sold out of."""
        return {stock: count for stock, count in self.shares.items() if count}


class State(Game):
    """The state that the rules work on.

    Its phases are `jobs` (everyone picks a first job), `turn` (sell, then roll), `door` (passing a meeting's door),
    `buy` (on a stock or a door) and `fee` (owing more than the cash in hand).
    """

    def set_up(self) -> None:
        quick_start = self.options["start"] == "quick"
        self.opening_cash = QUICK_START_CASH if quick_start else 0
        self.cash = Cash.dealt(len(self.seats), self.opening_cash)
        self.players = [Player() for _seat in self.seats]
        self.needle = MIDDLE_ROW
        self.needle_was = MIDDLE_ROW  # before it last moved
        self.winner: int | None = None  # by reaching the target
        self.restarts = 0

        self.first = self.dice.below(len(self.seats))
        self.active = self.first
        self.last_event: Event | None = None
        self.events_shown = 0
        self.steps_left = 0
        self.direction = CLOCKWISE
        self.fee = 0  # that the active seat has yet to pay
        self.begin("turn" if quick_start else "jobs")

    def price(self, stock: str) -> int:
        return STOCKS[stock].prices[self.needle]

    def price_change(self, stock: str) -> int:
        """When the needle last moved."""
        return self.price(stock) - STOCKS[stock].prices[self.needle_was]

    def square_under(self, seat: int) -> Square:
        """Only for a seat that is in the market."""
        place = self.players[seat].place
        assert place is not None
        return LOOP[place]

    def at_own_door(self, seat: int) -> bool:
        """Whether a seat stands at the door of a stock that it holds."""
        square = self.square_under(seat)
        return square.kind == "door" and self.players[seat].shares[square.stock] > 0

    def wealth(self, seat: int) -> int:
        """Net worth: cash, and shares at today's prices."""
        return self.cash[seat] + sum(count * self.price(stock) for stock, count in self.players[seat].shares.items())

    def show(self, event: Event) -> None:
        self.last_event = event
        self.events_shown += 1

    def end_turn(self) -> None:
        """The next seat wins if it is worth the target as its turn comes."""
        self.active = (self.active + 1) % len(self.seats)
        if self.active == self.first:
            self.end_round()

        if self.over:
            self.say(_("That was the last round, so the game is over."))
        elif self.wealth(self.active) >= self.options["target"]:
            self._win(self.active)
        self.begin("turn")

    def _win(self, seat: int) -> None:
        self.winner = seat
        self.over = True
        self.highlight(
            _(
                "{seat} has reached the {target} target, with {worth} in cash and shares. The game is over!",
                seat=Seat(seat),
                target=Money(self.options["target"]),
                worth=Money(self.wealth(seat)),
            )
        )
