from csp.constants import SELF, UNSAFE_INLINE
from csp.decorators import csp_update
from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerSplitView

from smg.api import administration, competitions, downloads, rankings, rosters
from smg.api.oversight import corrections

# Swagger UI styles some of its icons inline.
docs = csp_update({"style-src": [SELF, UNSAFE_INLINE]})(SpectacularSwaggerSplitView.as_view(url_name="api:schema"))

app_name = "api"
urlpatterns = [
    path("", include("smg.api.programs.urls")),
    path("", include("smg.api.oversight.urls")),
    path("", include("smg.api.orders.urls")),
    path("", include("smg.api.portfolios.urls")),
    path("schema/", SpectacularAPIView.as_view(), name="schema"),
    path("docs/", docs, name="docs"),
    path("tokens/", competitions.TokenView.as_view(), name="tokens"),
    path("rosters/preview/", rosters.RosterPreviewView.as_view(), name="roster"),
    path("markets/", competitions.MarketsView.as_view(), name="markets"),
    path("markets/downloads/", downloads.DownloadsView.as_view(), name="market_downloads"),
    path("competitions/", competitions.CompetitionsView.as_view(), name="competitions"),
    path("competitions/<int:pk>/", competitions.CompetitionView.as_view(), name="competition"),
    path("competitions/<int:pk>/advance/", competitions.AdvanceView.as_view(), name="advance"),
    path("competitions/<int:pk>/teams/", competitions.TeamsView.as_view(), name="teams"),
    path("competitions/<int:pk>/securities/", competitions.SecuritiesView.as_view(), name="securities"),
    path("competitions/<int:pk>/securities/<str:symbol>/", competitions.SecurityView.as_view(), name="security"),
    path("competitions/<int:pk>/rankings/", rankings.RankingsView.as_view(), name="rankings"),
    path("competitions/<int:pk>/bonds/", administration.BondsView.as_view(), name="bonds"),
    path("competitions/<int:pk>/suspensions/", administration.SuspensionsView.as_view(), name="suspensions"),
    path(
        "competitions/<int:pk>/suspensions/<int:suspension_pk>/settle/",
        administration.SettleView.as_view(),
        name="settle",
    ),
    path("competitions/<int:pk>/search/", competitions.SearchView.as_view(), name="search"),
    path(
        "competitions/<int:pk>/classes/<int:classroom_pk>/take-out/",
        competitions.TakeOutView.as_view(),
        name="take_class_out",
    ),
    path(
        "competitions/<int:pk>/corrections/sale/call-off/", corrections.CallOffSaleView.as_view(), name="call_off_sale"
    ),
]
