"""A game's about.toml: its options, presets and teaching notes."""

import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from games.engine.moves import Illegal
from games.engine.words import Money
from games.engine.words import gettext as _


def content(beside: str, name: str) -> dict[str, Any]:
    """A TOML file in the folder of the module whose `__file__` is given."""
    return tomllib.loads(Path(beside).with_name(f"{name}.toml").read_text(encoding="utf-8"))


@dataclass(frozen=True)
class Option:
    """One of `choices`, true or false, text up to `high` long, or a number from `low` to `high`.

    `off` allows 0 too, and says what that means.
    """

    label: str
    default: Any
    choices: dict[str, str] = field(default_factory=dict)
    low: int = 0
    high: int = 0
    off: str = ""
    hint: str = ""
    secret: bool = False  # kept out of every view

    def allows(self, value: Any) -> bool:
        if type(value) is not type(self.default):
            return False
        if self.choices or isinstance(value, bool):
            return isinstance(value, bool) or value in self.choices
        if isinstance(value, str):
            return len(value) <= self.high
        return self.low <= value <= self.high or (value == 0 and bool(self.off))


@dataclass(frozen=True)
class About:
    slug: str
    name: str
    summary: str
    credit: str
    ages: str
    minutes: str
    seats: list[int]  # the fewest and the most
    teaches: list[str]
    how_to_play: list[str]
    questions: list[str]
    options: dict[str, Option]
    classroom: dict[str, Any]  # the preset for one lesson
    practice: dict[str, Any]  # the preset against bots, which must end without a clock
    score: str = "${:,}"
    round_name: str = "round"

    @classmethod
    def beside(cls, module_file: str) -> "About":
        data = content(module_file, "about")
        data["options"] = {name: Option(**option) for name, option in data["options"].items()}
        return cls(slug=Path(module_file).parent.name.replace("_", "-"), **data)

    def settle(self, given: dict[str, Any]) -> dict[str, Any]:
        for name, value in given.items():
            if name not in self.options or not self.options[name].allows(value):
                raise Illegal(
                    _("{game} does not allow {option} = {value}.", game=self.name, option=name, value=str(value))
                )
        return {name: option.default for name, option in self.options.items()} | given

    def figure(self, score: int) -> Money:
        """An amount in this game's own unit."""
        return Money(score, self.score)
