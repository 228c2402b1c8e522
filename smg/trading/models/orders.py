"""An order: what a team asked for, and what became of it."""

from datetime import datetime
from decimal import Decimal
from enum import StrEnum
from fractions import Fraction
from itertools import chain

from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from smg.market.models import Security
from smg.rules import standing
from smg.rules.money import Price, rounded
from smg.rules.orders import Cancellation, Conditions, Reason, Side, Source, Status
from smg.trading.models.competitions import Competition
from smg.trading.models.teams import Team
from smg.wording import words

HAS_A_FILL = Q(filled_quantity__isnull=False, filled_quantity__gt=0, price__isnull=False) & ~Q(source="")
HAS_NO_FILL = Q(filled_quantity=None, price=None, source="")
IS_ORDINARY = Q(stop=None, trail=None, good_until=None)

SIDES = {
    Side.BUY.value: _("Buy"),
    Side.SELL.value: _("Sell"),
    Side.SHORT.value: _("Short"),
    Side.COVER.value: _("Cover"),
}
STATUSES = {
    Status.PENDING.value: _("Pending"),
    Status.FILLED.value: _("Filled"),
    Status.REJECTED.value: _("Rejected"),
    Status.CANCELLED.value: _("Canceled"),
}


def codes(*enums: type[StrEnum]) -> dict[str, str]:
    """Choices for a column whose values are never shown as they are, and so need no labels."""
    return {member.value: member.value for member in chain(*enums)}


class OrderQuerySet(models.QuerySet["Order"]):
    def pending(self) -> "OrderQuerySet":
        return self.filter(status=Status.PENDING)

    def ordinary(self) -> "OrderQuerySet":
        """Those that get one try, at their pricing moment."""
        return self.filter(IS_ORDINARY)

    def standing(self) -> "OrderQuerySet":
        return self.exclude(IS_ORDINARY)

    def in_competition(self, competition: Competition) -> "OrderQuerySet":
        return self.filter(team__competition=competition)


