"""The pieces of Commodity Ring, and the records that its board is drawn from."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.about import content
from games.engine.hidden import Deck

_CROPS = content(__file__, "crops")
OPENING_PRICES: dict[str, int] = _CROPS["prices"]
PIECES_OF_EACH: int = _CROPS["pieces_of_each"]
STACKS: int = _CROPS["stacks"]


class Piece(NamedTuple):
    crop: str
    name: str = ""  # The board knows a piece by this, to show it traveling.


@dataclass
class Stack:
    name: str  # its own, in the whole match
    top: str  # a crop, or "" once the last piece is taken
    buried: Deck[str]

    @property
    def height(self) -> int:
        return len(self.buried) + 1

    @property
    def top_piece(self) -> Piece:
        return Piece(self.top, f"{self.name}-{self.height}")

    def take_top(self) -> Piece:
        taken = self.top_piece
        self.top = self.buried.draw() if self.buried else ""
        return taken


class StackView(NamedTuple):
    name: str
    top: Piece
    height: int
    buried: list[str]  # empty unless the lesson plays with them visible
    distance: int  # from the Trader, if the seat that is looking may move it here; otherwise 0
    taken_by: list[int]  # the distances of that seat's moves that would take its top piece


class TraderView(NamedTuple):
    place: int
    walked: int  # how far its last move was
    turn: int  # It tells one move from the next.


class Basket(NamedTuple):
    """What one side has."""

    seats: list[int]
    kept: dict[str, int]  # how many of each crop
    newest: Piece | None
    banked: int  # points from the earlier games of a match
    in_hand: int  # points for what is kept, at today's prices

    @property
    def pieces(self) -> list[Piece]:
        """Crop by crop. Only the newest has a name."""
        pieces = []
        for crop in OPENING_PRICES:
            pieces += [Piece(crop)] * self.kept.get(crop, 0)
            if self.newest and self.newest.crop == crop:
                pieces[-1] = self.newest
        return pieces


class Preview(NamedTuple):
    """What one of the moves on offer would do."""

    distance: int
    keep: str  # "ahead" or "behind"
    kept: str
    sold: str
    changes: list[int]  # to each side's score
    is_last: bool  # It would leave too few stacks to go on.
