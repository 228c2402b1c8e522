"""The instants at which something can happen to a team, each with what the market gives it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from functools import cached_property

from smg.rules.orders import TimedPrice
from smg.rules.prices import Quotes, Tape
from smg.rules.schedule import Phase, Point, Schedule
from smg.rules.securities import Listing, PricedAction


@dataclass
class Moment:
    """A midnight, open or close, or on the live market a time between bells. Every team shares it."""

    point: Point
    quotes: Quotes
    actions: Sequence[PricedAction] = ()
    coupons: Sequence[Listing] = ()
    final: bool = False  # the competition's last close
    between_bells: bool = False
    # By security, that day's live quotes so far, which standing orders are tested against first.
    live_quotes: Mapping[int, Sequence[TimedPrice]] = field(default_factory=dict)

    @cached_property
    def acted_on(self) -> frozenset[int]:
        return frozenset(action.security for action, _ in self.actions)

    @cached_property
    def has_late_action(self) -> bool:
        return any(action.late_from for action, _ in self.actions)


def moments_between(schedule: Schedule, tape: Tape, after: datetime, through: datetime) -> list[Moment]:
    """Every midnight, open and close after one instant and through another, each with its prices and actions."""
    return [
        Moment(
            point,
            tape.quotes(point),
            actions=tape.actions_on(point.day, point.phase),
            coupons=tape.coupons_on(point.day) if point.phase is Phase.NIGHT else (),
            final=point.at == schedule.ends_at,
        )
        for point in schedule.points(after, through)
    ]
