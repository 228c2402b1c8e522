"""Orders and what can become of them."""

from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from fractions import Fraction
from typing import NamedTuple

from smg.rules.facts import Fact
from smg.rules.money import Price, rounded
from smg.rules.schedule import Phase, Point

LIVE_TOLERANCE = Fraction(5, 100)


class Side(StrEnum):
    BUY = "buy"
    SELL = "sell"
    SHORT = "short"
    COVER = "cover"

    @property
    def opens(self) -> bool:
        """Whether it starts or adds to a position. The other two close one."""
        return self in (Side.BUY, Side.SHORT)

    @property
    def sells(self) -> bool:
        return self in (Side.SELL, Side.SHORT)

    def is_worse(self, price: Price, bound: Price | None) -> bool:
        """A lower price is worse for a seller, and a higher one for a buyer. With no bound, none is."""
        if bound is None:
            return False
        return price < bound if self.sells else price > bound


class Status(StrEnum):
    PENDING = "pending"
    FILLED = "filled"
    REJECTED = "rejected"
    CANCELLED = "cancelled"


class Reason(StrEnum):
    """The trading rule that refused or canceled an order. The API shows these."""

    COMPETITION_CLOSED = "competition_closed"
    UNKNOWN_SECURITY = "unknown_security"
    NOT_LISTED = "not_listed"
    BLOCKED = "blocked"
    BONDS_OFF = "bonds_off"
    LOW_RATING = "low_rating"
    NO_SHORT = "no_short"
    NO_STANDING = "no_standing"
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
    EXPIRED = "expired"


class Cancellation(StrEnum):
    """Why an order ended without a fill, when no trading rule refused it."""

    BY_TEAM = "by_team"
    DISQUALIFIED = "disqualified"
    TAKEN_OUT = "taken_out"
    CALLED_OFF = "called_off"  # a forced sale, by whoever ordered it
    VOIDED = "voided"
    CUT_TO_NOTHING = "cut_to_nothing"  # a later correction can still give it something to trade


class Source(StrEnum):
    """Where a fill's price came from."""

    OPEN = "open"
    CLOSE = "close"
    QUOTE = "quote"
    CORRECTION = "correction"
    FORCED_SALE = "forced_sale"


class Refusal(NamedTuple):
    """Why an order did not fill: the broad rule, and exactly what was wrong (see `smg.rules.refusals`)."""

    reason: Reason | Cancellation
    fact: Fact


def worst_price(side: Side, shown: int) -> int:
    """How far a live price may move against a student between the ticket and the fill."""
    allowed = 1 - LIVE_TOLERANCE if side.sells else 1 + LIVE_TOLERANCE
    return rounded(shown * allowed)


class Conditions(NamedTuple):
    """What a team adds to an order to have it wait (S1). It never has both a stop and a trail."""

    stop: int | None = None
    trail: int | None = None  # in millionths of the price
    good_until: date | None = None

    @property
    def make_it_stand(self) -> bool:
        return self != NO_CONDITIONS


NO_CONDITIONS = Conditions()


class TimedPrice(NamedTuple):
    """A price as it traded: an open, a close or a live quote."""

    at: datetime
    price: int


class Standing(NamedTuple):
    """What a standing order waits for, and how far it has got. `smg.rules.standing` has the rules."""

    expires_at: datetime  # its last test
    stop: int | None = None
    trail: int | None = None
    best: TimedPrice | None = None  # what a trailing stop is measured from
    best_after_split: Fraction | None = None
    trigger: TimedPrice | None = None
    cancel_after: datetime | None = None  # The team has canceled it, but the tests up to here are still to be made.


@dataclass(frozen=True, slots=True)
class Order:
    """An order's terms and its outcome. Settling one returns a new Order."""

    id: int
    side: Side
    security: int
    quantity: int
    due_at: datetime  # its pricing moment
    limit: int | None = None
    standing: Standing | None = None
    worst_price: int | None = None  # that the ticket promised, on the live market
    rescaled: bool = False  # a split has changed the quantity and prices that were entered (A3)
    # On the live market, an order can be entered while its team is still waiting at an earlier bell.
    entered: tuple[date, Phase] = (date.min, Phase.NIGHT)
    quoted: int | None = None  # the live quote that prices it (O2)
    forced: bool = False  # by the competition's owner: it closes whatever is held (T5)
    # A fill that a restatement keeps skips the checks.
    filled_at: datetime | None = None
    corrected_price: int | None = None
    # Its outcome.
    status: Status = Status.PENDING
    filled_quantity: int | None = None
    price: int | None = None
    source: Source | None = None
    refusal: Refusal | None = None
    settled_at: datetime | None = None

    def refused(self, status: Status, refusal: Refusal, at: datetime) -> "Order":
        return replace(self, status=status, refusal=refusal, settled_at=at)

    def filled(self, quantity: int, price: Price, point: Point) -> "Order":
        """A copy of the order, as it is once it has filled at this price."""
        return replace(
            self,
            status=Status.FILLED,
            filled_quantity=quantity,
            price=rounded(price),
            source=self._source(point.phase),
            settled_at=point.at,
        )

    def _source(self, phase: Phase) -> Source:
        if self.corrected_price:
            return Source.CORRECTION
        if self.forced:
            return Source.FORCED_SALE
        if self.quoted:
            return Source.QUOTE
        return Source.OPEN if phase is Phase.OPEN else Source.CLOSE
