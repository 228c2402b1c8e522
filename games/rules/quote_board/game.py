"""The moves of Quote Board: who may make which, and who wins."""

from games.engine.about import About
from games.engine.game import View
from games.engine.moves import Choice, Move, move
from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.quote_board import bot, fees, jobs, moving, trading, view
from games.rules.quote_board.content import JOBS, STARTS
from games.rules.quote_board.state import State


class QuoteBoard(State):
    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    do_set_job = jobs.set_job
    do_enter = moving.enter
    do_roll = moving.roll
    do_turn_in = moving.turn_in
    do_carry_on = moving.carry_on
    do_buy = trading.buy
    do_pass = trading.finish_buying
    do_sell = trading.sell
    do_sell_at_floor = trading.sell_at_floor
    do_restart = fees.restart

    def waiting(self) -> list[int]:
        return jobs.without_a_job(self) if self.phase == "jobs" else [self.active]

    def choices(self, seat: int) -> list[Choice]:
        choices = self._choices_in_turn(seat) if seat == self.active else []
        if jobs.can_pick_a_job(self, seat):
            choices.append(Choice("set_job", job=list(JOBS)))
        return choices

    def _choices_in_turn(self, seat: int) -> list[Choice]:
        match self.phase:
            case "turn" if self.players[seat].in_market:
                return self._investors_choices(seat)
            case "turn":
                return self._workers_choices(seat)
            case "door":
                return [Choice("turn_in"), Choice("carry_on")]
            case "buy":
                sales = trading.selling_choices(self, seat, "sell_at_floor")
                return [Choice("pass"), *trading.buying_choices(self, seat), *sales]
            case "fee":
                return [*trading.selling_choices(self, seat, "sell_at_floor"), Choice("restart")]
            case _:
                return []

    def _workers_choices(self, seat: int) -> list[Choice]:
        choices = [Choice("enter", start=STARTS)]
        if not jobs.must_enter(self, seat):
            choices.append(Choice("roll"))
        return choices

    def _investors_choices(self, seat: int) -> list[Choice]:
        choices = [Choice("roll"), *trading.selling_choices(self, seat, "sell")]
        if self.wealth(seat) < fees.BROKE_BELOW:
            choices.append(Choice("restart"))
        return choices

    def why_not(self, seat: int, move: Move) -> Words | None:
        if move.name == "roll" and self.phase == "turn" and seat == self.active and jobs.must_enter(self, seat):
            return _("With {cash} you must enter the market. Pick a Start square.", cash=Money(jobs.MUST_ENTER_WITH))
        return None

    def default(self, seat: int) -> Move:
        match self.phase:
            case "jobs":
                return move("set_job", job=jobs.USUAL_JOB)
            case "door":
                return move("carry_on")
            case "buy":
                return move("pass")
            case "fee":
                sale = fees.suggested_sale(self, seat)
                return move("sell_at_floor", stock=sale.stock.key, n=sale.shares)
            case _:
                return move("enter", start=STARTS[0]) if jobs.must_enter(self, seat) else move("roll")

    def tip(self, seat: int) -> str:
        player = self.players[seat]
        match self.phase:
            case "turn" if not player.in_market:
                return "enter" if jobs.must_enter(self, seat) else "work"
            case "turn" if player.meeting:
                return "meeting"
            case "turn":
                return "sell" if player.holdings else "roll"
            case "buy" if self.square_under(seat).kind == "door":
                return "buy_at_door"
            case _:
                return self.phase

    def board(self, seat: int | None) -> View:
        return view.board(self, seat)._asdict()

    def merit(self, seat: int) -> tuple[int, ...]:
        """Whoever reached the target, then net worth, then cash."""
        return (seat == self.winner, self.wealth(seat), self.cash[seat])

    def unaccounted(self) -> int:
        return sum(self.cash) - self.opening_cash * len(self.seats)


GAME = QuoteBoard
