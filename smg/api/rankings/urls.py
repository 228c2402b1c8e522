from django.urls import path

from smg.api.rankings import views

urlpatterns = [
    path("competitions/<int:pk>/rankings/", views.RankingsView.as_view(), name="rankings"),
]
