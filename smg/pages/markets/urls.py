from django.urls import path

from smg.pages.markets import builds, disguises, markets, preview

urlpatterns = [
    path("markets/", markets.list_and_upload, name="markets"),
    path("markets/<int:pk>/delete/", markets.delete, name="delete_market"),
    path("markets/<int:pk>/disguise/", disguises.make_copy, name="disguise"),
    path("markets/<int:pk>/key/", disguises.show_key, name="disguise_key"),
    path("markets/fetch/", builds.from_feed, name="from_feed"),
    path("markets/fetch/<int:pk>/forget/", builds.forget, name="forget_build"),
    path("markets/downloads/", builds.from_downloads, name="from_downloads"),
    path("markets/preview/<int:pk>/", preview.check_prices, name="market_preview"),
]
