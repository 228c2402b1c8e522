"""Questions about what a student's choices did, beside the rival's."""

from enum import StrEnum
from typing import Self

from django.utils.translation import gettext as _

from smg.reports.calculation import Calculation
from smg.teaching.long_run.debrief import Debrief
from smg.teaching.questions.books.arithmetic import typed_question, worked
from smg.teaching.questions.books.figures import sentences, told
from smg.teaching.questions.books.mistakes import Mistake
from smg.teaching.questions.debrief.figures import DebriefFigures
from smg.teaching.questions.question import Question


class Life(StrEnum):
    MIDDLE = "middle"
    WORST_TENTH = "worst_tenth"


def _gap(one: Calculation, other: Calculation) -> Calculation:
    return one - other if one.value >= other.value else other - one


class GameCostlyMove(DebriefFigures, frozen=True):
    """With no move to ask about, it asks what all of the student's choices came to, beside the rival's."""

    result: int
    otherwise: int  # the result without that move, or with the rival's choices
    year: int | None = None  # that the move came after. 0 is the start.
    is_costliest: bool = False
    is_middle_life: bool = False
    was_kept_up: bool = False

    @classmethod
    def all_in(cls, debrief: Debrief) -> list[Self]:
        own = debrief.own
        moves = [
            cls(own.result, own.result + move.cost, move.year, is_costliest=place == 0, was_kept_up=move.was_kept_up)
            for place, move in enumerate(debrief.costly_moves)
        ]
        return [
            *moves,
            cls(own.result, debrief.rival.result),
            cls(own.middle, debrief.rival.middle, is_middle_life=True),
        ]

    def word(self) -> Question:
        result = self.dollars(self.result)
        otherwise = self.dollars(self.otherwise)
        gap = _gap(result, otherwise)
        return typed_question(
            self._story().format(year=self.year, result=told(result), otherwise=told(otherwise)),
            gap,
            mistakes={Mistake.RESULT_NOT_GAP: otherwise, Mistake.ADDED_NOT_SUBTRACTED: result + otherwise},
            working=[
                _("The pay, the bills and the market were the same both times. So the choices made the gap."),
                _("Take the smaller from the bigger: {sum}.").format(sum=worked(gap)),
            ],
            is_a_loss=True,
        )

    def _story(self) -> str:
        if self.was_kept_up and self.is_costliest:
            return _(
                "Your score in Long Run was {result}. What cost you most was a plan that you kept for a time. "
                "With a better plan in those years, you would have had {otherwise}. How much did your plan cost?"
            )
        if self.was_kept_up:
            return _(
                "Your score in Long Run was {result}. One plan that you kept for a time cost you money. "
                "With a better plan in those years, you would have had {otherwise}. How much did that plan cost?"
            )
        if self.is_costliest and self.year == 0:
            return _(
                "Your score in Long Run was {result}. What cost you most was how you began the game. "
                "With a better start, you would have had {otherwise}. How much did your start cost?"
            )
        if self.year == 0:
            return _(
                "Your score in Long Run was {result}. Without a move at the start of the game, "
                "you would have had {otherwise}. How much did that move cost?"
            )
        if self.is_costliest:
            return _(
                "Your score in Long Run was {result}. The move that cost you most came after year {year}. "
                "Without it, you would have had {otherwise}. How much did that move cost?"
            )
        if self.year is not None:
            return _(
                "Your score in Long Run was {result}. Without a move that you made after year {year}, "
                "you would have had {otherwise}. How much did that move cost?"
            )
        if self.is_middle_life:
            return _(
                "In the middle of 1,000 other lives, your choices score {result}. The rival scores {otherwise}. "
                "How big a gap do the choices make?"
            )
        return _(
            "Your score in Long Run was {result}. With the rival's choices, it would have been {otherwise}. "
            "How big a gap did the choices make?"
        )


class GameVersusRival(DebriefFigures, frozen=True):
    middle: int
    worst_tenth: int
    rivals_middle: int
    rivals_worst_tenth: int
    life: Life  # that it asks about

    @classmethod
    def all_in(cls, debrief: Debrief) -> list[Self]:
        own = debrief.own
        rival = debrief.rival
        lives = (Life.WORST_TENTH, Life.MIDDLE)
        return [cls(own.middle, own.worst_tenth, rival.middle, rival.worst_tenth, life) for life in lives]

    def word(self) -> Question:
        middle = self.dollars(self.middle)
        worst = self.dollars(self.worst_tenth)
        rivals_middle = self.dollars(self.rivals_middle)
        rivals_worst = self.dollars(self.rivals_worst_tenth)
        story = _(
            "We played your Long Run choices in 1,000 other lives. "
            "In the middle life, you score {middle}. The rival scores {rivals_middle}. "
            "At the line for the worst tenth, you score {worst}. The rival scores {rivals_worst}."
        ).format(
            middle=told(middle), rivals_middle=told(rivals_middle), worst=told(worst), rivals_worst=told(rivals_worst)
        )

        if self.life is Life.WORST_TENTH:
            own, rivals = worst, rivals_worst
            other_gap = _gap(middle, rivals_middle)
            asking = _("With bad luck, how far apart are you and the rival?")
            which = _("The worst tenth shows what bad luck does.")
        else:
            own, rivals = middle, rivals_middle
            other_gap = _gap(worst, rivals_worst)
            asking = _("With so-so luck, how far apart are you and the rival?")
            which = _("The middle life shows what so-so luck does.")
        gap = _gap(own, rivals)
        return typed_question(
            sentences(story, asking),
            gap,
            mistakes={Mistake.OTHER_LIFE: other_gap, Mistake.ADDED_NOT_SUBTRACTED: own + rivals},
            working=[which, _("Take the smaller from the bigger: {sum}.").format(sum=worked(gap))],
            is_a_loss=True,
        )
