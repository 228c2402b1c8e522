"""The moves of Venture: who may make which, and who wins."""

from collections.abc import Mapping
from random import Random

from games.engine.about import About
from games.engine.game import View
from games.engine.loans import Loan
from games.engine.moves import BLANK, Argument, Choice, Move, move
from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.venture import audit, bank, bot, closing, deals, expansion, month, street, view, worksheet
from games.rules.venture.business import PRICES
from games.rules.venture.decisions import DECISIONS
from games.rules.venture.state import State

ANY_NUMBER = range(-(10**9), 10**9)
SECONDS = {"challenge": 60, "worksheet": 300}  # in place of the lesson's timer
# The most that random play offers, so that its offers have a fair chance of being legal.
MODEST_TERMS = {"n": 60, "price": 9000, "principal": 5000, "repayment": 9000}


class Venture(State):
    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    def set_up(self) -> None:
        super().set_up()
        self.step_of_month = month.OPENING_STEP
        self.begin_step()
        self.walk_on()

    def begin_step(self) -> None:
        month.begin_step(self)

    def walk_on(self) -> None:
        """Play the steps of the month until one waits for an answer."""
        while not self.over and not self.waiting():
            self.step_of_month = (self.step_of_month + 1) % len(month.STEPS)
            self.begin_step()
        self.begin(month.STEPS[self.step_of_month].name)

    def answer(self, seat: int, choice: object) -> None:
        """Seal one seat's choice. Once all are in, open offers lapse and play goes on."""
        if self.sealed.put(seat, choice):
            self.offers.lapse()
            self._tear_off_receipts()
            month.finish_step(self)
            self.walk_on()

    def _tear_off_receipts(self) -> None:
        """Those who were asked have had time to read theirs, unless the worksheet covered it."""
        if self.phase != "worksheet":
            for seat in self.sealed.seats:
                self.owners[seat].receipt.tear_off()

    def decide(self, seat: int, **numbers: int) -> None:
        self.answer(seat, DECISIONS[self.phase].checked_numbers(self, seat, numbers))

    do_set_price = decide
    do_invest = decide
    do_set_employees = decide
    do_buy = decide

    def do_answer(self, seat: int, n: int) -> None:
        self.answer(seat, n)

    def do_repay(self, seat: int, amount: int) -> None:
        self.answer(seat, amount)

    def do_hand_in(self, seat: int, **given: Argument) -> None:
        closing.hand_in(self, seat, given)
        self.answer(seat, None)

    def do_vote_stop(self, seat: int, vote: str) -> None:
        self.answer(seat, vote == "yes")

    def do_open_business(self, seat: int, price: int) -> None:
        self.need_cash(seat, expansion.OPENING_COST)
        self.answer(seat, price)

    def do_pass(self, seat: int) -> None:
        self.answer(seat, None)

    do_borrow = bank.borrow
    do_offer = deals.offer_sale
    close_deal = deals.close

    def loan_in_words(self, loan: Loan) -> Words:
        return deals.loan_in_words(self, loan)

    def _call_time(self, *, at_once: bool) -> None:
        if at_once:
            bank.settle_loans(self)
        super()._call_time(at_once=at_once)

    def choices(self, seat: int) -> list[Choice]:
        """A seat may borrow and deal at any time."""
        answers = self._answers(seat) if seat in self.waiting() else []
        return [*answers, *bank.borrowing_choices(self, seat), *deals.choices(self, seat)]

    def _answers(self, seat: int) -> list[Choice]:
        match self.phase:
            case "challenge":
                assert self.challenge
                options = self.challenge.options
                return [Choice("pass"), Choice("answer", n=range(len(options)) if options else ANY_NUMBER)]
            case "customers":
                return [Choice("pass")]
            case "loan":
                return [Choice("repay", amount=range(bank.most_to_repay(self, seat) + 1))]
            case "worksheet":
                return [Choice("hand_in", **dict.fromkeys(self._blank_names(seat), ANY_NUMBER)).allowing_blanks()]
            case "success":
                return [Choice("vote_stop", vote=("no", "yes"))]
            case "expand":
                return [Choice("pass"), Choice("open_business", price=PRICES)]
            case _:
                return [DECISIONS[self.phase].choice(self, seat)]

    def _blank_names(self, seat: int) -> list[str]:
        return [blank.name for blank in worksheet.blanks(self.owners[seat].closed_books)]

    def why_not(self, seat: int, move: Move) -> Words | None:
        if move.name == "borrow" and not bank.can_borrow(self, seat):
            return _("The Bank lends {amount} at most.", amount=Money(bank.MOST_DEBT))
        return None

    def default(self, seat: int) -> Move:
        """It spends nothing and changes nothing."""
        match self.phase:
            case "challenge" | "customers" | "expand":
                return move("pass")
            case "loan":
                return move("repay", amount=0)
            case "worksheet":
                return Move("hand_in", dict.fromkeys(self._blank_names(seat), BLANK))
            case "success":
                return move("vote_stop", vote="no")
            case _:
                return DECISIONS[self.phase].default(self, seat)

    def timed_out(self, seat: int, typed: Mapping[str, Argument]) -> Move:
        """What was typed on a worksheet, or in answer to a Challenge, is graded as it stands."""
        numbers = {name: value for name, value in typed.items() if isinstance(value, int) and value in ANY_NUMBER}
        if self.phase == "worksheet":
            return Move("hand_in", {name: numbers.get(name, BLANK) for name in self._blank_names(seat)})
        if self.challenge and not self.challenge.options and "n" in numbers:
            return move("answer", n=numbers["n"])
        return self.default(seat)

    def seconds(self, usual: int) -> int:
        """A lesson with no timer has none at any step."""
        return SECONDS.get(self.phase, usual) if usual else 0

    def random_move(self, seat: int, random: Random) -> Move:
        chosen = super().random_move(seat, random)
        if chosen.name not in ("offer", "offer_loan"):
            return chosen
        modest = {name: random.randint(1, most) for name, most in MODEST_TERMS.items() if name in chosen.args}
        return Move(chosen.name, chosen.args | modest)

    def tip(self, seat: int) -> str:
        if self.challenge and self.challenge.solo_for is not None:
            return "solo"
        if self.phase == "customers" and not street.shop(self, seat).units_short:
            return "order_ready"
        return self.phase

    def board(self, seat: int | None) -> View:
        return view.board(self, seat)._asdict()

    def merit(self, seat: int) -> tuple[int, ...]:
        return (self.wealth(seat), self.owners[seat].lifestyle, self.cash[seat])

    def remarks(self, seat: int) -> Words:
        worksheets = self.owners[seat].worksheets
        return worksheet.grades_in_words(worksheets) if worksheets else ""

    def unaccounted(self) -> int:
        return audit.unaccounted(self)


GAME = Venture
