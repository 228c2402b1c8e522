"""What a lesson knows of a finished game. Students' records hold these, so a new field needs a default."""

from enum import StrEnum

from msgspec import Struct


class Luck(StrEnum):
    """The verdict that the game's debrief gives."""

    GOOD = "good"
    USUAL = "usual"
    BAD = "bad"
    HARDLY_MATTERED = "hardly_mattered"


class Outcome(Struct, frozen=True, kw_only=True):
    """How one player's years went, in whole dollars."""

    # These are in the dollars of the years that they came in.
    put_in: int  # with any match from the employer
    growth: int  # with what the offers gained or lost
    fees: int
    tax: int
    card_interest: int
    final_balance: int  # what was held at the end, less debt
    # These are in first-year dollars.
    result: int
    middle: int  # of the thousand other lives
    worst_tenth: int  # A tenth of those lives ended with this or less.
    luck: Luck


class CostlyMove(Struct, frozen=True):
    year: int  # that it came after. 0 is the start.
    cost: int  # in whole first-year dollars
    was_kept_up: bool = False  # Its cost is that of a plan that stood for years, and not of one turn.


class Debrief(Struct, frozen=True, kw_only=True):
    game: int  # the id of a `FinishedGame`
    own: Outcome
    rival: Outcome
    costly_moves: list[CostlyMove]  # the costliest first
