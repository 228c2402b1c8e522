"""Making and reading a competition's announcements."""

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for
from smg.api.plumbing import Input
from smg.oversight import announcements
from smg.oversight.models import Announcement


class AnnouncementData(Input, serializers.ModelSerializer):
    text = serializers.CharField(max_length=announcements.MAX_TEXT)

    class Meta:
        model = Announcement
        fields = ["id", "text", "at"]


class AnnouncementsView(generics.ListAPIView):
    serializer_class = AnnouncementData

    def get_queryset(self) -> QuerySet[Announcement]:
        return competition_for(self.request, self.kwargs["pk"]).announcements.all()

    @extend_schema(summary="Announce something", responses={201: AnnouncementData})
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        announcement = announcements.announce(competition, **AnnouncementData.read(request))
        return Response(AnnouncementData(announcement).data, status=201)
