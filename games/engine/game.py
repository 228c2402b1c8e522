"""What every game is: a seed and a list of moves. An instance is the state after them."""

from abc import ABC, abstractmethod
from random import Random
from typing import Any, ClassVar

from games.engine.about import About
from games.engine.hidden import Dice
from games.engine.moves import Choice, Illegal, Move, out_of_range
from games.engine.offers import Offer, Offers
from games.engine.words import Words
from games.engine.words import gettext as _

View = dict[str, Any]
# the facilitator's, or the clock's
CALL_TIME = Move("call_time")
STOP = Move("stop")
NEWS_SHOWN = 6


class Game(ABC):
    """A move called `buy` is carried out by `do_buy(seat, **args)`, once it is found among the seat's choices."""

    about: ClassVar[About]

    def __init__(self, seats: int, options: dict[str, Any], seed: str) -> None:
        fewest, most = self.about.seats
        if not fewest <= seats <= most:
            raise Illegal(_("{game} is for {fewest} to {most} seats.", game=self.about.name, fewest=fewest, most=most))
        self.seats, self.options = range(seats), self.about.settle(options)
        self.dice = Dice(seed)
        self.offers = Offers()
        self.round = 1
        self.phase = ""
        self.step = 0
        self.over = self.time_called = False
        self.news: list[Words] = []
        self.moves_in_step = [0] * seats
        self.set_up()

    @abstractmethod
    def set_up(self) -> None: ...

    @abstractmethod
    def waiting(self) -> list[int]:
        """The seats that play cannot go on without."""

    @abstractmethod
    def choices(self, seat: int) -> list[Choice]:
        """Asked of every seat, so that some moves can be made out of turn. Answers to offers are added to them."""

    @abstractmethod
    def default(self, seat: int) -> Move:
        """Played for a waiting seat whose time is up."""

    @abstractmethod
    def board(self, seat: int | None) -> View:
        """What this seat may know, or for None the whole room."""

    @abstractmethod
    def wealth(self, seat: int) -> int:
        """Its score if the game ended now. It is public."""

    @abstractmethod
    def unaccounted(self) -> int:
        """What has been made or lost rather than changed hands: always 0."""

    @staticmethod
    @abstractmethod
    def bot(view: View, choices: list[Choice], random: Random) -> Move:
        """It must answer any offer made to it."""

    def merit(self, seat: int) -> tuple[int, ...]:
        """What places are decided by, tie-breaks included."""
        return (self.wealth(seat),)

    def remarks(self, seat: int) -> Words:
        """Anything else for the teacher's export of results."""
        return ""

    def invited(self) -> list[int]:
        """Seats with a question to answer that play does not wait for."""
        return [offer.to for offer in self.offers.open.values()]

    def seconds(self, usual: int) -> int:
        """The time allowed for this step, given the lesson's timer. 0 is no limit."""
        return usual

    def why_not(self, seat: int, move: Move) -> Words | None:
        """A better reason than the engine's for refusing a move."""
        return None

    def random_move(self, seat: int, random: Random) -> Move:
        """It may turn out to be illegal, where arguments depend on each other."""
        return random.choice(self.legal(seat)).sample(random)

    def close_deal(self, offer: Offer) -> None:
        """Check an accepted offer again, and carry it out."""
        raise Illegal(_("This game has no deals."))

    def begin(self, phase: str) -> None:
        """Start a new decision. The timer starts again, and moves meant for the last one are stale."""
        self.phase, self.step, self.moves_in_step = phase, self.step + 1, [0] * len(self.seats)

    def say(self, text: Words) -> None:
        """Tell the whole table. `games.engine.words` shows how to write a sentence with figures in it."""
        self.news.append(text)

    def end_round(self) -> None:
        """Call it once every seat has had equal turns."""
        if self.time_called or self.round == self.options.get("rounds"):
            self.over = True
        else:
            self.round += 1

    def legal(self, seat: int) -> list[Choice]:
        return [] if self.over else [*self.choices(seat), *self.offers.choices(seat)]

    def play(self, seat: int | None, move: Move) -> None:
        if self.over:
            raise Illegal(_("The game is over."))
        if seat is None:
            self.time_called = True
            self.over = move == STOP
            if self.over:
                self.say(_("The game is stopped."))
            else:
                self.say(_("Time is called. This {round} is the last.", round=self.about.round_name))
            return
        choices = self.legal(seat)
        step = self.step
        if not any(choice.name == move.name and not choice.outside(move.args) for choice in choices):
            plain = _("You cannot do that now.") if seat in self.waiting() else _("It is not your turn.")
            gone = _("That offer is no longer open.") if "offer" in move.args else None
            raise Illegal(gone or self.why_not(seat, move) or out_of_range(choices, move) or plain)
        getattr(self, f"do_{move.name}")(seat, **move.args)
        self.moves_in_step[seat] += self.step == step

    def do_accept(self, seat: int, offer: int) -> None:
        accepted = self.offers.open[offer]
        self.close_deal(accepted)
        self.offers.open.pop(offer, None)
        self.say(_("A deal: {terms}", terms=accepted.text))

    def do_decline(self, seat: int, offer: int) -> None:
        del self.offers.open[offer]

    do_withdraw = do_decline

    def places(self) -> list[int]:
        merits = [self.merit(seat) for seat in self.seats]
        return [1 + sum(other > own for other in merits) for own in merits]

    def view(self, seat: int | None) -> View:
        shared = {
            "me": seat,
            "options": {name: value for name, value in self.options.items() if not self.about.options[name].secret},
            "round": self.round,
            "phase": self.phase,
            "over": self.over,
            "time_called": self.time_called,
            "waiting": [] if self.over else self.waiting(),
            "wealth": [self.wealth(other) for other in self.seats],
            "offers": self.offers.seen_by(seat),
            "news": self.news[-NEWS_SHOWN:],
        }
        return shared | self.board(seat)
