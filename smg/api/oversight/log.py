"""What was done in a competition, by whom, and why."""

from django.db.models import QuerySet
from rest_framework import generics, serializers

from smg.api.access import competition_for
from smg.api.plumbing import caller
from smg.oversight import audits
from smg.trading.models import LogEntry


class LogOutput(serializers.ModelSerializer):
    by = serializers.CharField()
    what = serializers.CharField()
    reason = serializers.CharField()

    class Meta:
        model = LogEntry
        fields = ["at", "by", "team", "what", "reason"]


class LogView(generics.ListAPIView):
    """All of it for whoever runs the competition; for others, what concerns their own teams."""

    serializer_class = LogOutput

    def get_queryset(self) -> QuerySet[LogEntry]:
        competition = competition_for(self.request, self.kwargs["pk"])
        return audits.log_for(caller(self.request), competition)
