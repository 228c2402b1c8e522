"""Stored markets. Read them through `MarketView`, which stops at a competition's clock."""

from fractions import Fraction

from django.conf import settings
from django.db import models

from smg.rules.securities import Action, ActionKind, Kind, Listing

# Dividends can have more decimals than a price, so they are stored in ten-thousandths of a price's unit.
AMOUNT_SCALE = 10_000


class Market(models.Model):
    class Source(models.TextChoices):
        REPLAY = "replay"
        PRACTICE = "practice"

    name = models.CharField(max_length=100)
    source = models.CharField(max_length=10, choices=Source)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="markets")
    # The index's first and last close.
    first_day = models.DateField()
    last_day = models.DateField()
    created_at = models.DateTimeField(auto_now_add=True)

    @property
    def simulated(self) -> bool:
        return self.source == self.Source.PRACTICE


class Security(models.Model):
    market = models.ForeignKey(Market, models.CASCADE, related_name="securities", db_index=False)
    symbol = models.CharField(max_length=16)  # its first; a rename action gives it a later one
    name = models.CharField(max_length=200)
    kind = models.CharField(max_length=10)
    exchange = models.CharField(max_length=40, blank=True)
    market_cap = models.BigIntegerField(null=True)
    coupon = models.DecimalField(max_digits=9, decimal_places=6, null=True)
    maturity = models.DateField(null=True)
    rating = models.CharField(max_length=4, blank=True)
    sector = models.CharField(max_length=60, blank=True)
    description = models.CharField(max_length=500, blank=True)

    class Meta:
        indexes = [
            models.Index(fields=["market", "symbol"], name="security_by_symbol"),
            models.Index(fields=["market", "kind"], name="security_by_kind"),
        ]

    def listing(self) -> Listing:
        return Listing(
            self.pk,
            self.symbol,
            self.name,
            Kind(self.kind),
            self.exchange,
            self.market_cap,
            self.coupon,
            self.maturity,
            self.rating,
            self.sector,
            self.description,
        )


class DailyPrice(models.Model):
    """As traded, in ten-thousandths of a dollar."""

    pk = models.CompositePrimaryKey("security", "day")
    security = models.ForeignKey(Security, models.CASCADE, related_name="prices", db_index=False)
    day = models.DateField()
    open = models.BigIntegerField(null=True)
    close = models.BigIntegerField()
    volume = models.BigIntegerField(null=True)


class CorporateAction(models.Model):
    security = models.ForeignKey(Security, models.CASCADE, related_name="actions")
    day = models.DateField()
    kind = models.CharField(max_length=10)
    amount = models.BigIntegerField(default=0)
    new = models.BigIntegerField(default=1)
    old = models.BigIntegerField(default=1)
    other = models.ForeignKey(Security, models.CASCADE, null=True, related_name="+")
    new_symbol = models.CharField(max_length=16, blank=True, db_index=True)
    new_name = models.CharField(max_length=200, blank=True)

    def action(self) -> Action:
        return Action(
            self.day,
            self.security_id,
            ActionKind(self.kind),
            Fraction(self.amount, AMOUNT_SCALE),
            Fraction(self.new, self.old),
            self.other_id,
            self.new_symbol,
            self.new_name,
        )


class Headline(models.Model):
    market = models.ForeignKey(Market, models.CASCADE, related_name="headlines", db_index=False)
    security = models.ForeignKey(Security, models.CASCADE, null=True, related_name="headlines")
    day = models.DateField()
    phase = models.SmallIntegerField()
    text = models.CharField(max_length=300)

    class Meta:
        indexes = [models.Index(fields=["market", "day"], name="headline_by_day")]
