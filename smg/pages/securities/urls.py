from django.urls import path

from smg.pages.securities import bond_list, browsing, suspensions

urlpatterns = [
    path("competitions/<int:pk>/bonds/", bond_list.bonds, name="bonds"),
    path("competitions/<int:pk>/suspensions/", suspensions.suspended, name="suspensions"),
    path("competitions/<int:pk>/suspensions/<int:suspension_pk>/", suspensions.settle, name="settle"),
    path("competitions/<int:pk>/market/", browsing.browse, name="market"),
    path("competitions/<int:pk>/market/<symbol>/", browsing.security, name="security"),
]
