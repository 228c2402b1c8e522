"""Private offers from one seat to another."""

from typing import Any, NamedTuple

from games.engine.moves import Choice
from games.engine.words import Words


class Offer(NamedTuple):
    id: int
    by: int
    to: int
    terms: Any  # whatever record the game that made the offer chooses
    text: Words  # the terms as a sentence


class Offers:
    """A game's open offers, by id."""

    def __init__(self) -> None:
        self.open: dict[int, Offer] = {}
        self.made = 0  # which is also the id of the latest

    def make(self, by: int, to: int, terms: object, text: Words) -> None:
        """Open an offer, in place of any earlier one from that seat to the other."""
        self.open = {offer.id: offer for offer in self.open.values() if (offer.by, offer.to) != (by, to)}
        self.made += 1
        self.open[self.made] = Offer(self.made, by, to, terms, text)

    def is_open(self, by: int, to: int) -> bool:
        """Whether that seat has an offer out to the other."""
        return any((offer.by, offer.to) == (by, to) for offer in self.open.values())

    def seen_by(self, seat: int | None) -> list[Offer]:
        """The offers that this seat has made or received."""
        return [offer for offer in self.open.values() if seat in (offer.by, offer.to)]

    def choices(self, seat: int) -> list[Choice]:
        """The ways that this seat can answer them."""
        choices = []
        for offer in self.seen_by(seat):
            if offer.by == seat:
                choices.append(Choice("withdraw", offer=[offer.id]))
            else:
                choices.append(Choice("accept", offer=[offer.id]))
                choices.append(Choice("decline", offer=[offer.id]))
        return choices

    def lapse(self) -> None:
        """Close every offer, unanswered."""
        self.open = {}
