from django.urls import path

from smg.pages.securities import bond_list, market, security, settlement, suspensions

urlpatterns = [
    path("competitions/<int:pk>/market/", market.browse, name="market"),
    path("competitions/<int:pk>/market/<symbol>/", security.details, name="security"),
    path("competitions/<int:pk>/market/<symbol>/watch/", security.watch, name="watch"),
    path("competitions/<int:pk>/market/<symbol>/unwatch/", security.unwatch, name="unwatch"),
    path("competitions/<int:pk>/bonds/", bond_list.bonds, name="bonds"),
    path("competitions/<int:pk>/suspensions/", suspensions.list_or_suspend, name="suspensions"),
    path("competitions/<int:pk>/suspensions/<int:suspension_pk>/", settlement.take_suggestion, name="settle"),
    path(
        "competitions/<int:pk>/suspensions/<int:suspension_pk>/action/",
        settlement.apply_action,
        name="settle_by_action",
    ),
]
