"""The stocks, the jobs, the meetings and the loop, read from board.toml."""

from typing import Literal, NamedTuple

from games.engine.about import content
from games.engine.words import Money, Words
from games.engine.words import gettext as _
from games.rules.quote_board import needle

SquareKind = Literal["start", "stock", "door", "sell", "broker"]
CLOCKWISE = 1
COUNTERCLOCKWISE = -1
SQUARES_IN_A_RUN = 12  # from one Start square to the next
STEPS_TO_FAR_DOOR = 10  # through a meeting


class Stock(NamedTuple):
    """One of a pair. Stock A rises with the needle, and stock B falls."""

    key: str  # its pair and its letter, such as 2A
    name: str
    short_name: str
    picture: str  # in quote-board.svg
    pair: int
    prices: list[int]  # by the needle's row

    @property
    def is_a(self) -> bool:
        return self.key.endswith("A")

    @property
    def twin(self) -> str:
        """The key of the other stock in its pair."""
        return f"{self.pair}B" if self.is_a else f"{self.pair}A"

    @property
    def dividend(self) -> int:
        """Dollars a share."""
        return self.pair

    @property
    def starting_price(self) -> int:
        return self.prices[needle.MIDDLE_ROW]

    @property
    def floor(self) -> int:
        """Its lowest price, which is all that a forced sale gets."""
        return self.prices[0] if self.is_a else self.prices[-1]

    @property
    def highest_price(self) -> int:
        return self.prices[-1] if self.is_a else self.prices[0]

    @property
    def description(self) -> Words:
        return _(
            "It starts at {start}, its floor is {floor}, and its dividend is {dividend} a share.",
            start=Money(self.starting_price),
            floor=Money(self.floor),
            dividend=Money(self.dividend),
        )


class Job(NamedTuple):
    title: str
    in_a_sentence: str
    picture: str
    pay: int
    totals: list[int]  # the throws that pay it


class Square(NamedTuple):
    kind: SquareKind
    stock: str  # a key. Start and Broker have none
    shift: int  # the rows that landing here moves the needle
    arrow: int  # the way to leave it. Start has none


def _stock(key: str, name: str, short_name: str, picture: str) -> Stock:
    pair = int(key[0])
    prices = needle.rising_prices(pair)
    return Stock(key, name, short_name, picture, pair, prices if key.endswith("A") else prices[::-1])


def _square(place: int, stock: str) -> Square:
    """Every run has the same squares, but every other one moves the needle the opposite way."""
    run, offset = divmod(place, SQUARES_IN_A_RUN)
    shift = _BOARD["shifts"][offset]
    if run % 2:
        shift = -shift
    return Square(_BOARD["kinds"][offset], stock, shift, _BOARD["arrows"][offset])


_BOARD = content(__file__, "board")
STOCKS = {key: _stock(key, **names) for key, names in _BOARD["companies"].items()}
JOBS = {job["pay"]: Job(**job) for job in _BOARD["jobs"]}  # a move names a job by its pay
# By pair: on each square of its meeting, the free shares for each one held.
MEETINGS: dict[int, list[int]] = dict(enumerate(_BOARD["meetings"], start=1))
LOOP = [_square(place, stock) for place, stock in enumerate(_BOARD["stocks"])]
STARTS = [place for place, square in enumerate(LOOP) if square.kind == "start"]
DOORS = {square.stock: place for place, square in enumerate(LOOP) if square.kind == "door"}
