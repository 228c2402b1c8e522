"""A live competition's own list of bonds."""

from drf_spectacular.utils import extend_schema
from rest_framework import parsers, views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for
from smg.api.securities.serializers import BondsInput, BondsOutput
from smg.trading import competitions


class BondsView(views.APIView):
    parser_classes = (parsers.MultiPartParser,)

    @extend_schema(
        summary="Upload a live competition's bonds or their prices", request=BondsInput, responses=BondsOutput
    )
    def post(self, request: Request, pk: int) -> Response:
        competition = competition_for(request, pk, to_run=True)
        sent = BondsInput.read(request)
        listed, priced = competitions.upload_bonds(competition, sent.get("bonds"), sent.get("prices"))
        return Response(BondsOutput({"bonds": listed, "prices": priced}).data)
