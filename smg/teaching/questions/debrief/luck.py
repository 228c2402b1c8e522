"""The question about a game's luck. Its key is the debrief's own verdict."""

from typing import Self

from django.utils.translation import gettext as _

from smg.teaching.long_run.debrief import Debrief, Luck
from smg.teaching.questions.books.figures import sentences, told
from smg.teaching.questions.books.mistakes import Mistake
from smg.teaching.questions.debrief.figures import DebriefFigures
from smg.teaching.questions.question import RIGHT, Option, Question


class GameLuck(DebriefFigures, frozen=True):
    result: int
    middle: int
    luck: Luck
    is_the_rivals: bool

    @classmethod
    def all_in(cls, debrief: Debrief) -> list[Self]:
        own = debrief.own
        rival = debrief.rival
        return [
            cls(own.result, own.middle, own.luck, is_the_rivals=False),
            cls(rival.result, rival.middle, rival.luck, is_the_rivals=True),
        ]

    def word(self) -> Question:
        if self.is_the_rivals:
            story = _(
                "The rival is the computer player in Long Run. It scored {result}. "
                "We played the rival's choices in 1,000 other lives. Its middle life scored {middle}."
            )
            asking = _("What does that tell you about the rival's game?")
        else:
            story = _(
                "Your score in Long Run was {result}. "
                "We played your choices in 1,000 other lives. Your middle life scored {middle}."
            )
            asking = _("What does that tell you about your game?")
        story = story.format(result=told(self.dollars(self.result)), middle=told(self.dollars(self.middle)))

        wrong = [
            *self._wrong_verdicts(),
            Mistake.BETTER_CHOICES.option(_("It had better choices than the middle life")),
            Mistake.WORSE_CHOICES.option(_("It had worse choices than the middle life")),
        ]
        working = [_("The choices were the same in each life. Only the luck changed."), self._reason()]
        return Question(sentences(story, self._clue(), asking), Option(RIGHT, self._verdict()), wrong, working)

    def _clue(self) -> str:
        """Two scores alone cannot tell a wide gap from a narrow one."""
        return {
            Luck.GOOD: _("Most of the lives ended below the real game."),
            Luck.USUAL: _("The real game was not near the top or the bottom."),
            Luck.BAD: _("Most of the lives ended above the real game."),
            Luck.HARDLY_MATTERED: _("Nearly all of the lives ended close to that."),
        }[self.luck]

    def _verdict(self) -> str:
        return _verdicts()[self.luck]

    def _wrong_verdicts(self) -> list[Option]:
        if self.luck is Luck.GOOD:
            return [Mistake.LUCK_BACKWARD.option(_verdicts()[Luck.BAD])]
        if self.luck is Luck.BAD:
            return [Mistake.LUCK_BACKWARD.option(_verdicts()[Luck.GOOD])]
        return [
            Mistake.NOT_GOOD_LUCK.option(_("It had very good luck")),
            Mistake.NOT_BAD_LUCK.option(_("It had very bad luck")),
        ]

    def _reason(self) -> str:
        return {
            Luck.GOOD: _("This life beat most of the others, so luck helped."),
            Luck.USUAL: _("Many lives did better, and many did worse. So its luck was about usual."),
            Luck.BAD: _("Most of the others beat this life, so luck hurt."),
            Luck.HARDLY_MATTERED: _("These choices end about the same in nearly every life. Luck hardly mattered."),
        }[self.luck]


def _verdicts() -> dict[Luck, str]:
    return {
        Luck.GOOD: _("It had better luck than the middle life"),
        Luck.USUAL: _("Its luck was about usual"),
        Luck.BAD: _("It had worse luck than the middle life"),
        Luck.HARDLY_MATTERED: _("Luck hardly mattered"),
    }
