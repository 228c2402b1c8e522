"""The moments that a step plays, and how many of them each team is ready for.

On a replay or practice market every team is ready for all of them. On the live market a team must wait at a bell until
the feed has given what that bell needs for everything that the team holds or has ordered.
"""

from collections.abc import Collection
from datetime import date, datetime
from itertools import takewhile
from typing import NamedTuple

from smg.market.models import CorporateAction, Tracking
from smg.rules import standing
from smg.rules.moments import Moment, moments_between
from smg.rules.orders import Order
from smg.rules.schedule import Phase, Point, day_of
from smg.rules.securities import BONDS, Action, ActionKind
from smg.trading import live_stops
from smg.trading.books import Stored
from smg.trading.models import Competition


class Progress(NamedTuple):
    """How far the live feed has got with one security."""

    is_bond: bool
    actions_known_through: datetime
    prices_final_through: datetime


class Period:
    """The time after one instant and through another. It knows the securities in `ids`, or with None all of them."""

    def __init__(
        self, competition: Competition, after: datetime, through: datetime, ids: Collection[int] | None
    ) -> None:
        self.after = after
        self.through = through
        self.ids = ids
        self._rules = competition.rules

        view = competition.view(through)
        schedule = competition.schedule
        live = competition.market.live
        since = day_of(min(after, competition.ends_at))
        self._opens = {session.day: session.opens_at for session in schedule.sessions}
        # Read before the prices, so that whatever is called final here is among them.
        self._progress = _feed_progress(ids) if live else {}
        if live and ids is not None:
            ids = {*ids, *_with_late_actions(since, view.point.day)}

        tape = view.tape(since, ids)
        self.moments = moments_between(schedule, tape, after, through)
        if live and view.point.phase is Phase.OPEN and through > self._opens[view.point.day]:
            self.moments.append(Moment(view.point, view.current(tape), between_bells=True))
        if live and self._rules.standing_orders and standing.is_tested_at(Phase.OPEN, self._rules):
            self._add_live_quotes()
        self.late_dividends = _late_dividends(self.moments)

        self._moments_after: dict[datetime, list[Moment]] = {}  # Most teams have got equally far.
        self._bells = {moment.point.at: self._bell_of(moment.point) for moment in self.moments}
        last_bell = max(filter(None, self._bells.values()), default=after)
        self._unfinished = {
            security for security, progress in self._progress.items() if progress.prices_final_through < last_bell
        }

    def playable(self, stored: Stored) -> tuple[list[Moment], datetime]:
        """The team's moments, and where they take it. One that lacks a final price holds back the later ones."""
        done = stored.done_through
        due = self._moments_after.get(done)
        if due is None:
            due = [moment for moment in self.moments if moment.point.at > done]
            self._moments_after[done] = due

        if not self._unfinished or (not stored.orders and self._unfinished.isdisjoint(stored.portfolio.positions)):
            return due, self.through

        ready = list(takewhile(lambda moment: self._is_ready(stored, moment.point), due))
        if len(ready) == len(due):
            return due, self.through
        return ready, ready[-1].point.at if ready else done

    def _add_live_quotes(self) -> None:
        for moment in self.moments:
            point = moment.point
            if moment.between_bells or point.phase is Phase.CLOSED:
                moment.live_quotes = live_stops.queued(self._opens[point.day], point.at, self.ids)

    def _bell_of(self, point: Point) -> datetime | None:
        """The open or close whose prices a moment rests on. A midnight needs none."""
        if point.phase is Phase.NIGHT:
            return None
        return self._opens[point.day] if point.phase is Phase.OPEN else point.at

    def _is_ready(self, stored: Stored, point: Point) -> bool:
        bell = self._bells[point.at]
        if bell is None:
            return True

        orders = [
            order for order in stored.orders if order.entered < (point.day, point.phase) or order.due_at <= point.at
        ]
        involved = {*stored.portfolio.positions, *(order.security for order in orders)}
        priced = involved if point.phase is Phase.CLOSED else self._priced_at_the_open(orders, bell, involved)
        for security in self._unfinished & involved:
            progress = self._progress[security]
            if progress.is_bond and point.phase is Phase.OPEN:  # A bond has no open to wait for.
                continue
            known_through = progress.prices_final_through if security in priced else progress.actions_known_through
            if known_through < bell:
                return False
        return True

    def _priced_at_the_open(self, orders: list[Order], bell: datetime, involved: set[int]) -> set[int]:
        """Whose opens these orders need. A sale that may wait for weeks holds its team up for its own price alone."""
        needed = set()
        for order in orders:
            if order.standing is None:
                if order.due_at == bell and order.quoted is None:
                    return involved
            elif order.due_at <= bell and standing.is_tested_at(Phase.OPEN, self._rules):
                if order.side.opens:
                    return involved
                needed.add(order.security)
        return needed


def _feed_progress(ids: Collection[int] | None) -> dict[int, Progress]:
    tracked = Tracking.objects.all() if ids is None else Tracking.objects.filter(pk__in=ids)
    rows = tracked.values_list("pk", "security__kind", "checked_through", "final_through")
    return {security: Progress(kind in BONDS, checked, final) for security, kind, checked, final in rows}


def _with_late_actions(first: date, last: date) -> list[int]:
    """A team may be owed something by one of these securities, though it no longer holds it."""
    late = CorporateAction.objects.filter(late_from__isnull=False, day__range=(first, last))
    return list(late.values_list("security", flat=True))


def _late_dividends(moments: list[Moment]) -> list[Action]:
    found = []
    for moment in moments:
        found += [action for action, _ in moment.actions if action.late_from and action.kind is ActionKind.DIVIDEND]
    return found
