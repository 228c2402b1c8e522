"""What every game is: a seed and a list of moves. An instance of `Game` is the state after those moves."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from random import Random
from typing import Any, ClassVar, NamedTuple

from games.engine.about import About, Options
from games.engine.hidden import Dice
from games.engine.moves import Argument, Choice, Illegal, Move, wrong_number
from games.engine.offers import Offer, Offers
from games.engine.words import Seat, Words
from games.engine.words import gettext as _

# What one seat may know, by name. It is a board template's `v`, and all that a bot is given.
View = dict[str, Any]

# These moves belong to no seat. The facilitator makes them, or the clock does.
CALL_TIME = Move("call_time")  # Finish this round, and then end.
STOP = Move("stop")  # End now.
JOIN = Move("join")  # Add a seat to a whole-class game.

NEWS_SHOWN = 6
PRIVATE_NEWS_SHOWN = 2


class Throw(NamedTuple):
    """Dice for the table to see."""

    number: int  # It tells one throw from the next, even if they show the same faces.
    seat: int | None
    faces: tuple[int, ...]


class Game(ABC):
    """The base of every game's rules.

    A seat is a number from 0. A move called `buy` is carried out by the game's `do_buy(seat, **args)`, once it has been
    found among that seat's `choices`. The same seed and moves must always give the same state.
    """

    about: ClassVar[About]

    def __init__(self, seats: int, options: Options, seed: str) -> None:
        fewest, most = self.about.seats
        if not fewest <= seats <= most:
            raise Illegal(_("{game} is for {fewest} to {most} seats.", game=self.about.name, fewest=fewest, most=most))

        self.seats = range(seats)
        self.options = self.about.settle(options)
        self.dice = Dice(seed)
        self.offers = Offers()
        self.news: list[Words] = []
        self.highlights: list[int] = []  # the places in `news` of the big moments
        self.private_news: list[list[Words]] = [[] for _seat in self.seats]  # since each seat's last move
        self.last_throw: Throw | None = None

        self.round = 1
        self.phase = ""  # the kind of decision that play is waiting for
        self.step = 0  # how many decisions have begun
        self.moves_in_step = [0] * seats  # how many moves each seat has made since this one began
        self.time_called = False
        self.over = False

        self.set_up()

    # What every game must define

    @abstractmethod
    def set_up(self) -> None:
        """Lay out the board, and `begin` the first decision."""

    @abstractmethod
    def waiting(self) -> list[int]:
        """The seats that play cannot go on without."""

    @abstractmethod
    def choices(self, seat: int) -> list[Choice]:
        """What this seat may do now. Every seat is asked, so that some moves can be made out of turn."""

    @abstractmethod
    def default(self, seat: int) -> Move:
        """The move that is made for a waiting seat whose time is up."""

    @abstractmethod
    def board(self, seat: int | None) -> View:
        """What this seat may know of the board, or for None what the whole room may."""

    @abstractmethod
    def wealth(self, seat: int) -> int:
        """The seat's score if the game ended now. Everyone can see it."""

    @abstractmethod
    def unaccounted(self) -> int:
        """How much has appeared or vanished rather than changed hands. The tests check that it is always 0."""

    @staticmethod
    @abstractmethod
    def bot(view: View, choices: list[Choice], random: Random) -> Move:
        """A computer player's move. It must answer any offer that is made to it."""

    # What a game may redefine

    def merit(self, seat: int) -> tuple[int, ...]:
        """What places are decided by: the score, and then any tie-breaks. Higher is better."""
        return (self.wealth(seat),)

    def side_of(self, seat: int) -> int:
        """Partners have the same side, and take up one place between them."""
        return seat

    def timed_out(self, seat: int, typed: Mapping[str, Argument]) -> Move:
        """The move for a seat whose time is up, given what it had filled in so far. It must be legal."""
        return self.default(seat)

    def add_seat(self) -> None:
        """Set up the last of `seats`, which has just joined a whole-class game. It has played the default so far."""
        raise NotImplementedError

    def stage(self) -> Words:
        """How far a whole-class game has come, for its console."""
        return _("Turn {number}", number=self.round)

    def tip(self, seat: int) -> str:
        """Which line of about.toml's `guide` explains the decision that this seat faces."""
        return self.phase

    def remarks(self, seat: int) -> Words:
        """A note on this seat for the teacher's export of results."""
        return ""

    def invited(self) -> list[int]:
        """Seats with a question to answer that play does not wait for."""
        return [offer.to for offer in self.offers.open.values()]

    def seconds(self, usual: int) -> int:
        """The time allowed for this decision, given the lesson's timer. 0 is no limit."""
        return usual

    def why_not(self, seat: int, move: Move) -> Words | None:
        """A better reason than the engine's for refusing a move that is not among the seat's choices."""
        return None

    def random_move(self, seat: int, random: Random) -> Move:
        """Any of the seat's choices. It may turn out to be illegal, where arguments depend on each other."""
        return random.choice(self.legal(seat)).sample(random)

    def close_deal(self, offer: Offer) -> None:
        """Check an accepted offer again, and carry it out."""
        raise Illegal(_("This game has no deals."))

    # What a game's rules call

    def begin(self, phase: str) -> None:
        """Start a new decision. The timer starts again, and moves meant for the last one are stale."""
        self.phase = phase
        self.step += 1
        self.moves_in_step = [0] * len(self.seats)

    def say(self, text: Words) -> None:
        """Tell the whole table. `games.engine.words` shows how to write a sentence with figures in it."""
        self.news.append(text)

    def highlight(self, text: Words) -> None:
        """Like `say`, for one of the few big moments of a game. The projector shows it to the whole room."""
        self.highlights.append(len(self.news))
        self.say(text)

    def say_to(self, seat: int, text: Words) -> None:
        """Tell one seat what has just happened means for it. The line stays until that seat's next move."""
        self.private_news[seat].append(text)

    def show_dice(self, seat: int | None, *faces: int) -> None:
        """Have every screen roll these dice. The seat is None for a throw that is nobody's."""
        number = self.last_throw.number + 1 if self.last_throw else 1
        self.last_throw = Throw(number, seat, faces)

    def end_round(self) -> None:
        """Start the next round, or end the game if this was its last. Call it once every seat has had equal turns."""
        if self.time_called or self.round == self.options.get("rounds"):
            self.over = True
        else:
            self.round += 1

    # What lessons and simulations call

    def legal(self, seat: int) -> list[Choice]:
        """The seat's choices, and its answers to offers."""
        if self.over:
            return []
        return [*self.choices(seat), *self.offers.choices(seat)]

    def prompted(self) -> list[int]:
        """Every seat with something to decide: first those with an offer to answer, then those that play waits for."""
        if self.over:
            return []
        return [*self.invited(), *self.waiting()]

    def play(self, seat: int | None, move: Move) -> None:
        """Make a move, or raise `Illegal` and change nothing. For `CALL_TIME`, `STOP` and `JOIN`, the seat is None."""
        if self.over:
            raise Illegal(_("The game is over."))
        if seat is None and move == JOIN:
            self._join()
            return
        if seat is None:
            self._call_time(at_once=move == STOP)
            return

        choices = self.legal(seat)
        if not any(choice.allows(move) for choice in choices):
            raise self._refusal(seat, move, choices)

        step = self.step
        lines_read = len(self.private_news[seat])
        unanswered = [offer for offer in self.offers.open.values() if offer.id != move.args.get("offer")]

        carry_out = getattr(self, f"do_{move.name}")
        carry_out(seat, **move.args)

        del self.private_news[seat][:lines_read]
        self._tell_of_lapses(unanswered)
        if self.step == step:
            self.moves_in_step[seat] += 1

    def places(self) -> list[int]:
        """Each seat's place, from 1. Seats that tie share the better place."""
        merits = {self.side_of(seat): self.merit(seat) for seat in self.seats}
        best_first = sorted(merits.values(), reverse=True)
        return [best_first.index(merits[self.side_of(seat)]) + 1 for seat in self.seats]

    def view(self, seat: int | None) -> View:
        """The game's own `board`, added to what every game shows."""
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
            "private_news": [] if seat is None else self.private_news[seat][-PRIVATE_NEWS_SHOWN:],
            "last_throw": self.last_throw,
        }
        return shared | self.board(seat)

    def _join(self) -> None:
        if not self.about.whole_class:
            raise Illegal(_("Nobody can join this game once it has started."))
        if len(self.seats) == self.about.most_seats:
            raise Illegal(_("A table has at most {most} seats.", most=self.about.most_seats))

        self.seats = range(len(self.seats) + 1)
        self.private_news.append([])
        self.moves_in_step.append(0)
        self.add_seat()

    def _call_time(self, *, at_once: bool) -> None:
        self.time_called = True
        if at_once:
            self.over = True
            self.say(_("The game is stopped."))
        else:
            self.say(_("Time is called. This {round} is the last.", round=self.about.round_name))

    def _refusal(self, seat: int, move: Move, choices: list[Choice]) -> Illegal:
        mistake = wrong_number(choices, move)
        if "offer" in move.args and mistake is None:
            return Illegal(_("That offer is no longer open."))

        is_no_number = mistake is not None and not isinstance(move.args.get(mistake.argument), int)
        games_own_reason = None if is_no_number else self.why_not(seat, move)
        if games_own_reason:
            return Illegal(games_own_reason, mistake.argument if mistake else "")
        if mistake:
            return mistake

        if seat in self.waiting():
            return Illegal(_("You cannot do that now."))
        return Illegal(_("It is not your turn."))

    def _tell_of_lapses(self, were_open: list[Offer]) -> None:
        """An offer that was replaced by a newer one has not lapsed."""
        for offer in were_open:
            if not self.offers.is_open(offer.by, offer.to):
                self.say_to(offer.by, _("Your offer to {seat} ran out with no answer.", seat=Seat(offer.to)))
                self.say_to(offer.to, _("The offer from {seat} has run out.", seat=Seat(offer.by)))

    # The moves that answer an offer, in every game

    def do_accept(self, seat: int, offer: int) -> None:
        accepted = self.offers.open[offer]
        self.close_deal(accepted)
        self.offers.open.pop(offer, None)  # Closing the deal may have made every offer lapse.
        self.say(_("A deal: {terms}", terms=accepted.text))

    def do_decline(self, seat: int, offer: int) -> None:
        declined = self.offers.open.pop(offer)
        self.say_to(declined.by, _("{seat} declined your offer.", seat=Seat(seat)))

    def do_withdraw(self, seat: int, offer: int) -> None:
        withdrawn = self.offers.open.pop(offer)
        self.say_to(withdrawn.to, _("{seat} took back the offer.", seat=Seat(seat)))
