"""A competition at a glance."""

from django.http import HttpResponse
from django.utils.translation import gettext as _

from smg.common.charts import hill_chart
from smg.oversight.dashboard import dashboard_of
from smg.oversight.programs import participation
from smg.pages.shared.access import adults_only, owned_competition
from smg.pages.shared.frame import show
from smg.pages.shared.requests import Request


@adults_only
def dashboard_page(request: Request, pk: int) -> HttpResponse:
    """Only a program's competition has schools to count."""
    competition = owned_competition(request, pk)
    dashboard = dashboard_of(competition)
    chart = hill_chart(dashboard.returns, [], _("How many teams have each return")) if dashboard.returns else ""
    return show(
        request,
        "oversight/dashboard.html",
        competition,
        dashboard=dashboard,
        chart=chart,
        participation=participation.summary([pk]) if competition.program_id else None,
    )
