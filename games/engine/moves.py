"""A move, and the choices that say which moves are legal."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple, Self

from games.engine.words import Text, Words
from games.engine.words import gettext as _

# Whole numbers and short words only, so that a move fits a form and the log.
Argument = int | str
BLANK = ""  # a box that was left empty, which is not 0


class Illegal(Exception):
    """A refusal, whose reason is shown to the player. Raise it before changing anything."""

    def __init__(self, reason: Words, argument: str = "") -> None:
        super().__init__(reason)
        self.reason = reason
        self.argument = argument  # the one at fault, if any, so that the page can name its field


class Move(NamedTuple):
    name: str
    args: dict[str, Any] = {}  # Each is an `Argument`, of the type that the game's `do_` method declares.


def move(name: str, /, **args: Argument) -> Move:
    """A shorter way to write a move: `move("buy", share=3, n=10)`."""
    return Move(name, args)


class Choice:
    """A kind of move, with the values that each argument may take: `Choice("buy", share=[3], n=range(1, 11))`."""

    def __init__(self, name: str, /, **values: Sequence[Any]) -> None:
        self.name = name
        self.values = values
        self.takes_blanks = False

    def allowing_blanks(self) -> Self:
        """Let any argument be left empty. The game's `do_` method then gets `BLANK` for it."""
        self.takes_blanks = True
        return self

    def allows(self, wanted: Move) -> bool:
        return self.name == wanted.name and not self.wrong_arguments(wanted)

    def wrong_arguments(self, wanted: Move) -> list[str]:
        """The names of those that are missing, not among their values, or not taken at all."""
        wrong = [name for name, allowed in self.values.items() if not _is_among(wanted.args.get(name), allowed)]
        if wrong and self.takes_blanks:
            wrong = [name for name in wrong if wanted.args.get(name) != BLANK]
        extra = [name for name in wanted.args if name not in self.values]
        return wrong + extra

    def sample(self, random: Random) -> Move:
        """A move of this kind, with each argument picked at random."""
        return Move(self.name, {name: random.choice(allowed) for name, allowed in self.values.items()})


def _is_among(value: object, allowed: Sequence[object]) -> bool:
    # A range would compare anything but a whole number with each of its values in turn.
    if isinstance(allowed, range) and type(value) is not int:
        return False
    return value in allowed


def wrong_number(choices: Sequence[Choice], wanted: Move) -> Illegal | None:
    """The refusal of a move that would be legal but for its numbers. It is about the first that is wrong."""
    for choice in choices:
        if choice.name != wanted.name:
            continue
        wrong = choice.wrong_arguments(wanted)
        ranges = [allowed for name in wrong if isinstance(allowed := choice.values.get(name), range) and allowed]
        if wrong and len(ranges) == len(wrong):
            return Illegal(_what_is_wrong(wanted.args.get(wrong[0], BLANK), ranges[0]), argument=wrong[0])
    return None


def _what_is_wrong(given: Argument, allowed: range) -> Text:
    if given == BLANK:
        return _("Type a number here.")
    if isinstance(given, str):
        return _("That cannot be read as a whole number.")
    return _choose_within(allowed)


def _choose_within(allowed: range) -> Text:
    low = allowed[0]
    high = allowed[-1]
    if allowed.step > 1:
        return _(
            "Choose a whole number from {low:,} to {high:,}, in steps of {step:,}.",
            low=low,
            high=high,
            step=allowed.step,
        )
    return _("Choose a whole number from {low:,} to {high:,}.", low=low, high=high)
