from django.urls import path

from smg.api.portfolios import views

urlpatterns = [
    path("teams/<int:pk>/portfolio/", views.PortfolioView.as_view(), name="portfolio"),
    path("teams/<int:pk>/transactions/", views.TransactionsView.as_view(), name="transactions"),
]
