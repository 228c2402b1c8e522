"""What a seat decides (LR-5): one `Plan` for a turn, and many side by side as `Plans`."""

from collections.abc import Sequence
from typing import NamedTuple, Self

import numpy as np

from games.rules.long_run.cents import PERCENT, Numbers
from games.rules.long_run.investments import INDEX, KEYS, SAVINGS

# What `sell` may be, other than one investment's number.
NOTHING = -1
EVERYTHING = len(KEYS)

# Where each part of a plan is kept in its row of numbers.
SPLIT = slice(0, len(KEYS))
RETIRE, SELL, CLEAR, OFFER, WITHDRAW, CUSHION = range(len(KEYS), len(KEYS) + 6)
ROW_LENGTH = CUSHION + 1


def all_in(investment: int) -> tuple[int, ...]:
    """The split that puts everything in one investment."""
    return tuple(PERCENT if place == investment else 0 for place in range(len(KEYS)))


class Plan(NamedTuple):
    """Every amount is a percent, so that the same plan can be played in another life."""

    split: tuple[int, ...] = all_in(SAVINGS)  # of new money, by investment. It stands until changed.
    retire: int = 0  # of new money, to the retirement account. It stands too.
    sell: int = NOTHING  # the holdings to move into the split
    clear: bool = False  # whether to sell enough to pay off the card
    offer: int = 0  # of the ordinary account, to stake on the offer
    withdraw: int = 0  # of the retirement account, to take out
    cushion: bool = False  # the rival's rule: new money tops up Savings first

    @classmethod
    def from_row(cls, row: Sequence[int]) -> Self:
        return cls(
            split=tuple(row[SPLIT]),
            retire=row[RETIRE],
            sell=row[SELL],
            clear=bool(row[CLEAR]),
            offer=row[OFFER],
            withdraw=row[WITHDRAW],
            cushion=bool(row[CUSHION]),
        )

    def row(self) -> list[int]:
        return [*self.split, self.retire, self.sell, self.clear, self.offer, self.withdraw, self.cushion]

    def standing(self) -> "Plan":
        """The part that goes on from year to year. The rest is done once, as the turn starts."""
        return Plan(self.split, self.retire, cushion=self.cushion)


RIVALS_PLAN = Plan(all_in(INDEX), clear=True, cushion=True)


class Plans(NamedTuple):
    """One year's `Plan` for each of many seats. Each field is by seat and life, and `split` first by investment."""

    split: Numbers
    retire: Numbers
    sell: Numbers
    clear: Numbers
    offer: Numbers
    withdraw: Numbers
    cushion: Numbers

    @classmethod
    def from_rows(cls, rows: np.ndarray) -> Self:
        """From each seat's `Plan.row`. A seat does the same in every life."""
        parts = rows.T.astype(np.int64, order="C")[:, :, np.newaxis]
        return cls(
            split=parts[SPLIT],
            retire=parts[RETIRE],
            sell=parts[SELL],
            clear=parts[CLEAR],
            offer=parts[OFFER],
            withdraw=parts[WITHDRAW],
            cushion=parts[CUSHION],
        )
