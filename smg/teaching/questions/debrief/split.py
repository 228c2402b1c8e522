"""Questions about where a game's result came from, and what took from it."""

from dataclasses import replace
from decimal import Decimal
from typing import Self

from django.utils.translation import gettext as _

from smg.teaching.long_run.debrief import Debrief, Outcome
from smg.teaching.questions.books.arithmetic import typed_question, worked
from smg.teaching.questions.books.figures import sentences, told
from smg.teaching.questions.books.mistakes import Mistake
from smg.teaching.questions.debrief.figures import DebriefFigures
from smg.teaching.questions.question import Question

MOST_ROUNDING = Decimal(2)  # dollars: up to four figures, each to the nearest dollar


class SplitFigures(DebriefFigures, frozen=True):
    def question(self) -> Question:
        """The debrief shows its split to the cent, and an answer that is read from there is right too."""
        question = replace(super().question(), tolerance=MOST_ROUNDING)
        wrong = [option for option in question.wrong if option.value is None or not question.accepts(option.value)]
        return replace(question, wrong=wrong)


class GameGrowth(SplitFigures, frozen=True):
    put_in: int
    grown_to: int  # before any costs
    asks_for_put_in: bool

    @classmethod
    def all_in(cls, debrief: Debrief) -> list[Self]:
        own = debrief.own
        return [cls(own.put_in, own.put_in + own.growth, asks_for_put_in) for asks_for_put_in in (False, True)]

    def word(self) -> Question:
        if self.asks_for_put_in:
            return self._ask_for_put_in()
        return self._ask_for_loss() if self.grown_to < self.put_in else self._ask_for_growth()

    def _ask_for_growth(self) -> Question:
        put_in = self.dollars(self.put_in)
        grown_to = self.dollars(self.grown_to)
        story = _(
            "In your game of Long Run, {put_in} was put in. Before any costs, it grew to {grown_to}. "
            "How much of that was growth?"
        )
        return typed_question(
            story.format(put_in=told(put_in), grown_to=told(grown_to)),
            grown_to - put_in,
            mistakes={
                Mistake.VALUE_NOT_GAIN: grown_to,
                Mistake.PUT_IN_NOT_GROWTH: put_in,
                Mistake.ADDED_NOT_SUBTRACTED: grown_to + put_in,
            },
            working=[
                _("Growth is the part that no one put in."),
                _("Take off what was put in: {sum}.").format(sum=worked(grown_to - put_in)),
            ],
        )

    def _ask_for_loss(self) -> Question:
        put_in = self.dollars(self.put_in)
        left = self.dollars(self.grown_to)
        story = _(
            "In your game of Long Run, {put_in} was put in. Before any costs, it shrank to {left}. How much was lost?"
        )
        return typed_question(
            story.format(put_in=told(put_in), left=told(left)),
            put_in - left,
            mistakes={Mistake.LEFT_NOT_LOST: left, Mistake.ADDED_NOT_SUBTRACTED: put_in + left},
            working=[
                _("Growth is never sure. Your picks lost more than they made."),
                _("Take off what was left: {sum}.").format(sum=worked(put_in - left)),
            ],
            is_a_loss=True,
        )

    def _ask_for_put_in(self) -> Question:
        total = self.dollars(self.grown_to)
        change = self.dollars(abs(self.grown_to - self.put_in))
        if self.grown_to < self.put_in:
            story = _("In Long Run, your picks lost {change}. That left {total}, before any costs.")
            put_in = total + change
            mistakes = {Mistake.SUBTRACTED: total - change, Mistake.TOTAL_NOT_PUT_IN: total}
            step = _("Add back what was lost: {sum}.")
        else:
            story = _("In Long Run, your money grew to {total}, before any costs. Of that, {change} was growth.")
            put_in = total - change
            mistakes = {Mistake.ADDED_NOT_SUBTRACTED: total + change, Mistake.TOTAL_NOT_PUT_IN: total}
            step = _("Take off the growth: {sum}.")
        return typed_question(
            sentences(story.format(total=told(total), change=told(change)), _("How much was put in?")),
            put_in,
            mistakes,
            working=[step.format(sum=worked(put_in))],
        )


class GameInflation(SplitFigures, frozen=True):
    final_balance: int
    result: int  # the same, in first-year dollars
    is_the_rivals: bool

    @classmethod
    def all_in(cls, debrief: Debrief) -> list[Self]:
        """A debt buys nothing, so a student who ended with one is asked about the rival."""
        both = [
            cls(debrief.own.final_balance, debrief.own.result, is_the_rivals=False),
            cls(debrief.rival.final_balance, debrief.rival.result, is_the_rivals=True),
        ]
        return [each for each in both if each.final_balance >= each.result > 0]

    def word(self) -> Question:
        balance = self.dollars(self.final_balance)
        result = self.dollars(self.result)
        if self.is_the_rivals:
            ending = _("In your game of Long Run, the rival ended with {balance}.")
        else:
            ending = _("You ended Long Run with {balance}.")
        prices = _("By then, that bought just what {result} did in year one. How much did rising prices take?")
        return typed_question(
            sentences(ending.format(balance=told(balance)), prices.format(result=told(result))),
            balance - result,
            mistakes={Mistake.LEFT_NOT_LOST: result, Mistake.ADDED_NOT_SUBTRACTED: balance + result},
            working=[
                _("No dollars went missing. Each one just buys less."),
                _("Take off what they can buy: {sum}.").format(sum=worked(balance - result)),
            ],
            is_a_loss=True,
        )


class GameCosts(SplitFigures, frozen=True):
    growth: int
    fees: int
    tax: int
    card_interest: int
    is_the_rivals: bool

    @classmethod
    def all_in(cls, debrief: Debrief) -> list[Self]:
        return [cls._of(debrief.own, is_the_rivals=False), cls._of(debrief.rival, is_the_rivals=True)]

    @classmethod
    def _of(cls, outcome: Outcome, *, is_the_rivals: bool) -> Self:
        return cls(outcome.growth, outcome.fees, outcome.tax, outcome.card_interest, is_the_rivals)

    def is_worth_asking(self) -> bool:
        return any((self.fees, self.tax, self.card_interest)) and super().is_worth_asking()

    def word(self) -> Question:
        growth = self.dollars(self.growth)
        fees = self.dollars(self.fees)
        tax = self.dollars(self.tax)
        interest = self.dollars(self.card_interest)
        left = growth - fees - tax - interest
        if self.is_the_rivals:
            earned = _("In your game of Long Run, the rival's growth was {growth}.")
        else:
            earned = _("In Long Run, your growth was {growth}.")
        costs = _("Fees took {fees}, tax took {tax}, and card interest took {interest}.")
        return typed_question(
            sentences(
                earned.format(growth=told(growth)),
                costs.format(fees=told(fees), tax=told(tax), interest=told(interest)),
                _("How much growth was left after those costs?"),
                _("Use a minus sign if it is below zero.") if left.value < 0 else "",
            ),
            left,
            mistakes={
                Mistake.COSTS_IGNORED: growth,
                Mistake.ONLY_COSTS: fees + tax + interest,
                Mistake.ONLY_FEES_TAKEN: growth - fees,
                Mistake.ADDED_NOT_SUBTRACTED: growth + fees + tax + interest,
            },
            working=[
                _("Take off each cost: {sum}.").format(sum=worked(left)),
                _("A dollar that goes to costs also stops growing for you."),
            ],
        )
