"""A competition at a glance."""

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework import views
from rest_framework.request import Request
from rest_framework.response import Response

from smg.api.access import competition_for
from smg.oversight.dashboard import dashboard_of
from smg.oversight.programs import participation
from smg.reports.luck import ReturnRange
from smg.rules.money import percent_decimal


class DashboardView(views.APIView):
    @extend_schema(summary="A competition at a glance", responses=OpenApiTypes.OBJECT)
    def get(self, request: Request, pk: int) -> Response:
        dashboard = dashboard_of(competition_for(request, pk, to_run=True))
        regions = participation.count_by([pk], "region")
        largest_schools = participation.count_by([pk], "school")[: participation.LARGEST_SCHOOLS]
        reply = {
            "teams": dashboard.teams,
            "teachers": dashboard.teachers,
            "not_traded": dashboard.not_traded,
            "margin_calls": dashboard.margin_calls,
            "stopped": dashboard.frozen,
            "behind": dashboard.behind,
            "most_held": [security._asdict() for security in dashboard.most_held],
            "returns": [_range(span) for span in dashboard.returns],
            "open_reports": dashboard.open_reports,
            "last_close": dashboard.last_close,
            "close_due": dashboard.close_due,
            "ranked": dashboard.ranked,
            "correcting": dashboard.correcting,
            # The teams that have no region are labeled null, but those that have no school are labeled "".
            "by_region": [_group(region.name or None, region.counts) for region in regions],
            "by_school": [_group(school.name, school.counts) for school in largest_schools],
        }
        return Response(reply)


def _range(span: ReturnRange) -> dict[str, object]:
    return {"from": f"{percent_decimal(span.low)}", "to": f"{percent_decimal(span.high)}", "teams": span.portfolios}


def _group(label: str | None, counts: participation.Counts) -> dict[str, object]:
    return {"label": label, "teams": counts.teams, "traded": counts.traded}
