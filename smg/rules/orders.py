"""Orders and what can become of them."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from typing import NamedTuple

from smg.rules.schedule import Phase


class Side(StrEnum):
    BUY = "buy"
    SELL = "sell"
    SHORT = "short"
    COVER = "cover"

    @property
    def opens(self) -> bool:
        return self in (Side.BUY, Side.SHORT)

    @property
    def sells(self) -> bool:
        return self in (Side.SELL, Side.SHORT)


class Status(StrEnum):
    PENDING = "pending"
    FILLED = "filled"
    REJECTED = "rejected"
    CANCELLED = "cancelled"


class Reason(StrEnum):
    COMPETITION_CLOSED = "competition_closed"
    UNKNOWN_SECURITY = "unknown_security"
    NOT_LISTED = "not_listed"
    BLOCKED = "blocked"
    BONDS_OFF = "bonds_off"
    LOW_RATING = "low_rating"
    NO_SHORT = "no_short"
    BAD_QUANTITY = "bad_quantity"
    NO_PRICE = "no_price"
    LIMIT_NOT_MET = "limit_not_met"
    PENNY_STOCK = "penny_stock"
    SMALL_CAP = "small_cap"
    OPPOSITE_POSITION = "opposite_position"
    NOT_ENOUGH_HELD = "not_enough_held"
    POSITION_CAP = "position_cap"
    BUYING_POWER = "buying_power"
    CORPORATE_ACTION = "corporate_action"


class Refusal(NamedTuple):
    """A rule's code, and plain words on what is wrong and what would work."""

    reason: Reason
    message: str


@dataclass(frozen=True, slots=True)
class Order:
    id: int
    side: Side
    security: int
    quantity: int
    due_at: datetime  # its pricing moment
    limit: int | None = None
    # On the live market, an order can be entered while its team is still waiting at an earlier bell.
    entered: tuple[date, Phase] = (date.min, Phase.NIGHT)
    quoted: int | None = None  # the live quote that prices it (O2)
    # A fill that a restatement keeps, or a sale that the competition's owner forces, skips the checks.
    stands: bool = False
    filled_at: datetime | None = None
    status: Status = Status.PENDING
    price: int | None = None
    refusal: Refusal | None = None
    settled_at: datetime | None = None

    def refused(self, status: Status, refusal: Refusal, at: datetime) -> "Order":
        return replace(self, status=status, refusal=refusal, settled_at=at)
