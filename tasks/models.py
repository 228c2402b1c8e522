from django.db import models


class JobRun(models.Model):
    """How each job last went, for the operator's page."""

    name = models.CharField(max_length=30, primary_key=True)
    finished_at = models.DateTimeField()
    seconds = models.FloatField()
    error = models.CharField(max_length=300, blank=True)
