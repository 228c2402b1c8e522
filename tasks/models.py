from django.db import models


class JobRun(models.Model):
    """How each job last went, for the operator's page."""

    name = models.CharField(max_length=30, primary_key=True)
    finished_at = models.DateTimeField()
    seconds = models.FloatField()
    error = models.CharField(max_length=300, blank=True)


class Audit(models.Model):
    """One night's audit, and how far it has got."""

    night = models.DateField(primary_key=True)
    through_team = models.BigIntegerField(default=0)
    teams = models.IntegerField(default=0)
    difference_count = models.IntegerField(default=0)
    differences = models.JSONField(default=list)  # the first few
    finished_at = models.DateTimeField(null=True)
    alerted = models.BooleanField(default=False)  # or there was nothing to tell
