"""What the site has stored of one live security, with what this fetch is adding."""

from dataclasses import replace
from datetime import date, datetime
from fractions import Fraction

from smg.market import calendar, settlements
from smg.market.gate import dividends
from smg.market.gate.doubts import Doubt
from smg.market.gate.series import Series
from smg.market.live.source import History
from smg.market.live.suspending import Suspensions
from smg.market.models import CorporateAction, DailyPrice, Exemption, Security
from smg.rules.money import Price
from smg.rules.schedule import Phase, Point
from smg.rules.securities import EXCHANGE_TRADED, Action, ActionKind, Kind


class SecurityRecord:
    """One live security during one fetch.

    Nobody held it before `matters_from`, so a doubt about an earlier day suspends nothing.
    """

    def __init__(self, security: Security, history: History, now: datetime, matters_from: date) -> None:
        self.security = security
        self.history = history
        self.now = now
        self.matters_from = matters_from
        self.has_open = security.kind in EXCHANGE_TRADED
        self.suspensions = Suspensions(security, now)

        last_bar = security.prices.order_by("-day").first()
        self.stored = [row.action() for row in security.actions.filter(settlement__scope=None, scope=None)]
        self.last_price: Price = last_bar.last_price if last_bar else 0
        for action in sorted(self.stored, key=lambda action: action.sequence):
            if last_bar and action.ex_date > last_bar.day:
                self.last_price = action.price_after(self.last_price)
        self.bars: dict[date, DailyPrice] = {last_bar.day: last_bar} if last_bar else {}

    @property
    def priced_on(self) -> date:
        """The last day that has a price."""
        return max(self.bars, default=date.min)

    def matters(self, day: date) -> bool:
        """Whether a wrong price on that day could touch any team's money."""
        return day >= self.matters_from and self.security.kind != Kind.INDEX

    def recent(self) -> Series:
        """Its latest prices and its dividends, which show the gate what is usual for it."""
        series = settlements.recent_prices(self.security, self.bars.values())
        paid = [action for action in self.stored if action.kind is ActionKind.DIVIDEND and action.amount > 0]
        series.dividends = self.history.dividends | {action.ex_date: Fraction(action.amount) for action in paid}
        return series

    def hold(self, doubts: list[Doubt], point: Point) -> bool:
        """Suspend it for each doubted action that a person must judge. Returns whether there was any."""
        held = [doubt for doubt in doubts if doubt.needs_a_person and not doubt.is_a_jump]
        for doubt in held:
            if self.matters(doubt.step.day) or self.suspensions.is_held_near(doubt.step.day):
                self.suspensions.hold(doubt, point)
        return bool(held)

    def store(self, action: Action, point: Point) -> None:
        """Save an action that was learned of at this bell. One that comes late takes effect as soon as it still can."""
        if action.day > max(self.bars, default=date.max):
            self.last_price = action.price_after(self.last_price)

        on_time = action.day == point.day and point.phase is Phase.OPEN
        if not on_time and point.day >= self.matters_from:
            if action.kind is ActionKind.DIVIDEND and (self.has_open or action.day < point.day):
                # Whoever held it on the ex-date is owed, and may already be past any bell but a future one.
                action = replace(action, day=calendar.session_opening_after(self.now).day, late_from=action.day)
            else:
                action = replace(action, day=point.day, phase=point.phase, late_from=action.day)

        self.stored.append(action)
        row = CorporateAction.of(action)
        row.save()

        if action.late_from and action.kind is ActionKind.DIVIDEND:
            is_large = action.amount >= self.last_price * dividends.LARGE
            kinds = [ActionKind.DIVIDEND, ActionKind.SPINOFF] if is_large else []
            paid_by_hand = settlements.dealt_with_by_hand(self.security, action.ex_date, kinds)
            Exemption.objects.bulk_create(Exemption(action=row, scope=scope) for scope in paid_by_hand)
