"""The speculations and the deck, read from cards.toml. Moves name them by key: s0, c0, e0, x0 and so on."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import ClassVar, Literal, TypeVar

from games.engine.about import content
from games.engine.words import Money, Words, series
from games.engine.words import gettext as _

T = TypeVar("T")


def thousands(amount: int) -> Money:
    return Money(amount, "${:,}k")


@dataclass(frozen=True)
class Investment:
    """Something that capital can be staked on."""

    key: str
    name: str
    stick: int  # a first die below this leaves a stake stuck
    risk: int  # a second die below this loses it
    profit: int  # percent

    @property
    def group(self) -> str:
        """What events name it by, and what has a pair of dice to itself."""
        return self.name

    @property
    def picture(self) -> str:
        """Its symbol in holding.svg."""
        return self.group.lower().replace(" ", "-")


@dataclass(frozen=True)
class Speculation(Investment):
    """Open to every seat. It is printed on the board, and is not in the deck."""

    kind: ClassVar[str] = "speculation"


@dataclass(frozen=True)
class Company(Investment):
    """Open only to its owner, to whom it also pays a dividend every round."""

    kind: ClassVar[str] = "company"
    sector: str
    price: int  # the least that it sells for at auction
    dividend: int

    @property
    def group(self) -> str:
        return self.sector

    @property
    def description(self) -> Words:
        return _(
            "{sector} company. From {price}, and pays {dividend} a round",
            sector=self.sector,
            price=thousands(self.price),
            dividend=thousands(self.dividend),
        )


@dataclass(frozen=True)
class Event:
    """Changes one number of some investments, for one round."""

    kind: ClassVar[str] = "event"
    key: str
    name: str
    changes: Literal["stick", "risk", "profit"]
    by: int
    targets: list[str]  # speculations and sectors

    @property
    def is_good_news(self) -> bool:
        return self.by > 0 if self.changes == "profit" else self.by < 0

    @property
    def picture(self) -> str:
        return "good-news" if self.is_good_news else "bad-news"

    @property
    def description(self) -> Words:
        change = f"{self.by:+}".replace("-", "−")
        targets = series(self.targets)
        match self.changes:
            case "stick" if self.is_good_news:
                return _("Stuck less often (Stick {change}): {targets}", change=change, targets=targets)
            case "stick":
                return _("Stuck more often (Stick {change}): {targets}", change=change, targets=targets)
            case "risk" if self.is_good_news:
                return _("Lost less often (Risk {change}): {targets}", change=change, targets=targets)
            case "risk":
                return _("Lost more often (Risk {change}): {targets}", change=change, targets=targets)
            case "profit":
                return _("Profit {change}% on {targets}", change=change, targets=targets)


@dataclass(frozen=True)
class Crime:
    """Raises the profit of one company, until it is caught."""

    kind: ClassVar[str] = "crime"
    picture: ClassVar[str] = "crime"
    price: ClassVar[int] = 0
    key: str
    name: str
    in_a_sentence: str
    profit: int  # points added to the company's
    justice: int  # a die below this catches it
    fine: int

    @property
    def description(self) -> Words:
        return _(
            "Crime: +{profit}% profit. Caught on a die below {justice}, with a {fine} fine",
            profit=self.profit,
            justice=self.justice,
            fine=thousands(self.fine),
        )


Card = Company | Event | Crime
_FILE = content(__file__, "cards")


def _read(table: str, letter: str, kind: Callable[..., T]) -> dict[str, T]:
    """A key is a place in the file, and stored moves use it, so the file's order must never change."""
    return {f"{letter}{place}": kind(key=f"{letter}{place}", **facts) for place, facts in enumerate(_FILE[table])}


SPECULATIONS = _read("speculations", "s", Speculation)
COMPANIES = _read("companies", "c", Company)
EVENTS = _read("events", "e", Event)
CRIMES = _read("crimes", "x", Crime)
INVESTMENTS: dict[str, Speculation | Company] = {**SPECULATIONS, **COMPANIES}
CARDS: dict[str, Card] = {**COMPANIES, **EVENTS, **CRIMES}
