"""A move, and the legal ones that a seat chooses among."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from games.engine.words import Text, Words
from games.engine.words import gettext as _


class Illegal(Exception):
    """A refusal, whose reason is shown to the player. Raise it before changing anything."""

    def __init__(self, reason: Words) -> None:
        super().__init__(reason)
        self.reason = reason


class Move(NamedTuple):
    name: str
    args: dict[str, Any] = {}  # whole numbers and short words only, so that it fits a form and the log


def move(name: str, /, **args: Any) -> Move:
    return Move(name, args)


class Choice:
    """A kind of move, with the values that each argument may take: a range, or a list."""

    def __init__(self, name: str, /, **values: Sequence[Any]) -> None:
        self.name = name
        self.values = values

    def outside(self, args: dict[str, Any]) -> list[str]:
        """The arguments that this choice does not allow."""
        wrong = [name for name, allowed in self.values.items() if not _among(args.get(name), allowed)]
        return wrong + [name for name in args if name not in self.values]

    def sample(self, random: Random) -> Move:
        return Move(self.name, {name: random.choice(allowed) for name, allowed in self.values.items()})


def _among(value: Any, allowed: Sequence[Any]) -> bool:
    # A range would compare anything but a whole number with each of its values in turn.
    return (type(value) is int or not isinstance(allowed, range)) and value in allowed


def out_of_range(choices: Sequence[Choice], wanted: Move) -> Text | None:
    """The reason, when a move is legal but for one number."""
    for choice in choices:
        if choice.name == wanted.name and len(wrong := choice.outside(wanted.args)) == 1:
            allowed = choice.values.get(wrong[0])
            if isinstance(allowed, range) and allowed:
                return _choose_within(allowed)
    return None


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
