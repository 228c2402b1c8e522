"""A market: one set of securities and prices, which any number of competitions can play."""

from django.conf import settings
from django.db import models
from django.db.models import Q


class Market(models.Model):
    class Source(models.TextChoices):
        REPLAY = "replay"
        PRACTICE = "practice"
        LIVE = "live"

    LONGEST_NAME = 100

    name = models.CharField(max_length=LONGEST_NAME)
    source = models.CharField(max_length=10, choices=Source)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="markets")
    # The index's first and last close.
    first_day = models.DateField()
    last_day = models.DateField()
    disguise_key = models.JSONField(null=True)  # a DisguiseKey, if it is a disguised copy of another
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
