"""The moments that a step plays, and how many of them each team is ready for."""

from collections.abc import Collection
from datetime import datetime
from itertools import takewhile

from smg.market.models import CorporateAction, Tracking
from smg.rules.day import Moment, moments_between
from smg.rules.schedule import Phase, day_of
from smg.rules.securities import BONDS, ActionKind
from smg.trading.books import Stored
from smg.trading.models import Competition


class Period:
    """Knows about these securities, or with None about all of them."""

    def __init__(
        self, competition: Competition, after: datetime, through: datetime, ids: Collection[int] | None
    ) -> None:
        self.after = after
        self.through = through
        self.ids = ids
        view = competition.view(through)
        schedule = competition.schedule
        since = day_of(min(after, competition.ends_at))
        self.opens = {session.day: session.opens_at for session in schedule.sessions}
        self.progress: dict[int, tuple[bool, datetime, datetime]] = {}
        if competition.market.live:
            # Read before the prices, so that whatever is called final here is among them.
            tracked = Tracking.objects.all() if ids is None else Tracking.objects.filter(pk__in=ids)
            rows = tracked.values_list("pk", "security__kind", "checked_through", "final_through")
            self.progress = {key: (kind in BONDS, checked, final) for key, kind, checked, final in rows}
            if ids is not None:
                late = CorporateAction.objects.filter(late_from__isnull=False, day__range=(since, view.point.day))
                ids = {*ids, *late.values_list("security", flat=True)}
        tape = view.tape(since, ids)
        self.moments = moments_between(schedule, tape, after, through)
        if competition.market.live and view.point.phase is Phase.OPEN and through > self.opens[view.point.day]:
            self.moments.append(Moment(view.point, view.current(tape)))
        actions = (action for moment in self.moments for action, _ in moment.actions)
        self.late_dividends = [action for action in actions if action.late_from and action.kind is ActionKind.DIVIDEND]
        self._due: dict[datetime, list[Moment]] = {}
        self._bells = {moment.point.at: self._bell_of(moment) for moment in self.moments}
        last_bell = max(filter(None, self._bells.values()), default=after)
        self._unfinished = {key for key, (_, _, final) in self.progress.items() if final < last_bell}

    def playable(self, stored: Stored) -> tuple[list[Moment], datetime]:
        """The team's moments, and where they take it. One that lacks a final price holds back the later ones."""
        if (due := self._due.get(done := stored.done_through)) is None:
            due = self._due[done] = [moment for moment in self.moments if moment.point.at > done]
        if not self._unfinished or (not stored.orders and self._unfinished.isdisjoint(stored.portfolio.positions)):
            return due, self.through
        ready = list(takewhile(lambda moment: self._is_ready(stored, moment), due))
        if len(ready) == len(due):
            return due, self.through
        return ready, ready[-1].point.at if ready else done

    def _bell_of(self, moment: Moment) -> datetime | None:
        point = moment.point
        return {Phase.OPEN: self.opens.get(point.day), Phase.CLOSED: point.at}.get(point.phase)

    def _is_ready(self, stored: Stored, moment: Moment) -> bool:
        point = moment.point
        if (bell := self._bells[point.at]) is None:
            return True
        orders = [
            order for order in stored.orders if order.entered < (point.day, point.phase) or order.due_at <= point.at
        ]
        priced = point.phase is Phase.CLOSED or any(order.due_at == bell and order.quoted is None for order in orders)
        for security in self._unfinished & {*stored.portfolio.positions, *(order.security for order in orders)}:
            is_bond, checked, final = self.progress[security]
            if (final if priced else checked) < bell and not (is_bond and point.phase is Phase.OPEN):
                return False
        return True
