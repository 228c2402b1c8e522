"""A game's about.toml: its options, presets and teaching notes. Pages translate its text as they show it."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from games.engine.moves import Illegal
from games.engine.words import Money
from games.engine.words import gettext as _

OptionValue = bool | int | str
# A value for each option, by name. Each game's about.toml says which options it has, and of what type.
Options = dict[str, Any]


def content(beside: str, name: str) -> dict[str, Any]:
    """Read `name`.toml, from the folder of the module whose `__file__` is given."""
    path = Path(beside).with_name(f"{name}.toml")
    return tomllib.loads(path.read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Option:
    """Something that a teacher sets for a lesson: one of `choices`, or else a value of the same type as `default`."""

    label: str
    default: OptionValue
    choices: dict[str, str] = field(default_factory=dict)  # each value, with its label
    low: int = 0  # the smallest number
    high: int = 0  # the largest number, or the longest text
    off: str = ""  # If given, 0 is allowed too, and this says what it means.
    hint: str = ""  # shown under a box for text
    secret: bool = False  # kept out of every view

    def allows(self, value: OptionValue) -> bool:
        """Whether the option can be set to this value."""
        if type(value) is not type(self.default):
            return False
        if isinstance(value, bool):
            return True
        if self.choices:
            return value in self.choices
        if isinstance(value, str):
            return len(value) <= self.high
        if value == 0 and self.off:
            return True
        return self.low <= value <= self.high


@dataclass(frozen=True)
class About:
    slug: str  # in addresses, and in the names of its template and stylesheet
    name: str
    summary: str
    credit: str
    ages: str
    minutes: str
    seats: list[int]  # the fewest and the most
    teaches: list[str]
    how_to_play: list[str]
    questions: list[str]  # to talk about afterwards
    options: dict[str, Option]
    classroom: Options  # the preset for one lesson
    practice: Options  # the preset against bots, which must end without a clock
    goal: str  # in one line, for someone who has read nothing else
    guide: dict[str, str]  # what to tell a player the first time that they meet each kind of decision
    score: str = "${:,}"  # how a score is written
    round_name: str = "round"
    whole_class: bool = False  # Everyone plays at one table, all at once, and can join late.

    @classmethod
    def beside(cls, module_file: str) -> "About":
        """Read the about.toml in the folder of the module whose `__file__` is given."""
        fields = content(module_file, "about")
        fields["options"] = {name: Option(**option) for name, option in fields["options"].items()}
        package = Path(module_file).parent.name
        return cls(slug=package.replace("_", "-"), **fields)

    @property
    def fewest_seats(self) -> int:
        return self.seats[0]

    @property
    def most_seats(self) -> int:
        return self.seats[1]

    @property
    def counts_in_thousands(self) -> bool:
        return self.score.endswith("k")

    def settle(self, given: Options) -> Options:
        """Check the given options, and add the default of every other."""
        for name, value in given.items():
            if name not in self.options or not self.options[name].allows(value):
                raise Illegal(
                    _("{game} does not allow {option} = {value}.", game=self.name, option=name, value=str(value))
                )
        defaults = {name: option.default for name, option in self.options.items()}
        return defaults | given

    def figure(self, score: int) -> Money:
        """An amount in this game's own unit."""
        return Money(score, self.score)
