from django.db import models

from accounts.models import User
from smg.market.models import Security
from smg.trading.models import Competition


class JournalWeek(models.Model):
    """One student's week. It belongs to the student, so it follows them to another team or class."""

    student = models.ForeignKey(User, models.CASCADE, related_name="journal")
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="journals")
    week = models.SmallIntegerField()
    draft = models.TextField(blank=True)  # seen by the student alone
    text = models.TextField(blank=True)  # as handed in
    handed_in_at = models.DateTimeField(null=True)
    comment = models.TextField(blank=True)
    excused = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["student", "competition", "week"], name="one_entry_a_week")]


class Watch(models.Model):
    user = models.ForeignKey(User, models.CASCADE, related_name="watches")
    competition = models.ForeignKey(Competition, models.CASCADE, related_name="+")
    security = models.ForeignKey(Security, models.CASCADE, related_name="+")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "competition", "security"], name="watch_once")]
