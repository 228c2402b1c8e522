from django.db import models


class Receipt(models.Model):
    """A request that was taken on, and the answer that it got. Only its sender holds the secret that opens it."""

    name = models.CharField(max_length=64, primary_key=True)  # derived from the secret
    fingerprint = models.CharField(max_length=64)  # of what was asked
    sealed_answer = models.BinaryField(null=True)  # none while the request is being carried out
    expires_at = models.DateTimeField(db_index=True)
