"""Replay markets in the making."""

from typing import Self

from django.conf import settings
from django.db import models
from django.db.models import Count, Q

from smg.market.models.markets import Market
from smg.market.models.securities import Security
from smg.rules.facts import Fact


class BuildQuerySet(models.QuerySet["Build"]):
    def being_fetched(self) -> Self:
        return self.filter(market=None, failure__isnull=True, in_preview=False)

    def worth_showing(self) -> Self:
        """Those that are not yet markets, and those that had to leave a symbol out."""
        left_out = BuildPart.objects.filter(reason_left_out__isnull=False)
        return self.filter(Q(market=None) | Q(pk__in=left_out.values("build"))).order_by("pk")

    def with_progress(self) -> Self:
        """Each has the `total` of its symbols, and how many are `done`."""
        return self.annotate(total=Count("parts"), done=Count("parts", filter=Q(parts__done=True)))


class Build(models.Model):
    """A replay market in the making: being fetched from the feed a symbol at a time, or waiting in its preview."""

    MAX_SYMBOLS = 200
    MAX_YEARS = 5

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="builds")
    name = models.CharField(max_length=Market.LONGEST_NAME)
    first_day = models.DateField()
    last_day = models.DateField()
    market = models.ForeignKey(Market, models.CASCADE, null=True, related_name="builds")
    failure = models.JSONField(null=True)  # why no market can be made; see smg.wording.market
    in_preview = models.BooleanField(db_default=False, default=False)

    objects = BuildQuerySet.as_manager()

    @property
    def is_being_fetched(self) -> bool:
        return self.market_id is None and self.failure is None and not self.in_preview

    def reasons_left_out(self) -> list[Fact]:
        """One for each symbol that the feed had no prices for."""
        parts = sorted(self.parts.all(), key=lambda part: part.pk)
        return [part.reason_left_out for part in parts if part.reason_left_out]


class BuildPart(models.Model):
    """One symbol of a build."""

    build = models.ForeignKey(Build, models.CASCADE, related_name="parts")
    symbol = models.CharField(max_length=Security.LONGEST_SYMBOL)
    done = models.BooleanField(default=False)
    tried_at = models.DateTimeField(null=True)
    fetched = models.JSONField(null=True)  # a StoredSeries, until the market is made
    reason_left_out = models.JSONField(null=True)  # see smg.wording.market
