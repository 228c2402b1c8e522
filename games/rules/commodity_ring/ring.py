"""The pieces of Commodity Ring, and the records that its board is drawn from."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.about import content
from games.engine.hidden import Deck

_CROPS = content(__file__, "crops")
OPENING_PRICES: dict[str, int] = _CROPS["prices"]
PIECES_OF_EACH: int = _CROPS["pieces_of_each"]
STACKS: int = _CROPS["stacks"]


@dataclass
class Stack:
    top: str  # a crop, or "" once the last piece is taken
    buried: Deck[str]

    def take_top(self) -> str:
        taken = self.top
        self.top = self.buried.draw() if self.buried else ""
        return taken


class StackView(NamedTuple):
    top: str
    height: int
    buried: list[str]  # empty unless the lesson plays with them visible
    has_trader: bool
    distance: int  # from the Trader, if the seat that is looking may move it here; otherwise 0


class CropView(NamedTuple):
    name: str
    price: int
    kept: list[int]  # by each side
    just_fell: bool


class Preview(NamedTuple):
    """What one of the moves on offer would do."""

    distance: int
    keep: str  # "ahead" or "behind"
    kept: str
    sold: str
    changes: list[int]  # to each side's score
    scores: list[int]
