from django.db import models

from accounts.models import User
from smg.trading.models.competitions import Competition


class Plan(models.Model):
    """What a teacher asks of their own classes in a competition."""

    competition = models.ForeignKey(Competition, models.CASCADE, related_name="plans", db_index=False)
    teacher = models.ForeignKey(User, models.CASCADE, related_name="+")
    require_reason = models.BooleanField(default=False)
    journal = models.BooleanField(default=True)
    prompts = models.JSONField(default=list, blank=True)
    reasons_goal = models.PositiveSmallIntegerField(default=3)
    journal_goal = models.PositiveSmallIntegerField(default=0)
    holdings_goal = models.PositiveSmallIntegerField(default=5)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["competition", "teacher"], name="one_plan_per_teacher")]
