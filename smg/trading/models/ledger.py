"""The ledger, the positions that it adds up to, and the log."""

from django.db import models
from django.db.models import Exists, OuterRef, Q
from django.utils.translation import gettext as _

from accounts.models import User
from smg.market.models import Security
from smg.rules.facts import Code, Fact
from smg.rules.portfolio import EntryKind, Rule
from smg.trading.models.competitions import Competition
from smg.trading.models.orders import Order, codes
from smg.trading.models.teams import Team
from smg.wording import words


class Position(models.Model):
    """What a team holds of one security. See `smg.rules.portfolio.Position` for the figures."""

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
    kind = models.CharField(max_length=10, choices=codes(EntryKind))
    rule = models.CharField(max_length=3, choices=codes(Rule))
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


class Deed(models.Model):
    """Something that was done to a competition: who did it, what it was, and why."""

    author = models.CharField(max_length=200, blank=True)  # an adult's name, or empty for the price feed
    fact = models.JSONField()
    # A person types a reason. The site gives its own as a fact.
    typed_reason = models.CharField(max_length=500, blank=True)
    site_reason = models.JSONField(null=True)

    class Meta:
        abstract = True

    @property
    def by(self) -> str:
        return self.author or _("The price feed")

    @property
    def what(self) -> str:
        return words(self.fact)

    @property
    def reason(self) -> str:
        return self.typed_reason or words(self.site_reason)

    def explain(self, by: User | str | None, reason: str | Fact) -> None:
        """Fill in who and why. `by` is None for the price feed."""
        self.author = str(by or "")
        if isinstance(reason, str):
            self.typed_reason = reason[:500]
        else:
            self.site_reason = reason


class LogQuerySet(models.QuerySet["LogEntry"]):
    def of_kind(self, code: Code) -> "LogQuerySet":
        """Such as `team.log.of_kind(wording.log.WARNED)`."""
        return self.filter(fact__code=code.name)


class LogEntry(Deed):
    """A line of a competition's log. Only an erasure ever changes it, by taking a name out of the typed reason."""

    competition = models.ForeignKey(Competition, models.PROTECT, related_name="log")
    team = models.ForeignKey(Team, models.PROTECT, null=True, related_name="log")  # which is shown it
    at = models.DateTimeField(auto_now_add=True)
    quiet = models.BooleanField(default=False, db_default=False)  # it is on the team's record, but is no notice

    objects = LogQuerySet.as_manager()

    class Meta:
        ordering = ["-pk"]
