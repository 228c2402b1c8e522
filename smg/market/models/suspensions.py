"""Suspensions of trading in a security, and how they end."""

from fractions import Fraction

from django.conf import settings
from django.db import models
from django.db.models import Q

from smg.market.models.revisions import SecurityData
from smg.market.models.securities import Security
from smg.wording import words


class Suspension(SecurityData):
    """A security does not trade from just after `starts_at` until this is settled (A6)."""

    class Cause(models.TextChoices):
        JUMP = "jump"  # a large move that nothing explains
        ACTION = "action"  # a reported dividend or split that looks wrong
        SILENT = "silent"  # no price for three trading days
        REUSED = "reused"  # another company has its symbol
        LATE_SPLIT = "late_split"  # until the teams that it touched are restated
        BY_HAND = "by_hand"

    security = models.ForeignKey(Security, models.CASCADE, related_name="suspensions")
    scope = models.BigIntegerField(null=True)  # the id of the one competition that it holds for, if not all
    cause = models.CharField(max_length=10, choices=Cause)
    starts_at = models.DateTimeField()
    day = models.DateField()  # of the jump, or the ex-date of the doubted action
    last_price = models.BigIntegerField(default=0)
    new_price = models.BigIntegerField(default=0)
    # What the feed reported: a split's ratio, or a dividend.
    ratio = models.CharField(max_length=30, blank=True)
    amount = models.BigIntegerField(default=0)
    note = models.CharField(max_length=500, blank=True)  # the reason that a teacher gave

    @property
    def reported_ratio(self) -> Fraction:
        """One, if it is not about a split."""
        return Fraction(self.ratio or 1)


class Settlement(SecurityData):
    """Ends a suspension, for the whole site or for one competition. A competition's own settlement comes first."""

    parent_field = "suspension"
    parent_lookup = "suspensions"

    suspension = models.ForeignKey(Suspension, models.CASCADE, related_name="settlements")
    scope = models.BigIntegerField(null=True)
    takes_effect_at = models.DateTimeField()
    fact = models.JSONField()  # see smg.wording.settlements
    by = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["suspension", "scope"], name="settle_once_for_a_competition"),
            models.UniqueConstraint(fields=["suspension"], condition=Q(scope=None), name="settle_once_for_the_site"),
        ]

    @property
    def summary(self) -> str:
        return words(self.fact)
