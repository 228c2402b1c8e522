"""The one verdict on a life's luck, which the debrief tells and a lesson's quiz asks for."""

from enum import StrEnum

from games.rules.long_run.lives import LIVES, OtherLives

# A life is called lucky if it beat two in three of the others, and unlucky if it beat fewer than one in three.
LUCKY = 2 / 3
UNLUCKY = 1 / 3
STEADY = 0.15  # Luck hardly matters if this life and most others end within this share of the middle one.


class Luck(StrEnum):
    GOOD = "good"
    USUAL = "usual"
    BAD = "bad"
    HARDLY_MATTERED = "hardly_mattered"


def luck_of(lives: OtherLives) -> Luck:
    widest_gap = max(lives.best_tenth - lives.worst_tenth, abs(lives.above_middle))
    if widest_gap < abs(lives.middle) * STEADY:
        return Luck.HARDLY_MATTERED
    if lives.worse_lives > LUCKY * LIVES:
        return Luck.GOOD
    if lives.worse_lives < UNLUCKY * LIVES:
        return Luck.BAD
    return Luck.USUAL
