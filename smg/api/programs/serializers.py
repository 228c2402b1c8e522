"""Replies that several calls share."""

from rest_framework import serializers


class Named(serializers.Serializer):
    id = serializers.IntegerField()
    name = serializers.CharField()


class Changed(serializers.Serializer):
    changed = serializers.IntegerField()
