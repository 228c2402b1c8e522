"""The moves of Futures Pit: who may make which, and who wins."""

from random import Random

from games.engine.about import About
from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.engine.words import Words, ngettext, series
from games.engine.words import gettext as _
from games.rules.futures_pit import bot, contracts, debts, squares, turns, view
from games.rules.futures_pit.state import SIDES, State


class FuturesPit(State):
    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    do_roll = squares.roll
    do_open = contracts.open_contracts
    do_pass = contracts.open_nothing
    do_close = contracts.close
    do_reverse = contracts.reverse
    do_surrender = debts.surrender
    do_vote_end = turns.vote_to_end

    def waiting(self) -> list[int]:
        """A margin call interrupts anyone's turn."""
        debtors = list(self.debts)
        return debtors[:1] if debtors else [self.active]

    def invited(self) -> list[int]:
        return turns.yet_to_vote(self)

    def choices(self, seat: int) -> list[Choice]:
        choices = self._choices_in_turn(seat) if seat in self.waiting() else []
        if self.traders[seat].solvent:
            choices.append(Choice("vote_end", vote=("yes", "no")))
        return choices

    def _choices_in_turn(self, seat: int) -> list[Choice]:
        match self.phase:
            case "turn":
                return [Choice("roll"), *contracts.choices_instead_of_rolling(self, seat)]
            case "open":
                return [Choice("pass"), *contracts.opening_choices(self, seat)]
            case "margin":
                return [Choice("surrender", commodity=list(self.traders[seat].contracts))]
            case _:
                return [Choice("roll")]

    def why_not(self, seat: int, move: Move) -> Words | None:
        if seat not in self.waiting():
            return None
        if self.phase == "open" and move.name == "open" and move.args.get("side") in SIDES:
            return contracts.why_not_open(self, seat, move.args["side"])

        holds_it = move.args.get("commodity") in self.traders[seat].contracts
        if self.phase == "turn" and move.name == "reverse" and holds_it:
            return _("The Broker has too few contracts left on the other side.")
        return None

    def default(self, seat: int) -> Move:
        match self.phase:
            case "open":
                return move("pass")
            case "margin":
                return move("surrender", commodity=debts.cheapest_to_surrender(self, seat))
            case _:
                return move("roll")

    def random_move(self, seat: int, random: Random) -> Move:
        chosen = super().random_move(seat, random)
        # Random votes would end most games in their first round.
        return move("vote_end", vote="no") if chosen.name == "vote_end" else chosen

    def tip(self, seat: int) -> str:
        if self.phase == "turn" and self.traders[seat].contracts:
            return "holding"
        return self.phase

    def remarks(self, seat: int) -> Words:
        trader = self.traders[seat]
        remarks = []
        if trader.margin_calls:
            remarks.append(ngettext("{count} margin call.", "{count} margin calls.", trader.margin_calls))
        if trader.bankruptcy:
            remarks.append(_("Bankrupt in round {round}.", round=trader.bankruptcy.round))
        return series(remarks, " ")

    def board(self, seat: int | None) -> View:
        return view.board(self, seat)._asdict()

    def wealth(self, seat: int) -> int:
        """A contract is worth its deposit, since its gains and losses have already been paid in cash."""
        return self.cash[seat] + self.traders[seat].deposits - self.debts.get(seat, 0)

    def merit(self, seat: int) -> tuple[int, ...]:
        """Solvent seats by wealth and then cash. Below them the bankrupt, the earliest lowest."""
        bankruptcy = self.traders[seat].bankruptcy
        if bankruptcy:
            return (0, bankruptcy.step)
        return (1, self.wealth(seat), self.cash[seat])

    def unaccounted(self) -> int:
        deposits = sum(trader.deposits for trader in self.traders)
        dealt: int = self.options["starting_cash"] * len(self.seats)
        return sum(self.cash) + deposits + self.pot - dealt


GAME = FuturesPit
