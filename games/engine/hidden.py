"""Everything that a game keeps secret is one of these, or an offer. That is how the tests find it."""

from collections.abc import Iterable
from random import Random
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class Dice:
    """Built on `random()` alone, the one method that Python keeps the same, so that a stored game always replays."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed)

    def below(self, count: int) -> int:
        return int(self._random.random() * count)

    def roll(self, sides: int = 6) -> int:
        return self.below(sides) + 1

    def aside(self, label: int) -> "Dice":
        """Other dice, as secret as these, whose rolls leave these as they are."""
        return Dice(f"{label} {hash(self._random.getstate()[1])}")

    def shuffled(self, things: Iterable[T]) -> list[T]:
        return sorted(things, key=lambda _: self._random.random())


class Deck(Generic[T]):
    """Face down. Only its size is public."""

    def __init__(self, cards: Iterable[T]) -> None:
        self.cards = list(cards)

    def __len__(self) -> int:
        return len(self.cards)

    def draw(self) -> T:
        return self.cards.pop(0)

    def put_under(self, card: T) -> T:
        self.cards.append(card)
        return card


class Sealed:
    """What several seats choose at once. Each sees only its own until all are in."""

    def __init__(self, seats: Iterable[int] = ()) -> None:
        self.seats = list(seats)
        self.chosen: dict[int, Any] = {}

    def waiting(self) -> list[int]:
        return [seat for seat in self.seats if seat not in self.chosen]

    def put(self, seat: int, value: Any) -> bool:
        """Returns whether that was the last one."""
        self.chosen[seat] = value
        return len(self.chosen) == len(self.seats)

    def own(self, seat: int | None) -> Any:
        return None if seat is None else self.chosen.get(seat)

    def reveal(self) -> dict[int, Any]:
        """In the order of `seats`, whoever chose first."""
        revealed = {seat: self.chosen[seat] for seat in self.seats}
        self.seats = []
        self.chosen = {}
        return revealed
