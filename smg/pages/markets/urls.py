from django.urls import path

from smg.pages.markets import building, market_preview, uploads

urlpatterns = [
    path("markets/", uploads.markets, name="markets"),
    path("markets/<int:pk>/delete/", uploads.delete_market, name="delete_market"),
    path("markets/fetch/", building.from_feed, name="from_feed"),
    path("markets/fetch/<int:pk>/forget/", building.forget_build, name="forget_build"),
    path("markets/preview/<int:pk>/", market_preview.market_preview, name="market_preview"),
    path("markets/downloads/", building.from_downloads, name="from_downloads"),
    path("markets/<int:pk>/disguise/", building.make_disguise, name="disguise"),
    path("markets/<int:pk>/key/", building.disguise_key, name="disguise_key"),
]
