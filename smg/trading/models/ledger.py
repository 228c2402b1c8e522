"""The ledger, the positions that it adds up to, and the log."""

from django.db import models
from django.db.models import Exists, OuterRef, Q

from smg.market.models import Security
from smg.rules.portfolio import EntryKind
from smg.trading.models.competitions import Competition
from smg.trading.models.orders import Order
from smg.trading.models.teams import Team


class Position(models.Model):
    pk = models.CompositePrimaryKey("team", "security")
    team = models.ForeignKey(Team, models.CASCADE, related_name="positions", db_index=False)
    security = models.ForeignKey(Security, models.PROTECT, related_name="positions")
    quantity = models.BigIntegerField()
    basis = models.BigIntegerField()
    mark = models.BigIntegerField()

    class Meta:
        constraints = [
            models.CheckConstraint(condition=Q(quantity__lt=0) | Q(quantity__gt=0, mark=0), name="long_or_short")
        ]


class StandingEntries(models.Manager["LedgerEntry"]):
    """Without the entries that a restatement reversed, and their reversals. The sums are the same either way."""

    def get_queryset(self) -> "models.QuerySet[LedgerEntry]":
        # Saying "not null" lets PostgreSQL use the small index of reversals, rather than read the whole ledger.
        reversal = LedgerEntry.every.filter(reverses=OuterRef("pk"), reverses__isnull=False)
        return super().get_queryset().filter(~Exists(reversal), reverses=None)


class LedgerEntry(models.Model):
    """Never changed or deleted. A team's cash is its starting cash plus these; its positions are their sums."""

    # Checking these two keys would slow every close. The database still keeps a team with entries from being
    # deleted, through the order of its first fill.
    team = models.ForeignKey(Team, models.PROTECT, related_name="entries", db_constraint=False)
    security = models.ForeignKey(
        Security, models.PROTECT, null=True, related_name="+", db_index=False, db_constraint=False
    )
    kind = models.CharField(max_length=10)
    rule = models.CharField(max_length=3)
    at = models.DateTimeField()  # when it took effect
    day = models.DateField()  # the date that it bears
    posted_at = models.DateTimeField()
    revision = models.SmallIntegerField(db_default=0)
    order = models.ForeignKey(Order, models.PROTECT, null=True, related_name="entries", db_index=False)
    cash = models.BigIntegerField()
    quantity = models.BigIntegerField()
    basis = models.BigIntegerField()
    mark = models.BigIntegerField()
    fees = models.BigIntegerField()
    gain = models.BigIntegerField()
    price = models.BigIntegerField(null=True)
    inputs = models.JSONField()
    reverses = models.ForeignKey("self", models.PROTECT, null=True, related_name="reversal", db_index=False)

    objects = StandingEntries()
    every = models.Manager["LedgerEntry"]()

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["reverses"], condition=Q(reverses__isnull=False), name="reverse_once"),
            models.UniqueConstraint(
                fields=["order", "revision"], condition=Q(order__isnull=False, reverses=None), name="fill_once"
            ),
            models.UniqueConstraint(
                fields=["day", "team", "revision"],
                condition=Q(kind=EntryKind.INTEREST.value, reverses=None),
                name="interest_once",
            ),
        ]


class LogEntry(models.Model):
    """What the people who run a competition did to it, and why. Only an erasure changes it, in the reason's words."""

    competition = models.ForeignKey(Competition, models.PROTECT, related_name="log")
    team = models.ForeignKey(Team, models.PROTECT, null=True, related_name="log")  # which is shown it
    by = models.CharField(max_length=200)
    what = models.CharField(max_length=400)
    reason = models.CharField(max_length=500)
    at = models.DateTimeField(auto_now_add=True)
    quiet = models.BooleanField(default=False, db_default=False)  # it is on the team's record, but is no notice

    class Meta:
        ordering = ["-pk"]
