from django.urls import path

from smg.api.markets import downloads, markets

urlpatterns = [
    path("markets/", markets.MarketsView.as_view(), name="markets"),
    path("markets/downloads/", downloads.DownloadsView.as_view(), name="market_downloads"),
]
