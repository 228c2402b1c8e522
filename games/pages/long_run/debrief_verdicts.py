"""What the debrief says of a seat's luck, plan and place. Each verdict says only what its own figures show."""

from django.utils.translation import gettext as _

from games.pages.long_run.dashboard_figures import in_dollars
from games.rules.long_run.debrief import SeatResult
from games.rules.long_run.lives import LIVES, OtherLives
from games.rules.long_run.luck import Luck, luck_of

USUALLY = 2 / 3
SELDOM = 1 / 3


def on_luck(lives: OtherLives) -> str:
    sentences = {
        Luck.GOOD: _("You were lucky. This life beat {worse:,} of the other {lives:,}."),
        Luck.USUAL: _("Your luck was about usual. This life beat {worse:,} of the other {lives:,}."),
        Luck.BAD: _("You were unlucky. This life beat only {worse:,} of the other {lives:,}."),
        Luck.HARDLY_MATTERED: _("Luck hardly mattered. Most lives ended close to {middle}, as this one did."),
    }
    return sentences[luck_of(lives)].format(worse=lives.worse_lives, lives=LIVES, middle=in_dollars(lives.middle))


def on_plan(lives: OtherLives) -> str:
    if lives.beats_rival > USUALLY * LIVES:
        sentence = _("Your choices usually beat the rival's. You led in {ahead:,} of the {lives:,} lives.")
    elif lives.beats_rival == 0:
        sentence = _("Your choices did not beat the rival's in any of the {lives:,} lives.")
    elif lives.beats_rival < SELDOM * LIVES:
        sentence = _("Your choices usually did not beat the rival's. You led in {ahead:,} of the {lives:,} lives.")
    else:
        sentence = _("You ended ahead of the rival in {ahead:,} of the {lives:,} lives.")
    return sentence.format(ahead=lives.beats_rival, lives=LIVES)


def on_place(result: SeatResult) -> str:
    """A change of place may come from the others' luck, so it shows nothing about this seat's luck or plan."""
    if result.place_by_middle > result.place:
        return _("In a middle life, you place lower. Your place depends on the other players' luck too.")
    if result.place_by_middle < result.place:
        return _("In a middle life, you place higher. Your place depends on the other players' luck too.")
    return _("Your place is the same both ways.")
