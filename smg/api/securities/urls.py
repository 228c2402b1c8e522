from django.urls import path

from smg.api.securities import bonds, prices, suspensions

urlpatterns = [
    path("competitions/<int:pk>/securities/", prices.SecuritiesView.as_view(), name="securities"),
    path("competitions/<int:pk>/securities/<str:symbol>/", prices.SecurityView.as_view(), name="security"),
    path("competitions/<int:pk>/bonds/", bonds.BondsView.as_view(), name="bonds"),
    path("competitions/<int:pk>/suspensions/", suspensions.SuspensionsView.as_view(), name="suspensions"),
    path(
        "competitions/<int:pk>/suspensions/<int:suspension_pk>/settle/",
        suspensions.SettleView.as_view(),
        name="settle",
    ),
    path("competitions/<int:pk>/search/", prices.SearchView.as_view(), name="search"),
]
