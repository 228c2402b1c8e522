"""What every kind of question from a debrief has in common."""

from decimal import Decimal
from fractions import Fraction
from random import Random
from typing import Self

from smg.reports.calculation import Calculation
from smg.teaching.long_run.debrief import CostlyMove, Debrief, Luck, Outcome
from smg.teaching.questions.books.arithmetic import round_to, usd
from smg.teaching.questions.books.figures import Figures, rounded_from

THOUSAND = 1000


class DebriefFigures(Figures, frozen=True, kw_only=True):
    """Its amounts are whole dollars."""

    game: int | None = None  # None in a worked example

    @classmethod
    def all_in(cls, debrief: Debrief) -> list[Self]:
        """Each question of this kind that the debrief has, the best first. A retake goes on to the next."""
        raise NotImplementedError

    @classmethod
    def make_up(cls, dice: Random) -> Self:
        return cls.all_in(_pretend_debrief(dice))[0]

    def is_worth_asking(self) -> bool:
        """Not if the answer is nothing, as rounding can make it."""
        return self.question().right.value != 0

    def dollars(self, exact: int) -> Calculation:
        """For the youngest students, to the nearest thousand."""
        if not self.friendly or abs(exact) < THOUSAND:
            return usd(exact)
        return rounded_from(Decimal(exact), THOUSAND * round_to(Fraction(exact, THOUSAND), 0))


def _pretend_debrief(dice: Random) -> Debrief:
    move = CostlyMove(year=dice.randint(5, 30), cost=_thousands(dice, 20, 90))
    own = _pretend_outcome(dice, worst_tenth=_thousands(dice, 100, 170))
    rival = _pretend_outcome(dice, worst_tenth=_thousands(dice, 180, 250))
    return Debrief(game=0, own=own, rival=rival, costly_moves=[move])


def _pretend_outcome(dice: Random, worst_tenth: int) -> Outcome:
    middle = _thousands(dice, 450, 600)
    luck = dice.choice([Luck.GOOD, Luck.BAD])
    gap = _thousands(dice, 150, 190)
    result = middle + gap if luck is Luck.GOOD else middle - gap
    return Outcome(
        put_in=_thousands(dice, 250, 350),
        growth=_thousands(dice, 400, 900),
        fees=_thousands(dice, 5, 60),
        tax=_thousands(dice, 5, 40),
        card_interest=_thousands(dice, 1, 4),
        final_balance=result + _thousands(dice, 400, 900),
        result=result,
        middle=middle,
        worst_tenth=worst_tenth,
        luck=luck,
    )


def _thousands(dice: Random, least: int, most: int) -> int:
    return THOUSAND * dice.randint(least, most)
