"""Input that calls of several kinds share. The rest is beside its view."""

from typing import Any

from rest_framework import serializers

from smg.api.plumbing import Input


class Id(serializers.IntegerField):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_value=1, max_value=2**62, **options)


class ReasonInput(Input):
    reason = serializers.CharField(max_length=500)
