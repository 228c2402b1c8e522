from django.db import models
from django.db.models import Q

from accounts.models import User
from smg.market.models import Security
from smg.rules.orders import Status
from smg.trading.models.teams import Team


class Order(models.Model):
    team = models.ForeignKey(Team, models.CASCADE, related_name="orders")
    entered_by = models.ForeignKey(User, models.SET_NULL, null=True, related_name="orders")
    key = models.CharField(max_length=255, blank=True)  # chosen by the client, so that a repeat makes no second order
    side = models.CharField(max_length=5)
    symbol = models.CharField(max_length=32)
    security = models.ForeignKey(Security, models.PROTECT, null=True, related_name="orders")
    quantity = models.BigIntegerField()
    limit = models.BigIntegerField(null=True)
    note = models.CharField(max_length=1000, blank=True)
    entered_at = models.DateTimeField()  # on the competition's clock
    due_at = models.DateTimeField(null=True)  # the same as entered_at for one that is priced at once
    # On the live market "at once" means the first quote since entry, or else that day's close (O2).
    quote = models.BigIntegerField(null=True)
    quoted_at = models.DateTimeField(null=True)
    closes_at = models.DateTimeField(null=True)
    status = models.CharField(max_length=10, default=Status.PENDING.value)
    reason = models.CharField(max_length=20, blank=True)
    message = models.TextField(blank=True)
    price = models.BigIntegerField(null=True)
    settled_at = models.DateTimeField(null=True)
    forced = models.BooleanField(default=False)  # by the competition's owner (T5)
    voided = models.BooleanField(default=False)
    cut_to = models.BigIntegerField(null=True)  # what a restatement left of a fill
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        indexes = [models.Index(fields=["team"], condition=Q(status=Status.PENDING.value), name="pending_orders")]
        constraints = [models.UniqueConstraint(fields=["team", "key"], condition=~Q(key=""), name="one_order_per_key")]

    @property
    def at_once(self) -> bool:
        return self.due_at == self.entered_at
