"""A whole market in memory: what every source produces, and what `store` saves."""

from dataclasses import dataclass, field
from datetime import date
from typing import NamedTuple

from smg.rules.schedule import Phase
from smg.rules.securities import Action, Bar, Listing


class Story(NamedTuple):
    """A headline, seen from the open or the close of its day."""

    day: date
    phase: Phase
    text: str
    security: int | None = None


@dataclass
class MarketData:
    """Securities are referred to by their listing's id, which holds only within this object."""

    listings: list[Listing]  # exactly one is the index
    bars: dict[int, list[Bar]]  # in date order
    actions: list[Action] = field(default_factory=list)
    stories: list[Story] = field(default_factory=list)
    volumes: dict[tuple[int, date], int] = field(default_factory=dict)
