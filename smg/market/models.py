"""Stored markets. Read them through `MarketView`, which stops at a competition's clock."""

import secrets
from dataclasses import fields
from datetime import timedelta
from fractions import Fraction
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q

from smg.rules.money import rounded
from smg.rules.schedule import Phase
from smg.rules.securities import Action, ActionKind, Kind, Listing
from smg.wording import words

# Dividends can have more decimals than a price, so they are stored in ten-thousandths of a price's unit.
AMOUNT_SCALE = 10_000
LISTING_COLUMNS = tuple(field.name for field in fields(Listing))


def new_revision() -> int:
    """Random, not counted, so that one from a transaction that was rolled back never comes up again."""
    return secrets.randbits(62)


class Market(models.Model):
    class Source(models.TextChoices):
        REPLAY = "replay"
        PRACTICE = "practice"
        LIVE = "live"

    name = models.CharField(max_length=100)
    source = models.CharField(max_length=10, choices=Source)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="markets")
    # The index's first and last close.
    first_day = models.DateField()
    last_day = models.DateField()
    disguise_key = models.JSONField(null=True)
    key_was_shown = models.BooleanField(db_default=False, default=False)  # to the students of an earlier round
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["source"], condition=Q(source="live"), name="one_live_market")]

    @property
    def live(self) -> bool:
        return self.source == self.Source.LIVE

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
    barred = models.CharField(max_length=100, blank=True)  # one of smg.rules.securities.Barred
    model_priced = models.BooleanField(default=False)
    scope = models.BigIntegerField(null=True)  # the id of the one competition that has it, if not all do
    revision = models.BigIntegerField(default=new_revision)  # see smg.market.view.memory

    class Meta:
        indexes = [
            models.Index(fields=["market", "symbol"], name="security_by_symbol"),
            models.Index(fields=["market", "kind"], name="security_by_kind"),
        ]

    def listing(self) -> Listing:
        return as_listing(*(getattr(self, name) for name in LISTING_COLUMNS))


def as_listing(key: int, symbol: str, name: str, kind: str, *facts: Any) -> Listing:
    return Listing(key, symbol, name, Kind(kind), *facts)


class DailyPrice(models.Model):
    """As traded, in ten-thousandths of a dollar."""

    pk = models.CompositePrimaryKey("security", "day")
    security = models.ForeignKey(Security, models.CASCADE, related_name="prices", db_index=False)
    day = models.DateField()
    open = models.BigIntegerField(null=True)
    close = models.BigIntegerField(null=True)
    volume = models.BigIntegerField(null=True)


class PriceCorrection(models.Model):
    """One competition's own version of a day's prices."""

    scope = models.BigIntegerField()
    security = models.ForeignKey(Security, models.CASCADE, related_name="+")
    day = models.DateField()
    open = models.BigIntegerField(null=True)
    close = models.BigIntegerField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["scope", "security", "day"], name="one_correction_a_day")]


class Suspension(models.Model):
    """A suspension (A6): a security does not trade from just after `starts_at` until this is settled."""

    class Cause(models.TextChoices):
        JUMP = "jump"
        ACTION = "action"
        SILENT = "silent"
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
    note = models.CharField(max_length=500, blank=True)


class Settlement(models.Model):
    """Ends a suspension, for the whole site or for one competition. A competition's own settlement comes first."""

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
    phase = models.SmallIntegerField(default=Phase.OPEN.value)
    late_from = models.DateField(null=True)
    turn = models.PositiveIntegerField(default=0, db_default=0)  # see Action
    scope = models.BigIntegerField(null=True)  # the id of the one competition that it holds for, if not all
    by_hand = models.BooleanField(default=False)
    settlement = models.ForeignKey(Settlement, models.CASCADE, null=True, related_name="actions")

    @classmethod
    def of(cls, action: Action, settlement: Settlement | None = None) -> "CorporateAction":
        return cls(
            security_id=action.security,
            day=action.day,
            kind=action.kind,
            amount=rounded(action.amount * AMOUNT_SCALE),
            new=action.ratio.numerator,
            old=action.ratio.denominator,
            other_id=action.other,
            new_symbol=action.new_symbol,
            new_name=action.new_name,
            phase=action.phase,
            late_from=action.late_from,
            turn=action.turn,
            settlement=settlement,
        )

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
            Phase(self.phase),
            self.late_from,
            self.turn,
        )


