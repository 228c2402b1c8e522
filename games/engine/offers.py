"""Private offers from one seat to another."""

from typing import Any, NamedTuple

from games.engine.moves import Choice
from games.engine.words import Words


class Offer(NamedTuple):
    id: int
    by: int
    to: int
    terms: Any  # whatever record the game that made the offer chooses
    text: Words


class Offers:
    def __init__(self) -> None:
        self.open: dict[int, Offer] = {}
        self.made = 0

    def make(self, by: int, to: int, terms: object, text: Words) -> None:
        """It replaces any earlier offer from that seat to the other."""
        self.made += 1
        self.open = {key: offer for key, offer in self.open.items() if (offer.by, offer.to) != (by, to)}
        self.open[self.made] = Offer(self.made, by, to, terms, text)

    def seen_by(self, seat: int | None) -> list[Offer]:
        return [offer for offer in self.open.values() if seat in (offer.by, offer.to)]

    def choices(self, seat: int) -> list[Choice]:
        return [
            Choice(name, offer=[offer.id])
            for offer in self.seen_by(seat)
            for name in (("withdraw",) if offer.by == seat else ("accept", "decline"))
        ]

    def lapse(self) -> None:
        self.open = {}
