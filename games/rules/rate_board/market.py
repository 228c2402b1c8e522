"""How two hands or three dice move the market at the start of a turn."""

from typing import NamedTuple

from games.engine.words import Seat, Text
from games.engine.words import gettext as _
from games.rules.rate_board.records import COMPANIES, SHARES, Hand
from games.rules.rate_board.track import DOWN, LEVEL_DOWN, UP

EVEN_SHARES = SHARES[1::2]
ODD_SHARES = SHARES[::2]
HIGHEST_ROLL_DOWN = 2


class Movement(NamedTuple):
    shares: list[int]
    steps: int


CRASH = Movement(SHARES, LEVEL_DOWN)


class Reason(NamedTuple):
    """One thing that the dice or the hands decided, and the rule that says so."""

    outcome: Text
    rule: Text


class Shown(NamedTuple):
    """Three dice or two hands, as the board explains them."""

    movement: Movement
    dice: tuple[int, ...] = ()
    hands: dict[int, Hand] = {}  # by seat

    @property
    def way(self) -> Reason:
        if self.movement == CRASH:
            return Reason(_("Crash!"), _("Down $20"))
        if self.movement.steps == UP:
            return Reason(_("Up"), _("3 to 6 is up") if self.dice else _("A palm is up"))
        return Reason(_("Down"), _("1 or 2 is down") if self.dice else _("Both palms down"))

    @property
    def which(self) -> Reason:
        if self.movement == CRASH:
            return Reason(_("Every share"), _("Double six") if self.dice else _("Two fists"))
        if self.movement.shares == EVEN_SHARES:
            return Reason(_("Even shares"), _("An even double"))
        if self.movement.shares == ODD_SHARES:
            return Reason(_("Odd shares"), _("An odd double"))

        first, second = self.dice[1:] or [hand.fingers for hand in self.hands.values()]
        [share] = self.movement.shares
        outcome = _("Share {number}", number=share)
        if first + second == share:
            return Reason(outcome, _("{first} + {second} = {total}", first=first, second=second, total=share))
        return Reason(outcome, _("{total} counts as {number}", total=first + second, number=share))


def by_hands(first: Hand, second: Hand) -> Movement:
    if first.fingers == second.fingers == 0:
        return CRASH
    steps = DOWN if first.palm == second.palm == "down" else UP
    return Movement(_shares_named_by(first.fingers, second.fingers), steps)


def by_dice(direction: int, first: int, second: int) -> Movement:
    if first == second == 6:
        return CRASH
    steps = DOWN if direction <= HIGHEST_ROLL_DOWN else UP
    return Movement(_shares_named_by(first, second), steps)


def _shares_named_by(first: int, second: int) -> list[int]:
    """An even double names every even share, and an odd double every odd one. Otherwise the total names one."""
    if first == second:
        return EVEN_SHARES if first % 2 == 0 else ODD_SHARES
    total = first + second
    return [total if total in SHARES else total - len(SHARES)]


def describe_hand(seat: int, hand: Hand) -> Text:
    if hand.palm == "up":
        return _("{seat} showed {fingers} (palm up)", seat=Seat(seat), fingers=hand.fingers)
    return _("{seat} showed {fingers} (palm down)", seat=Seat(seat), fingers=hand.fingers)


def describe(movement: Movement, cause: Text) -> Text:
    """A line of news. The cause is what was shown or rolled."""
    is_up = movement.steps == UP
    if movement == CRASH:
        return _("{cause}: every share falls a level.", cause=cause)
    if movement.shares == EVEN_SHARES:
        if is_up:
            return _("{cause}: every even share steps up.", cause=cause)
        return _("{cause}: every even share steps down.", cause=cause)
    if movement.shares == ODD_SHARES:
        if is_up:
            return _("{cause}: every odd share steps up.", cause=cause)
        return _("{cause}: every odd share steps down.", cause=cause)

    company = COMPANIES[movement.shares[0]].name
    if is_up:
        return _("{cause}: {company} steps up.", cause=cause, company=company)
    return _("{cause}: {company} steps down.", cause=cause, company=company)
