"""What the live market keeps about its price feed."""

from datetime import datetime, timedelta

from django.db import models

from smg.market.models.securities import Security
from smg.wording import words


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
    looked_at = models.DateTimeField(null=True)  # when a student last opened its page
    quote = models.BigIntegerField(null=True)
    quoted_at = models.DateTimeField(null=True)
    asked_at = models.DateTimeField(null=True)  # when a quote was last asked for, whether or not one came

    def pass_bell(self, bell: datetime) -> None:
        """Note that its actions and prices are both final up to this open or close."""
        self.checked_through = bell
        self.final_through = bell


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
    failure = models.JSONField(null=True)  # the latest one; see smg.wording.market
    retry_at = models.DateTimeField(null=True)
    quotes_at = models.DateTimeField(null=True)  # when watched symbols were last quoted
    orders_quoted_at = models.DateTimeField(null=True)  # when those that orders wait for were
    requests_per_hour = models.IntegerField(default=0)  # the budget at the last request
    capacity = models.IntegerField(null=True)  # how many symbols that budget can close in a day, if it sets a limit
    clock_error = models.DurationField(default=timedelta)  # how far the server's clock is ahead of the source's
    clock_set_at = models.DateTimeField(null=True)  # when that last changed
    traded_through = models.DateTimeField(null=True)  # the source's stamp on the market's latest trade
    lag = models.DurationField(default=timedelta)  # how far those stamps run behind the clock
    rerank_from = models.DateField(null=True)  # a close of the index came late, and ranks have yet to follow

    @property
    def error(self) -> str:
        """Why the feed is failing, in words."""
        return words(self.failure)


class FeedRequest(models.Model):
    """One request to the feed, kept while it may count against the budget."""

    at = models.DateTimeField(db_index=True)
    need = models.SmallIntegerField()  # a live.budget.Need


class Lookup(models.Model):
    """The feed's answer to a search, kept so that a class asking the same thing costs one request."""

    query = models.CharField(max_length=120, primary_key=True)
    results = models.JSONField()
    at = models.DateTimeField(db_index=True)