class Order(models.Model):
    """Its terms, which never change, and then at most one fill. Only `smg.trading.outcomes` writes the outcome."""

    # Its terms.
    team = models.ForeignKey(Team, models.CASCADE, related_name="orders")
    entered_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="orders")
    key = models.CharField(max_length=255, blank=True)  # chosen by the client, so that a repeat makes no second order
    side = models.CharField(max_length=5, choices=SIDES)
    symbol = models.CharField(max_length=32)
    security = models.ForeignKey(Security, models.PROTECT, null=True, related_name="orders")
    quantity = models.BigIntegerField()
    limit = models.BigIntegerField(null=True)
    stop = models.BigIntegerField(null=True)
    trail = models.IntegerField(null=True)  # in millionths of the price
    good_until = models.DateField(null=True)
    worst_price = models.BigIntegerField(null=True)  # that the ticket promised, on the live market
    note = models.CharField(max_length=1000, blank=True)
    forced = models.BooleanField(default=False)  # by the competition's owner (T5)
    created_at = models.DateTimeField(auto_now_add=True)
    entered_at = models.DateTimeField()  # on the competition's clock
    due_at = models.DateTimeField(null=True)  # the same as entered_at for one that is priced at once

    # On the live market "at once" means the first quote since entry, or else that day's close (O2).
    # A standing order's quote is the one that it was tried at.
    closes_at = models.DateTimeField(null=True)
    quote = models.BigIntegerField(null=True)
    quoted_at = models.DateTimeField(null=True)

    # How far a standing order has got. `smg.rules.orders.Standing` explains these.
    stop_after_split = models.BigIntegerField(null=True)
    best_price = models.BigIntegerField(null=True)
    best_at = models.DateTimeField(null=True)
    best_after_split = models.JSONField(null=True)  # unrounded, as its numerator and denominator
    trigger_price = models.BigIntegerField(null=True)
    triggered_at = models.DateTimeField(null=True)
    cancel_after = models.DateTimeField(null=True)

    # Its outcome.
    status = models.CharField(max_length=10, choices=STATUSES, default=Status.PENDING.value)
    reason = models.CharField(max_length=20, choices=codes(Reason, Cancellation), blank=True)
    fact = models.JSONField(null=True)  # exactly why it was refused or canceled
    settled_at = models.DateTimeField(null=True)  # on the competition's clock
    changed_at = models.DateTimeField(null=True)  # on the wall clock, for the team's notices
    quantity_after_split = models.BigIntegerField(null=True)
    limit_after_split = models.BigIntegerField(null=True)
    corrected_price = models.BigIntegerField(null=True)  # given by the competition's owner

    # Its fill.
    filled_quantity = models.BigIntegerField(null=True)
    price = models.BigIntegerField(null=True)
    source = models.CharField(max_length=12, choices=codes(Source), blank=True, db_default="")

    objects = OrderQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(fields=["team"], condition=Q(status=Status.PENDING.value), name="pending_orders")]
        constraints = [
            models.UniqueConstraint(fields=["team", "key"], condition=~Q(key=""), name="one_order_per_key"),
            models.CheckConstraint(
                condition=(Q(status=Status.FILLED.value) & HAS_A_FILL) | (~Q(status=Status.FILLED.value) & HAS_NO_FILL),
                name="filled_means_a_fill",
            ),
        ]

    @property
    def message(self) -> str:
        """Why it was refused or canceled, in words. Empty if it was neither."""
        return words(self.fact)

    def can_be_canceled_at(self, now: datetime) -> bool:
        """A team can cancel an order of its own until the moment that prices it, or a standing one while it waits."""
        if self.status != Status.PENDING or self.forced or self.due_at is None:
            return False
        return not self.canceling if self.is_standing else self.due_at > now

    @property
    def conditions(self) -> Conditions:
        """As they were entered."""
        return Conditions(self.stop, self.trail, self.good_until)

    @property
    def is_standing(self) -> bool:
        return self.conditions.make_it_stand

    @property
    def canceling(self) -> bool:
        """The team has canceled it, but a test that came due before then still waits for its price (S5)."""
        return self.status == Status.PENDING and self.cancel_after is not None

    @property
    def at_once(self) -> bool:
        """Whether it is priced as it is entered, and waits for no bell."""
        return self.due_at == self.entered_at

    @property
    def current_quantity(self) -> int:
        """What it is for now: rescaled by any split, or for a forced sale whatever there was to close."""
        if self.forced and self.filled_quantity:
            return self.filled_quantity
        return self.quantity_after_split or self.quantity

    @property
    def current_limit(self) -> int | None:
        return self.limit_after_split or self.limit

    @property
    def current_stop(self) -> int | None:
        """Where its stop stands, to four decimals: after any split, and as far as a trailing one has moved."""
        best = self.current_best
        if self.trail is None or best is None:
            return self.stop if self.stop_after_split is None else self.stop_after_split
        return rounded(standing.trailing_stop(Side(self.side), best, self.trail))

    @property
    def current_best(self) -> Price | None:
        """The price that a trailing stop follows, after any split."""
        return Fraction(*self.best_after_split) if self.best_after_split else self.best_price

    @property
    def trail_share(self) -> Decimal | None:
        return None if self.trail is None else standing.trail_share(self.trail)

    @property
    def voided(self) -> bool:
        return self.reason == Cancellation.VOIDED

    @property
    def would_not_have_filled(self) -> bool:
        """Whether it filled only because of a price that has since been corrected. Such a fill stands (T6)."""
        if self.price is None or self.corrected_price:
            return False
        has_a_stop = self.stop is not None or self.trail is not None
        missed_its_stop = has_a_stop and self.triggered_at is None
        return missed_its_stop or Side(self.side).is_worse(self.price, self.current_limit)

    @property
    def cut_to(self) -> int | None:
        """What a restatement left of the fill, if that is less than the whole."""
        if self.reason == Cancellation.CUT_TO_NOTHING:
            return 0
        return None if self.filled_quantity == self.current_quantity else self.filled_quantity

    @property
    def rule_code(self) -> str | None:
        """The trading rule that refused or canceled it, if one did."""
        return self.reason if self.reason in set(Reason) else None


class QueuedQuote(models.Model):
    """A live quote that standing orders are still to be tested against. It goes once every team has had it."""

    security = models.ForeignKey(Security, models.CASCADE, related_name="+", db_index=False)
    at = models.DateTimeField()
    price = models.BigIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["security", "at"], name="quote_queued_once")]