class Exemption(models.Model):
    """An action that was added to a market after one of its competitions was published does not hold there."""

    action = models.ForeignKey(CorporateAction, models.CASCADE, related_name="exemptions")
    scope = models.BigIntegerField(db_index=True)  # that competition's id


class Headline(models.Model):
    market = models.ForeignKey(Market, models.CASCADE, related_name="headlines", db_index=False)
    security = models.ForeignKey(Security, models.CASCADE, null=True, related_name="headlines")
    day = models.DateField()
    phase = models.SmallIntegerField()
    text = models.CharField(max_length=300)

    class Meta:
        indexes = [models.Index(fields=["market", "day"], name="headline_by_day")]


class Tracking(models.Model):
    """How far the live feed has got with one security."""

    security = models.OneToOneField(Security, models.CASCADE, primary_key=True, related_name="tracking")
    checked_through = models.DateTimeField()  # its corporate actions are known up to this bell
    final_through = models.DateTimeField()  # its prices are final, or known to be missing, up to this bell
    next_fetch_at = models.DateTimeField()
    misses = models.IntegerField(default=0)  # fetches in a row that lacked something due
    missing_since = models.DateTimeField(null=True)  # the first of them
    needed_since = models.DateField(null=True)  # while a team holds or has ordered it, and for two weeks after
    released_on = models.DateField(null=True)  # during those two weeks: when the last team let go of it
    looked_at = models.DateTimeField(null=True)
    quote = models.BigIntegerField(null=True)
    quoted_at = models.DateTimeField(null=True)
    asked_at = models.DateTimeField(null=True)  # when a quote was last asked for, whether or not one came


class QuotedDay(models.Model):
    """What a security's latest quote said of one day. It stands in for a daily bar that is missing or not fetched."""

    pk = models.CompositePrimaryKey("security", "day")
    security = models.ForeignKey(Security, models.CASCADE, related_name="+", db_index=False)
    day = models.DateField()
    price = models.BigIntegerField()
    traded_at = models.DateTimeField()
    heard_at = models.DateTimeField()  # how far the feed had got when it was asked
    open = models.BigIntegerField(null=True)
    previous_close = models.BigIntegerField(null=True)
    volume = models.BigIntegerField(null=True)


class FeedState(models.Model):
    """One row, shared by every process that calls the feed."""

    answered_at = models.DateTimeField(null=True)
    failing_since = models.DateTimeField(null=True)
    failures = models.IntegerField(default=0)
    error = models.CharField(max_length=300, blank=True)
    retry_at = models.DateTimeField(null=True)
    quotes_at = models.DateTimeField(null=True)  # when watched symbols were last quoted
    orders_quoted_at = models.DateTimeField(null=True)  # when those that orders wait for were
    requests_per_hour = models.IntegerField(default=0)  # the budget at the last request
    capacity = models.IntegerField(null=True)  # how many symbols that budget can close in a day, if it sets a limit
    clock_error = models.DurationField(default=timedelta)  # how far the server's clock is ahead of the source's
    clock_set_at = models.DateTimeField(null=True)  # when that last changed
    traded_through = models.DateTimeField(null=True)  # the source's stamp on the market's latest trade
    lag = models.DurationField(default=timedelta)  # how far those stamps run behind the clock
    index_mended_from = models.DateField(null=True)  # a close of the index came late, and ranks have yet to follow


class FeedRequest(models.Model):
    """One request to the feed, kept while it may count against the budget."""

    at = models.DateTimeField(db_index=True)
    need = models.SmallIntegerField()


class Lookup(models.Model):
    """The feed's answer to a search, kept so that a class asking the same thing costs one request."""

    query = models.CharField(max_length=120, primary_key=True)
    results = models.JSONField()
    at = models.DateTimeField(db_index=True)


class Build(models.Model):
    """A replay market in the making: being fetched from the feed a symbol at a time, or waiting in its preview."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="builds")
    name = models.CharField(max_length=100)
    first_day = models.DateField()
    last_day = models.DateField()
    market = models.ForeignKey(Market, models.CASCADE, null=True, related_name="builds")
    error = models.CharField(max_length=300, blank=True)
    in_preview = models.BooleanField(db_default=False, default=False)


class BuildPart(models.Model):
    build = models.ForeignKey(Build, models.CASCADE, related_name="parts")
    symbol = models.CharField(max_length=16)
    done = models.BooleanField(default=False)
    tried_at = models.DateTimeField(null=True)
    fetched = models.JSONField(null=True)
    problem = models.CharField(max_length=200, blank=True)
