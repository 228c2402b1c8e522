"""Dice, decks and sealed choices.

Everything that a game keeps secret is one of these, or an offer. That is how the tests find its secrets, to check that
no view gives one away.
"""

from collections.abc import Iterable
from random import Random
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Dice:
    """All of a game's chance.

    They use only `Random.random`, the one method that every version of Python keeps the same, so that a stored game
    always replays.
    """

    def __init__(self, seed: str) -> None:
        self._random = Random(seed)

    def below(self, count: int) -> int:
        """A number from 0 to one less than `count`."""
        return int(self._random.random() * count)

    def roll(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def aside(self, label: int) -> "Dice":
        """Other dice, as secret as these, whose rolls leave these as they are."""
        _version, position, _gauss = self._random.getstate()
        return Dice(f"{label} {hash(position)}")

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self._random.random())


class Deck(Generic[T]):
    """A pile of cards, face down. Only its size is public."""

    def __init__(self, cards: Iterable[T]) -> None:
        self.cards = list(cards)

    def __len__(self) -> int:
        return len(self.cards)

    def draw(self) -> T:
        return self.cards.pop(0)

    def put_under(self, card: T) -> T:
        """Put a card at the bottom, and return it."""
        self.cards.append(card)
        return card


class Sealed:
    """What several seats choose at once. Each sees only its own until all are in."""

    def __init__(self, seats: Iterable[int] = ()) -> None:
        self.seats = list(seats)
        self.chosen: dict[int, Any] = {}

    def waiting(self) -> list[int]:
        """The seats that have not chosen yet."""
        return [seat for seat in self.seats if seat not in self.chosen]

    def put(self, seat: int, value: Any) -> bool:
        """Record a seat's choice, and return whether that was the last one."""
        self.chosen[seat] = value
        return len(self.chosen) == len(self.seats)

    def own(self, seat: int | None) -> Any:
        """What this seat has chosen, if anything."""
        return None if seat is None else self.chosen.get(seat)

    def reveal(self) -> dict[int, Any]:
        """Every choice, in the order of `seats` whoever chose first. Nothing stays sealed."""
        revealed = {seat: self.chosen[seat] for seat in self.seats}
        self.seats = []
        self.chosen = {}
        return revealed
