"""The moves of Holding: who may make which, and who wins. A move's argument `k` is an amount, in thousands."""

from random import Random

from games.engine.about import About
from games.engine.game import View
from games.engine.loans import Loan
from games.engine.moves import Argument, Choice, Move, move
from games.engine.words import Words, series
from games.engine.words import gettext as _
from games.rules.holding import auction, bot, deals, investing, pay_day, rounds, view
from games.rules.holding.auction import Bid
from games.rules.holding.cards import CARDS, COMPANIES, CRIMES
from games.rules.holding.state import State


class Holding(State):
    about = About.beside(__file__)
    bot = staticmethod(bot.choose)

    def set_up(self) -> None:
        super().set_up()
        rounds.begin(self)

    def do_allocate(self, seat: int, **orders: Argument) -> None:
        rounds.answer(self, seat, investing.checked_orders(self, seat, orders))

    def do_present(self, seat: int, card: str) -> None:
        rounds.answer(self, seat, card)

    def do_take(self, seat: int, company: str = "") -> None:
        rounds.answer(self, seat, Bid(self.lots[0].card.price, company))

    def do_bid(self, seat: int, k: int, company: str = "") -> None:
        rounds.answer(self, seat, Bid(k, company))

    def do_pass(self, seat: int) -> None:
        rounds.answer(self, seat, None)

    def do_done(self, seat: int) -> None:
        rounds.answer(self, seat, None)

    def do_pay(self, seat: int, k: int) -> None:
        rounds.answer(self, seat, k)

    do_offer = deals.offer_swap
    close_deal = deals.close

    def loan_in_words(self, loan: Loan) -> Words:
        terms = [super().loan_in_words(loan), _("If the game ends sooner, it is repaid too late to score.")]
        if self.rules.firing_forfeits:
            terms.append(_("If either is fired, the lender gets nothing."))
        return series(terms, " ")

    def choices(self, seat: int) -> list[Choice]:
        """A seat that has said that it is done may still make deals."""
        choices = self._answers(seat) if seat in self.waiting() else []
        if self.phase == "deals":
            choices += deals.choices(self, seat)
        return choices

    def _answers(self, seat: int) -> list[Choice]:
        match self.phase:
            case "invest":
                return [investing.choice(self, seat)]
            case "cards":
                return [Choice("present", card=list(self.firms[seat].hand))]
            case "privilege" | "lot":
                return auction.choices(self, seat)
            case "deals":
                return [Choice("done")]
            case _:
                return [Choice("pay", k=pay_day.payments(self, seat))]

    def default(self, seat: int) -> Move:
        match self.phase:
            case "invest":
                return Move("allocate", investing.no_orders(self, seat))
            case "cards":
                return move("present", card=self.firms[seat].hand[0])
            case "privilege" | "lot":
                return move("pass")
            case "deals":
                return move("done")
            case _:
                return move("pay", k=self.firms[seat].least_payment)

    def tip(self, seat: int) -> str:
        if self.phase in ("privilege", "lot") and self.lots[0].key in CRIMES:
            return "crime"
        return self.phase

    def random_move(self, seat: int, random: Random) -> Move:
        """With small amounts and few boxes checked, so that it has a fair chance of being legal."""
        chosen = super().random_move(seat, random)
        args = dict(chosen.args)
        for name in args:
            if chosen.name == "allocate":
                args[name] = args[name] // 3 if random.random() < 0.2 else 0
            elif name in ("give", "get", "principal", "repayment"):
                args[name] = random.randrange(20)
            elif name in CARDS:
                args[name] = 1 if random.random() < 0.1 else 0
        return Move(chosen.name, args)

    def board(self, seat: int | None) -> View:
        return view.board(self, seat)._asdict()

    def merit(self, seat: int) -> tuple[int, ...]:
        """Wealth, and then what the holding itself is worth."""
        firm = self.firms[seat]
        companies = sum(COMPANIES[company].price for company in firm.companies)
        owed_to_it = sum(loan.owed for loan in self.loans if loan.lender == seat)
        owed_by_it = sum(loan.owed for loan in self.loans if loan.borrower == seat)
        return (firm.wealth, self.cash[seat] + firm.staked + companies + owed_to_it - owed_by_it)

    def unaccounted(self) -> int:
        held = sum(firm.wealth + firm.staked for firm in self.firms)
        return sum(self.cash) + held - self.rules.start_capital * len(self.seats)


GAME = Holding
